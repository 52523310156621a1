// A part of a map, taken up to be put down elsewhere.
import { NO_CELL } from '../../../core/grid';
import type { Motion } from '../../../editing/grid/motions';
import { type Margins, resizing, withArtMoved } from '../../../editing/grid/resizing';
import { cellOf, type Spot, spotOf } from '../../../editing/grid/spots';
import type { MapContent } from '../../../generated/skirmish';
import { gridOf } from '../../map/board';
import { backgroundOf, cleared, isSameSquare, rewritten, type Square, squaresOf } from './squares';

/** Without the background, so that what is put down rubs out nothing around itself. */
export type Clip = { spot: Spot; square: Square }[];

export function copied(map: MapContent, cells: readonly number[]): Clip {
  const [grid, squareAt, background] = [gridOf(map), squaresOf(map), backgroundOf(map)];
  return cells
    .map((cell) => ({ spot: spotOf(grid, cell), square: squareAt(cell) }))
    .filter(({ square }) => !isSameSquare(square, background));
}

export function lifted(map: MapContent, cells: readonly number[]): { clip: Clip; rest: MapContent } {
  return {
    clip: copied(map, cells),
    rest: rewritten(
      map,
      cells.map((cell) => [cell, backgroundOf(map)]),
    ),
  };
}

export function moved(clip: Clip, motion: Motion): Clip {
  return clip.map(({ spot, square }) => ({ spot: motion(spot), square }));
}

/** Leaves out whatever falls beyond the edge. */
export function dropped(map: MapContent, clip: Clip): MapContent {
  const grid = gridOf(map);
  const placed = clip.map(({ spot, square }) => [cellOf(grid, spot), square] as const);
  return rewritten(
    map,
    placed.filter(([cell]) => cell !== NO_CELL),
  );
}

/** All stays with its square. `lost` counts the squares with something on them that were cut off. */
export function resized(map: MapContent, margins: Margins): { map: MapContent; lost: number } {
  const before = gridOf(map);
  const { grid, motion, offset } = resizing(before, margins, []);
  const clip = moved(copied(map, [...Array(before.width * before.height).keys()]), motion);
  return {
    map: withArtMoved(dropped(cleared(map, grid), clip), offset),
    lost: clip.filter(({ spot }) => cellOf(grid, spot) === NO_CELL).length,
  };
}
