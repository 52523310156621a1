// Things seen against the light. Each stands on (0, 0), is about 100 units high, and takes the current colour.
import { oval, polygon, polyline, type Context } from '../../../board/art/brush';
import { jitter, type Chance } from '../../../board/art/noise';
import { polar } from '../../../board/geometry';
import type { Point } from '../../../board/scene';

export type Silhouette = (context: Context, chance: Chance) => void;

export function conifer(context: Context, chance: Chance): void {
  const tiers = 15;
  const side = (sign: number): Point[] =>
    Array.from({ length: tiers }, (_, tier) => {
      const y = -95 + (tier * 84) / tiers + jitter(chance, 1.5);
      const reach = 2 + tier * 1.3 * (0.75 + chance() * 0.5);
      return [
        { x: sign * reach * 0.55, y: y + 1.5 },
        { x: sign * reach, y: y + 4 },
        { x: sign * reach * 0.72, y: y + 4 },
        { x: sign * reach * 0.76, y: y + 5.6 },
        { x: sign * reach * 0.25, y: y + 4.4 },
      ];
    }).flat();
  context.fill(
    polygon([{ x: 0, y: -104 }, ...side(1), { x: 2, y: 8 }, { x: -2, y: 8 }, ...side(-1).reverse()]),
  );
}

/** Draws a limb and all that grows from it, and gives the tips. */
function branch(
  context: Context,
  chance: Chance,
  from: Point,
  turn: number,
  length: number,
  forks: number,
): Point[] {
  const reach = polar(turn, length);
  const to = { x: from.x + reach.x, y: from.y + reach.y };
  const bend = { x: from.x + reach.x / 2 + jitter(chance, length / 6), y: from.y + reach.y / 2 };
  context.lineWidth = 0.35 * 1.75 ** forks;
  context.stroke(new Path2D(`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`));
  if (forks === 0) return [to];
  return [-1, 1].flatMap((side) =>
    branch(
      context,
      chance,
      to,
      turn + side * (0.03 + chance() * 0.07),
      length * (0.6 + chance() * 0.22),
      forks - 1,
    ),
  );
}

export function bareTree(context: Context, chance: Chance): void {
  branch(context, chance, { x: 0, y: 6 }, 0.75 + jitter(chance, 0.025), 36, 5);
}

export function oak(context: Context, chance: Chance): void {
  const leaves = new Path2D();
  for (const { x, y } of branch(context, chance, { x: 0, y: 6 }, 0.75, 31, 4)) {
    leaves.addPath(oval(x, y + 3, 7, 5));
    for (let tuft = 0; tuft < 14; tuft++) {
      leaves.addPath(
        oval(x + jitter(chance, 9), y + 3 + jitter(chance, 7), 1.2 + chance() * 2, 1 + chance()),
      );
    }
  }
  context.fill(leaves);
}

export function reeds(context: Context, chance: Chance): void {
  context.lineWidth = 0.7;
  for (let stem = -4; stem <= 4; stem++) {
    const tip = { x: stem * 3.4 + jitter(chance, 3), y: -16 - chance() * 22 };
    context.stroke(new Path2D(`M${stem * 1.5} 5Q${stem * 1.8} -14 ${tip.x} ${tip.y}`));
    if (stem % 2 === 0) context.fill(oval(tip.x, tip.y, 1, 3.4));
  }
}

export function cactus(context: Context, chance: Chance): void {
  context.lineWidth = 8;
  context.stroke(
    polyline([
      { x: 0, y: 6 },
      { x: 0, y: -66 },
    ]),
  );
  context.lineWidth = 5.5;
  for (const side of [-1, 1]) {
    context.stroke(
      new Path2D(`M0 ${-22 - chance() * 16}q${side * 14} 1 ${side * 14} -10v${-8 - chance() * 10}`),
    );
  }
}

export function crag(context: Context, chance: Chance): void {
  const height = 40 + chance() * 35;
  const profile = [0, 0.25, 0.34, 0.8, 0.86, 1, 0.93, 0.55, 0.5, 0.18, 0];
  context.fill(
    polygon(
      profile.map((share, index) => ({
        x: (index - 5) * 4.4 + jitter(chance, 1.8),
        y: 10 - share * height * (0.92 + chance() * 0.16),
      })),
    ),
  );
}

/** A cloaked figure with a staff, seen from behind. */
export function traveller(context: Context): void {
  context.fill(
    new Path2D(
      'M2 -100Q-10 -96 -9 -83Q-17 -78 -18 -62Q-22 -36 -32 -16L-20 -18L-11 -13L-11 0H-3L-1 -14H4L6 0H14L12 -15L18 -17L15 -54L28 -55L28 -62L18 -65Q16 -78 9 -82Q11 -93 2 -100Z',
    ),
  );
  context.lineWidth = 3;
  context.stroke(new Path2D('M26 0L30 -104'));
}
