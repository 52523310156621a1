import type { Grid } from '../../core/grid';
import { LIMITS } from '../../core/limits';
import type { Motion } from './motions';
import { halvesOf, rowHeight, type Spot, spotAt } from './spots';

export const SIDES = ['top', 'left', 'right', 'bottom'] as const;

/** Rows or columns to add on each side. A negative number cuts them off. */
export type Margins = Record<(typeof SIDES)[number], number>;

export interface Resizing {
  grid: Grid;
  motion: Motion;
  /** How far the contents go, in tile widths. */
  offset: { left: number; top: number };
}

/**
 * An odd number of rows on top of hexes changes which rows are shifted, so the contents move half a tile sideways to
 * keep their shape. If that would push one of the `occupied` spots over the edge, the grid gains a column for it.
 */
export function resizing(grid: Grid, margins: Margins, occupied: readonly Spot[]): Resizing {
  const { kind } = grid;
  const { top, left, right, bottom } = margins;
  const width = grid.width + left + right;
  const height = grid.height + top + bottom;
  const sidestep = kind === 'hex' && top % 2 !== 0 ? Math.sign(top) : 0;
  const moveBy =
    (halves: number): Motion =>
    (spot) =>
      spotAt(kind, halvesOf(kind, spot) + halves, spot.row + top);
  const fits = ({ column, row }: Spot): boolean => column >= 0 && column < width && row >= 0 && row < height;
  const isPushedOut = (spot: Spot): boolean =>
    fits({ column: spot.column + left, row: spot.row + top }) && !fits(moveBy(2 * left + sidestep)(spot));
  const spare = width < LIMITS.mapSide && occupied.some(isPushedOut) ? 1 : 0;
  const halves = 2 * left + sidestep + (sidestep < 0 ? 2 * spare : 0);
  return {
    grid: { kind, width: width + spare, height },
    motion: moveBy(halves),
    offset: { left: halves / 2, top: top * rowHeight(kind) },
  };
}

/** The picture under a map stays with its cells. */
export function withArtMoved<Content extends { art?: Resizing['offset'] }>(
  map: Content,
  { left, top }: Resizing['offset'],
): Content {
  const { art } = map;
  if (!art || (left === 0 && top === 0)) return map;
  const sum = (a = 0, b: number): number => Number((a + b).toFixed(4));
  return { ...map, art: { ...art, left: sum(art.left, left), top: sum(art.top, top) } };
}
