// Decides which card each row of a sheet is about.
import { groupedBy } from '../../core/lists';
import type { Thing } from '../../editing/authoring';
import { badCell, type Cell, type Entry } from './revise';

const keyOfName = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
const cellFor = ({ cells }: Entry, key: string): Cell | undefined =>
  cells.find(({ column }) => column.key === key);

/** By its id, or without one by its name. A row that matches no card is a new one. */
export function matchRows(cards: readonly Thing[], rows: readonly Entry[]): Entry[] {
  const byId = groupedBy([...cards.keys()], (index) => cards[index].id);
  const byName = groupedBy([...cards.keys()], (index) => keyOfName(cards[index].name ?? ''));
  /** The row that has each card, and each name of a new card. */
  const takers = new Map<number | string, string>();

  function take(row: Entry, key: Cell, candidates: (number | string)[]): Entry {
    // A draft may have two cards with one id. Its rows then go to them in order.
    const free = candidates.find((each) => !takers.has(each));
    if (free === undefined) {
      const message = `${takers.get(candidates[0])} is about the same card. Give each its own id.`;
      return { ...row, fault: badCell(key.place, message) };
    }
    takers.set(free, row.place);
    if (typeof free === 'string') return row;
    return { ...row, index: free, cells: row.cells.filter(({ column }) => column.key !== 'id') };
  }

  return rows.map((row) => {
    const [id, name] = [cellFor(row, 'id'), cellFor(row, 'name')];
    if (id?.text) {
      const holders = byId.get(id.text) ?? byId.get(id.text.toLowerCase());
      return holders ? take(row, id, holders) : row;
    }
    const namesakes = (name && byName.get(keyOfName(name.text))) ?? [];
    const withoutId = namesakes.filter((index) => cards[index].id === '');
    if (name && withoutId.length > 0) return take(row, name, withoutId);
    if (!name?.text) return { ...row, fault: badCell((name ?? id)!.place, 'A card needs a name or an id.') };
    if (namesakes.length < 2) return take(row, name, [namesakes[0] ?? keyOfName(name.text)]);
    const message = `${namesakes.length} cards have this name. Say by its id which one is meant.`;
    return { ...row, fault: badCell(name.place, message) };
  });
}
