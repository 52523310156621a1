import { blend, box, drawAt, faded, fill, halo, polygon, stroke } from '../../../board/art/brush';
import { fillGrain } from '../../../board/art/grain';
import { jitter, noise, scatter } from '../../../board/art/noise';
import { between, distanceBetween, grown, polar } from '../../../board/geometry';
import type { Point } from '../../../board/scene';
import { PAPER, type Patch } from './ink';
import type { Plan } from './plan';

const AGE = '#7a4a1a';
const BROWNING_DEPTH = 90;

/** The sheet's edge: wavy, frayed, and nicked here and there. */
export function wornEdge({ paper, seed }: Plan): Path2D {
  const { x, y, width, height } = paper;
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  const points = corners.flatMap((corner, side): Point[] => {
    const next = corners[(side + 1) % 4];
    const length = distanceBetween(corner, next);
    const count = Math.min(400, Math.ceil(length / 6));
    return Array.from({ length: count - 3 }, (_, index) => {
      const share = (index + 2) / count;
      const wear = (size: number): number => noise(seed + size, (share * length) / size, side * 9);
      const nick = Math.max(0, wear(15) * wear(60) - 0.62) * 30;
      const inward = polar((side + 1) / 4, wear(170) * 6 + wear(24) * 3 + wear(6) * 1.8 + nick);
      const point = between(corner, next, share);
      return { x: point.x + inward.x, y: point.y + inward.y };
    });
  });
  return polygon(points);
}

export function paintShadow({ context, plan }: Patch): void {
  const { x, y, width, height } = plan.paper;
  const outline = box(x + 12, y + 14, width - 22, height - 22, 8);
  for (let spread = 52; spread > 0; spread -= 8) stroke(context, outline, '#00000020', spread);
}

export function paintPaper({ context, plan }: Patch): void {
  context.fillStyle = PAPER;
  context.fillRect(plan.paper.x, plan.paper.y, plan.paper.width, plan.paper.height);
}

/** Lets the paper show through what is painted so far, so that scenery stays behind the road and the pieces. */
export function paintFading({ context, plan }: Patch): void {
  context.fillStyle = faded('#f0e2ba', 0.17);
  context.fillRect(plan.land.x, plan.land.y, plan.land.width, plan.land.height);
}

/** What the years have done. It goes over the ink too, which binds the picture together. */
export function paintAge(patch: Patch): void {
  const { context, area, cellPixels } = patch;
  const { x, y, width, height } = grown(area, 20);
  fillGrain(context, box(x, y, width, height), 'mottle', 4.3, 0.2);
  if (cellPixels > 20)
    fillGrain(context, box(x, y, width, height), 'tooth', cellPixels > 110 ? 0.8 : 1.5, 0.15);
  if (cellPixels > 20) paintStains(patch);
  paintFolds(patch);
  paintBrowning(patch);
}

export function paintRim({ context }: Patch, edge: Path2D): void {
  stroke(context, edge, faded(AGE, 0.14), 20);
  stroke(context, edge, faded(AGE, 0.22), 9);
  stroke(context, edge, faded('#3d220c', 0.6), 3);
}

function paintStains({ context, plan, area }: Patch): void {
  scatter(plan.seed + 11, grown(area, 40), 130, (point, chance) => {
    if (chance() > 0.3) return;
    for (let speck = 0; speck < 3; speck++) {
      const centre = { x: point.x + jitter(chance, 18), y: point.y + jitter(chance, 18) };
      halo(context, centre, 1, 3 + chance() ** 3 * 18, AGE, 0.2);
    }
  });
}

/** The chart was once folded in six. */
function paintFolds({ context, plan }: Patch): void {
  const { x, y, width, height } = plan.paper;
  const shades = [faded(AGE, 0), faded(AGE, 0.03), faded(AGE, 0.13), '#fffbe826', '#fffbe80a', '#fffbe800'];
  const crease = (start: Point, turn: number, length: number): void =>
    drawAt(context, start, () => {
      context.rotate(turn);
      fill(context, box(-12, 0, 24, length), blend(context.createLinearGradient(-12, 0, 12, 0), ...shades));
    });
  crease({ x: x + width / 3, y }, 0, height);
  crease({ x: x + (width * 2) / 3, y }, 0, height);
  crease({ x, y: y + height / 2 }, -Math.PI / 2, width);
}

function paintBrowning({ context, plan }: Patch): void {
  const { x, y, width, height } = plan.paper;
  const shades = [0.36, 0.15, 0.05, 0].map((opacity) => faded(AGE, opacity));
  const band = (left: number, top: number, across: number, down: number): void => {
    const gradient = context.createLinearGradient(left, top, left + across, top + down);
    context.fillStyle = blend(gradient, ...shades);
    context.fillRect(left, top, across || width, down || height);
  };
  band(x, y, BROWNING_DEPTH, 0);
  band(x + width, y, -BROWNING_DEPTH, 0);
  band(x, y, 0, BROWNING_DEPTH);
  band(x, y + height, 0, -BROWNING_DEPTH);
}
