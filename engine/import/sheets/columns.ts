// The columns of a kind of card, as its schema gives them.
import { pointer } from '../../core/problems';
import { capitalised } from '../../core/words';
import type { Authoring } from '../../editing/authoring';
import type { SchemaGuide, Slot } from '../../editing/schema-guide';
import { entrySlot, spaced } from './phrases/grammar';

export interface Column {
  /** Its heading in a file, such as reward.gold. */
  key: string;
  /** Such as "Reward gold". */
  label: string;
  /** From the card to the field. */
  path: string;
  slot: Slot;
  /** Words are a list of texts. A structure is any other list, or a group that cannot be spread over columns. */
  type: 'text' | 'number' | 'choice' | 'flag' | 'words' | 'structure';
}

const TYPES: Record<string, Column['type']> = {
  string: 'text',
  integer: 'number',
  number: 'number',
  boolean: 'flag',
};

export const cardSlot = (guide: SchemaGuide, list: string): Slot => guide.at({}, pointer('', list, 0))!;

function typeOf(guide: SchemaGuide, slot: Slot): Column['type'] {
  if (slot.enum) return 'choice';
  if (slot.items && entrySlot(guide, slot).type === 'string') return 'words';
  return TYPES[slot.type!] ?? 'structure';
}

function columnsIn(guide: SchemaGuide, group: Slot, outer: string[]): Column[] {
  return Object.keys(group.properties!).flatMap((field) => {
    const [slot, keys] = [guide.child(group, field)!, [...outer, field]];
    if (slot.properties && (slot.isRequired || !slot.required)) return columnsIn(guide, slot, keys);
    const [label, type] = [capitalised(spaced(keys.join(' '))), typeOf(guide, slot)];
    return { key: keys.join('.'), label, path: pointer('', ...keys), slot, type };
  });
}

/** What designers compare comes first, and the names of pictures and colours last. */
function rankOf({ key, type, slot }: Column): number {
  if (key === 'id' || key === 'name') return 0;
  if (type === 'text') return slot.definition ? 3 : 2;
  return type === 'structure' || type === 'words' ? 2 : 1;
}

export function columnsOf(guide: SchemaGuide, list: string): Column[] {
  return columnsIn(guide, cardSlot(guide, list), []).sort((a, b) => rankOf(a) - rankOf(b));
}

/** In the order of the card table and of an exported file. */
export function shownColumns({ guide, sheets }: Authoring, list: string): Column[] {
  const foremost = ['id', 'name', ...(sheets.find((sheet) => sheet.list === list)?.foremost ?? [])];
  const placeOf = ({ key }: Column): number =>
    foremost.includes(key) ? foremost.indexOf(key) : foremost.length;
  return columnsOf(guide, list).sort((a, b) => placeOf(a) - placeOf(b));
}

/** Without case, spacing and punctuation. */
export function bare(words: string): string {
  return words
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The columns by every bare heading that means one. "gold" will do for reward.gold while no other field ends so. */
export function byHeading(columns: readonly Column[]): Map<string, Column> {
  const ending = ({ key }: Column): string => bare(key.split('.').pop()!);
  const unrivalled = columns.filter((a) => columns.every((b) => a === b || ending(a) !== ending(b)));
  return new Map([
    ...unrivalled.map((column) => [ending(column), column] as const),
    ...columns.map((column) => [bare(column.key), column] as const),
  ]);
}
