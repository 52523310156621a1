// Tiles that count as neighbours wherever they lie: matching seals, and a dashed trail when they are near.
import { drawAt, faded, fill, oval, stroke } from '../../../board/art/brush';
import { IVORY, fillCentred } from '../../../board/art/lettering';
import { between, bowBetween, contains, distanceBetween, grown } from '../../../board/geometry';
import { centreOf } from '../../../board/layout';
import { CELL_SIZE, type Point } from '../../../board/scene';
import { FONTS, INK, type Patch } from './ink';
import type { Plan } from './plan';

const COLOURS = ['#1d5f86', '#8a2f6b', '#1f6b55', '#94481a'];
/** A longer trail would cross too much of the chart. */
export const LONGEST_TRAIL = 9 * CELL_SIZE;
const SEAL_OFFSET = 36;

interface Trail {
  from: Point;
  bow: Point;
  to: Point;
  colour: string;
}

export function trailsOf(plan: Plan): Trail[] {
  return plan.links.map((cells, index) => {
    const [from, to] = cells.map((cell) => centreOf(plan.roads.grid, cell));
    const bow = bowBetween(from, to, distanceBetween(from, to) / 5);
    return { from, bow, to, colour: COLOURS[index % COLOURS.length] };
  });
}

/** These go under the road, so that a trail is never taken to join the tiles that it passes. */
export function paintTrails(patch: Patch): void {
  for (const { from, bow, to, colour } of trailsOf(patch.plan)) {
    if (distanceBetween(from, to) > LONGEST_TRAIL) continue;
    const trail = new Path2D(`M${from.x} ${from.y}Q${bow.x} ${bow.y} ${to.x} ${to.y}`);
    stroke(patch.context, trail, faded('#f8eed0', 0.8), 13);
    stroke(patch.context, trail, colour, 6, [12, 13]);
  }
}

/** Two for each link, on the edges of its tiles. */
export function sealsOf(plan: Plan): { at: Point; name: string; colour: string }[] {
  return trailsOf(plan).flatMap(({ from, bow, to, colour }, index) =>
    [from, to].map((end) => ({
      at: between(end, bow, SEAL_OFFSET / Math.max(1, distanceBetween(end, bow))),
      name: sealName(index),
      colour,
    })),
  );
}

export function paintSeals({ context, plan, area }: Patch): void {
  for (const { at, name, colour } of sealsOf(plan)) {
    if (!contains(grown(area, CELL_SIZE), at)) continue;
    drawAt(context, at, () => {
      stroke(context, oval(0, 0, 17), INK, 7);
      fill(context, oval(0, 0, 17), colour);
      stroke(context, oval(0, 0, 17), IVORY, 3);
      context.font = FONTS.title(25);
      context.fillStyle = IVORY;
      fillCentred(context, name, { x: 0, y: 0 });
    });
  }
}

/** A to Z, then A2 and onward. */
export function sealName(index: number): string {
  const round = Math.floor(index / 26);
  return String.fromCharCode(65 + (index % 26)) + (round > 0 ? round + 1 : '');
}
