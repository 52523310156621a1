// Fills columns and pages with items. Only the ruler knows what text looks like.
import type { Leaflet } from '../components';
import type { Size } from '../sizes';
import { type Band, figureAt, isText, type Item, runsOf } from './items';
import { split } from './splitting';

/** The height of an item, at a width and a size of type. */
export type Ruler = (item: Exclude<Item, { kind: 'figure' }>, width: number, typeSize: number) => number;

export interface SetPage {
  typeSize: number;
  /** From the top down, each with one column or two. */
  bands: Item[][][];
  /** It holds something that cannot be broken and is taller than a page. */
  overflows: boolean;
}

export const TYPE_SIZE = 10;
const DENSE_SIZE = 8.5;
/** What a page that must hold everything may shrink through. */
const SMALLER_SIZES = [9.5, 9, 8.5, 8, 7.5];
export const COLUMN_GAP = 20;

// These are in ems.
export const LEADING = 1.28;
export const BAND_GAP = 1.1;
export const SPACE_ABOVE: Record<Item['kind'], number> = {
  title: 0,
  lead: 0.5,
  heading: 1.25,
  subheading: 0.8,
  paragraph: 0.5,
  story: 0.5,
  point: 0.3,
  entry: 0.4,
  row: 0,
  figure: 0.6,
  track: 0.5,
};

/** Of a broken text, this many lines at least stay on each side. */
const LEAST_LINES = 2;
/** Measured heights are rounded, by less than this. */
const HAIR = 1;

export function columnWidth(pageWidth: number, columns: number): number {
  return (pageWidth - COLUMN_GAP * (columns - 1)) / columns;
}

interface Measure {
  em: number;
  heightOf(item: Item): number;
}

interface Filling {
  columns: Item[][];
  rest: Item[];
}

function depthOf(column: Item[], { em, heightOf }: Measure): number {
  return column.reduce(
    (sum, item, index) => sum + heightOf(item) + (index && SPACE_ABOVE[item.kind] * em),
    0,
  );
}

function splitToFit(item: Item, room: number, { em, heightOf }: Measure): [Item, Item] | null {
  const least = LEAST_LINES * LEADING * em;
  const height = Math.min(room, heightOf(item) - least + HAIR);
  if (!isText(item) || item.kind === 'heading' || height < least + HAIR / 2) return null;
  return split(item, (head) => heightOf(head) <= height);
}

/** A column that has the whole page's height `mustTake` something, since no later one has more room. */
function fillColumn(items: Item[], room: number, measure: Measure, mustTake: boolean): [Item[], Item[]] {
  let [count, left] = [0, room];
  for (const item of items) {
    left -= count && SPACE_ABOVE[item.kind] * measure.em;
    if (measure.heightOf(item) > left) break;
    [count, left] = [count + 1, left - measure.heightOf(item)];
  }
  if (count === items.length) return [items, []];
  const halves = splitToFit(items[count], left, measure);
  if (halves)
    return [
      [...items.slice(0, count), halves[0]],
      [halves[1], ...items.slice(count + 1)],
    ];
  const free = items.slice(0, count).findLastIndex((item) => !('leadsOn' in item && item.leadsOn)) + 1;
  const end = free === 0 && mustTake ? Math.max(count, 1) : free;
  return [items.slice(0, end), items.slice(end)];
}

/** A table that goes on in the next column starts there with its titles. */
function withTitlesAgain(column: Item[], rest: Item[]): Item[] {
  const [last, next] = [column.at(-1), rest[0]];
  const isBroken = last?.kind === 'row' && last.cells && next?.kind === 'row' && next.cells;
  return isBroken ? [{ kind: 'row', columns: next.columns, leadsOn: true }, ...rest] : rest;
}

function fill(items: Item[], columns: number, room: number, measure: Measure, mustTake = false): Filling {
  const filling: Filling = { columns: [], rest: items };
  while (filling.columns.length < columns) {
    const [column, rest] = fillColumn(filling.rest, room, measure, mustTake);
    filling.columns.push(column);
    filling.rest = withTitlesAgain(column, rest);
  }
  return filling;
}

/** Evens out two columns that hold the end of their band. */
function balanced(items: Item[], room: number, measure: Measure): Filling | null {
  for (let height = depthOf(items, measure) / 2; height < room; height += LEADING * measure.em) {
    const filling = fill(items, 2, height, measure);
    if (filling.rest.length === 0) return filling;
  }
  return null;
}

function flow(bands: Band[], area: Size, ruler: Ruler, typeSize: number): SetPage[] {
  const blank = (): SetPage => ({ typeSize, bands: [], overflows: false });
  const pages = [blank()];
  let room = area.height;
  for (const { isWide, items } of bands) {
    const count = isWide ? 1 : 2;
    const width = columnWidth(area.width, count);
    const measure: Measure = {
      em: typeSize,
      heightOf: (item) =>
        item.kind === 'figure' ? figureAt(item.face, width).height : ruler(item, width, typeSize),
    };
    for (let waiting = items; waiting.length > 0;) {
      const page = pages[pages.length - 1];
      let filling = fill(waiting, count, room, measure, page.bands.length === 0);
      if (!isWide && filling.rest.length === 0) filling = balanced(waiting, room, measure) ?? filling;
      if (filling.columns[0].length > 0) {
        const depth = Math.max(...filling.columns.map((column) => depthOf(column, measure)));
        page.bands.push(filling.columns);
        page.overflows ||= depth > room + HAIR;
        room -= depth + BAND_GAP * typeSize;
      }
      waiting = filling.rest;
      if (waiting.length > 0) {
        pages.push(blank());
        room = area.height;
      }
    }
  }
  return pages;
}

/** What is meant for one page shrinks to fit. If it cannot, it flows on at full size, so nothing is ever lost. */
export function paginate(leaflet: Leaflet, area: Size, ruler: Ruler): SetPage[] {
  return runsOf(leaflet).flatMap((bands) => {
    const pages = flow(bands, area, ruler, leaflet.isDense ? DENSE_SIZE : TYPE_SIZE);
    if (!leaflet.isOnePage || pages.length !== 2) return pages;
    for (const typeSize of SMALLER_SIZES) {
      const smaller = flow(bands, area, ruler, typeSize);
      if (smaller.length === 1) return smaller;
    }
    return pages;
  });
}
