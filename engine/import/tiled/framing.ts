// Cuts a grid of ours out of the endless one.
import { cellAt, type Grid, type GridKind } from '../../core/grid';
import { LIMITS } from '../../core/limits';
import type { Spot } from './tiled-map';

export interface Frame {
  grid: Grid;
  isMirrored: boolean;
  /** NO_CELL for a spot outside. */
  cellOf(spot: Spot): number;
}

export function fits({ grid }: Frame): boolean {
  return grid.width <= LIMITS.mapSide && grid.height <= LIMITS.mapSide;
}

/**
 * The smallest frame around some spots. Hexes whose first row is the shifted one need a column or a row more than in
 * Tiled, and at the limit fit only as their mirror image.
 */
export function frameAround(kind: GridKind, spots: readonly Spot[]): Frame {
  const plain = frameOf(kind, spots, 0, 1);
  if (kind === 'square' || fits(plain)) return plain;
  return [frameOf(kind, spots, 1, 1), frameOf(kind, spots, 0, -1)].find(fits) ?? plain;
}

function frameOf(kind: GridKind, spots: readonly Spot[], spareRows: number, sense: 1 | -1): Frame {
  const [top, bottom] = rangeOf(spots, ([, y]) => y);
  const rowOf = ([, y]: Spot): number => y - top + spareRows;
  const placeOf = (spot: Spot): number =>
    kind === 'hex' ? (sense * spot[0] - (rowOf(spot) & 1)) / 2 : spot[0];
  const [left, right] = rangeOf(spots, placeOf);
  const grid = { kind, width: right - left + 1, height: bottom - top + 1 + spareRows };
  return { grid, isMirrored: sense < 0, cellOf: (spot) => cellAt(grid, placeOf(spot) - left, rowOf(spot)) };
}

function rangeOf(spots: readonly Spot[], measure: (spot: Spot) => number): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (const spot of spots) [least, most] = [Math.min(least, measure(spot)), Math.max(most, measure(spot))];
  return [least, most];
}
