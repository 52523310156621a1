// Spreads a board over pages that overlap. Lengths are points, from the top left corner of the board's sheet.
import { type Box, INCH, type Size } from '../sizes';

/** Neighbours both show a strip this wide. They are joined along its middle. */
export const OVERLAP = INCH / 3;
/** Beside the centred ones, this many places are tried for the joins, each way. */
const SHIFTS = 6;

export const SIDES = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] } as const;
export type Side = keyof typeof SIDES;

export interface Part {
  column: number;
  row: number;
}

export interface Tiling {
  /** How much of the board one page has room for. */
  window: Size;
  /** The top left corner of the window in column 0 and row 0. */
  x: number;
  y: number;
  columns: number;
  rows: number;
  /** Those that are printed, in reading order. They are numbered from 1. */
  parts: Part[];
}

/** What a part's page shows. */
export function windowOf({ window, x, y }: Tiling, { column, row }: Part): Box {
  return { ...window, x: x + column * (window.width - OVERLAP), y: y + row * (window.height - OVERLAP) };
}

/** What lies between a part's joins. */
export function coreOf(tiling: Tiling, part: Part): Box {
  const { x, y, width, height } = windowOf(tiling, part);
  return { x: x + OVERLAP / 2, y: y + OVERLAP / 2, width: width - OVERLAP, height: height - OVERLAP };
}

/** The numbers of the parts that it is joined to. */
export function neighboursOf({ parts }: Tiling, { column, row }: Part): Partial<Record<Side, number>> {
  return Object.fromEntries(
    Object.entries(SIDES).flatMap(([side, [across, down]]) => {
      const index = parts.findIndex((other) => other.column === column + across && other.row === row + down);
      return index < 0 ? [] : [[side, index + 1]];
    }),
  );
}

/**
 * The tiling with the fewest pages that shows all of `features`, in one piece, through any one of `windows`. Of equals,
 * it takes the one that shows most of the sheet.
 */
export function tile(sheet: Size, features: readonly Box[], windows: readonly Size[]): Tiling {
  let best: { tiling: Tiling; shown: number } | undefined;
  for (const window of windows) {
    const acrosses = startsFor(features, 'x', 'width', sheet, window);
    const downs = startsFor(features, 'y', 'height', sheet, window);
    for (const across of acrosses) {
      for (const down of downs) {
        const [columns, rows] = [across.count, down.count];
        const used = usedPages(across, down);
        if (best && used.size > best.tiling.parts.length) continue;
        const parts = [...joinedUp(used, columns, rows)]
          .sort((a, b) => a - b)
          .map((page) => ({ column: page % columns, row: Math.floor(page / columns) }));
        const tiling = { window, x: across.start, y: down.start, columns, rows, parts };
        const shown = parts.reduce((sum, part) => sum + areaShown(sheet, tiling, part), 0);
        const saved = (best?.tiling.parts.length ?? Infinity) - parts.length;
        if (saved > 0 || (saved === 0 && shown > best!.shown + 1)) best = { tiling, shown };
      }
    }
  }
  return best!.tiling;
}

/** One way to divide one direction into pages. */
interface Division {
  start: number;
  count: number;
  /** For each feature, the first and the last page that it lies on. */
  firsts: number[];
  lasts: number[];
}

function startsFor(
  features: readonly Box[],
  axis: 'x' | 'y',
  length: keyof Size,
  sheet: Size,
  window: Size,
): Division[] {
  const step = window[length] - OVERLAP;
  const from = features.reduce((least, box) => Math.min(least, box[axis]), Infinity);
  const to = features.reduce((most, box) => Math.max(most, box[axis] + box[length]), -Infinity);
  const span = Math.ceil((to - from) / step) * step;
  const joins = [
    // A sheet that cannot be shown whole keeps its top, where its name is.
    axis === 'y' ? Math.min(OVERLAP / 2, (sheet[length] - span) / 2) : (sheet[length] - span) / 2,
    (from + to - span) / 2,
    ...Array.from({ length: SHIFTS }, (_, shift) => from - (shift * step) / SHIFTS),
  ];
  return joins.map((join) => {
    const first = join + Math.floor((from - join) / step) * step;
    const firsts = features.map((box) => Math.max(0, Math.floor((box[axis] - first) / step)));
    const lasts = features.map((box) => Math.ceil((box[axis] + box[length] - first) / step) - 1);
    return { start: first - OVERLAP / 2, count: Math.ceil((to - first) / step), firsts, lasts };
  });
}

/** Pages are numbered in reading order. */
function usedPages(across: Division, down: Division): Set<number> {
  const used = new Set<number>();
  across.firsts.forEach((firstColumn, feature) => {
    for (let row = down.firsts[feature]; row <= down.lasts[feature]; row++) {
      for (let column = firstColumn; column <= across.lasts[feature]; column++)
        used.add(row * across.count + column);
    }
  });
  return used;
}

/** Adds empty pages until all hang together, always by the shortest way to the nearest island. */
function joinedUp(used: Set<number>, columns: number, rows: number): Set<number> {
  const around = (page: number): number[] =>
    Object.values(SIDES).flatMap(([across, down]) => {
      const [column, row] = [(page % columns) + across, Math.floor(page / columns) + down];
      return column < 0 || row < 0 || column >= columns || row >= rows ? [] : row * columns + column;
    });
  const joined = new Set([Math.min(...used)]);
  for (;;) {
    // Sets and maps visit what is added while they are being walked.
    for (const page of joined) for (const next of around(page)) if (used.has(next)) joined.add(next);
    const islands = new Set([...used].filter((page) => !joined.has(page)));
    if (islands.size === 0) return joined;
    const cameFrom = new Map([...joined].map((page) => [page, page]));
    for (const [page] of cameFrom) {
      if (islands.has(page)) {
        for (let back = page; !joined.has(back); back = cameFrom.get(back)!) joined.add(back);
        break;
      }
      for (const next of around(page)) if (!cameFrom.has(next)) cameFrom.set(next, page);
    }
  }
}

/** A strip that two pages share is counted for one of them. */
function areaShown(sheet: Size, tiling: Tiling, part: Part): number {
  const { x, y, width, height } = windowOf(tiling, part);
  const left = Math.max(0, part.column > 0 ? x + OVERLAP : x);
  const top = Math.max(0, part.row > 0 ? y + OVERLAP : y);
  return (Math.min(sheet.width, x + width) - left) * (Math.min(sheet.height, y + height) - top);
}
