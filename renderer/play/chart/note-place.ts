import { bestBy } from '../../../engine/core/lists';
import { clamp } from '../../../engine/core/numbers';
import { distanceBetween } from '../../board/geometry';
import type { Point, Size } from '../../board/scene';

/** What a note must keep off, as the centres of tiles in the board's pixels. */
export interface Surroundings {
  /** The tile that the note is about. */
  at: Point;
  route: Point[];
  /** Tiles that are better left in sight, such as the other destinations. */
  others: Point[];
  /** From a tile's centre to just beyond its edge. */
  clearance: number;
}

/** What it costs to cover something, in pixels that the note would sooner stand further off. */
const COVERING = { tile: 100_000, route: 2_000, other: 45 };

/** The top left corner of the spot nearest to the tile that hides the least. */
export function placeNote(note: Size, bounds: Size, { at, route, others, clearance }: Surroundings): Point {
  const spots = [at, ...route].flatMap(({ x, y }) => {
    const [before, after] = [x - clearance - note.width, x + clearance];
    const [above, below] = [y - clearance - note.height, y + clearance];
    return [above, below, at.y - note.height / 2].flatMap((top) =>
      [at.x - note.width / 2, after, before].map((left) => ({
        x: clamp(left, 0, Math.max(0, bounds.width - note.width)),
        y: clamp(top, 0, Math.max(0, bounds.height - note.height)),
      })),
    );
  });

  function costOf({ x, y }: Point): number {
    const gapTo = (tile: Point): number =>
      distanceBetween(tile, { x: clamp(tile.x, x, x + note.width), y: clamp(tile.y, y, y + note.height) });
    const covered = (tiles: Point[]): number => tiles.filter((tile) => gapTo(tile) < clearance - 1).length;
    return (
      gapTo(at) +
      covered([at]) * COVERING.tile +
      covered(route) * COVERING.route +
      covered(others) * COVERING.other
    );
  }

  return bestBy(spots, (spot) => -costOf(spot))!;
}
