import { count } from '../../core/words';
import type { Cutout, Inventory } from '../components';
import type { Page } from '../pages';
import type { LeafletBlock } from './blocks';

const NOUNS: Record<Cutout['shape'], string> = {
  card: 'card',
  disc: 'token',
  square: 'token',
  tile: 'tile',
  sheet: 'sheet',
  standee: 'standee',
  screen: 'screen',
};

/** "Cards 3 to 5", from the labels of the first page and the last. */
function spanOf(pages: Page[]): string {
  const [first = '', last = first] = [pages[0]?.label, pages.at(-1)?.label];
  if (first === last) return first;
  const stem = first.slice(0, first.lastIndexOf(' ') + 1);
  return `${first} to ${last.startsWith(stem) ? last.slice(stem.length) : last}`;
}

function cutoutRows(cutouts: Cutout[], pages: Page[]): string[][] {
  const heapOf = ({ group, shape }: Cutout): string => `${NOUNS[shape]} ${group}`;
  return [...new Set(cutouts.map(heapOf))].map((name) => {
    const heap = cutouts.filter((cutout) => heapOf(cutout) === name);
    const fronts = new Set(heap.map(({ front }) => front));
    const total = heap.reduce((sum, cutout) => sum + cutout.count, 0);
    const holding = pages.filter(({ placements }) => placements.some(({ face }) => fronts.has(face)));
    return [heap[0].group, count(total, NOUNS[heap[0].shape]), spanOf(holding)];
  });
}

/** `booklet` has each leaflet's pages, and `others` the sheets and the boards. */
export function partsList(
  { leaflets, cutouts, boards }: Inventory,
  booklet: Page[][],
  others: Page[],
): LeafletBlock[] {
  const fronts = new Set(cutouts.map(({ front }) => front));
  const boardPages = others.filter(({ placements }) => !placements.some(({ face }) => fronts.has(face)));
  const pagesRow = (name: string, pages: Page[]): string[] => [
    name,
    count(pages.length, 'page'),
    spanOf(pages),
  ];
  const rows = [
    ...leaflets.map(({ name }, index) => pagesRow(name, booklet[index])),
    ...cutoutRows(cutouts, others),
    ...boards.map(({ name }) =>
      pagesRow(
        `Map: ${name}`,
        boardPages.filter(({ placements }) => placements.some(({ owner }) => owner?.name === name)),
      ),
    ),
  ];
  const columns = [
    { title: 'Part', share: 5 },
    { title: 'How many', share: 2 },
    { title: 'On the pages marked', share: 4 },
  ];
  return rows.length > 0 ? [{ kind: 'table', columns, rows }] : [];
}
