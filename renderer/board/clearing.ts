// Keeps words on the board clear of pieces, and of each other.
import { between, bearing, overlapOf } from './geometry';
import type { Bounds, Point, Size } from './scene';

export function boxAbout({ x, y }: Point, { width, height }: Size): Bounds {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The first of the spots at which a box hides least of what is taken. */
export function clearestOf(spots: readonly Point[], size: Size, taken: readonly Bounds[]): Point {
  const hidden = spots.map((spot) =>
    taken.reduce((sum, other) => {
      const overlap = overlapOf(boxAbout(spot, size), other);
      return sum + (overlap ? overlap.width * overlap.height : 0);
    }, 0),
  );
  return spots[hidden.indexOf(Math.min(...hidden))];
}

const SHARES = [0.55, 0.45, 0.65, 0.35, 0.75, 0.25];
const SIDESTEPS = [0, -36, 36, -72, 72, -108, 108, -144, 144];

/** Where a line's tag may go, best first: on the line, and then ever further beside it. */
export function spotsAlong(from: Point, to: Point): Point[] {
  const angle = bearing(from, to);
  return SIDESTEPS.flatMap((aside) =>
    SHARES.map((share) => {
      const { x, y } = between(from, to, share);
      return { x: x - Math.sin(angle) * aside, y: y + Math.cos(angle) * aside };
    }),
  );
}
