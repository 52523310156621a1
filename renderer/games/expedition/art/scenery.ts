import { fill, stroke } from '../../../board/art/brush';
import { scatter } from '../../../board/art/noise';
import { contains, distanceBetween, grown } from '../../../board/geometry';
import type { Point } from '../../../board/scene';
import { depthAt, wildnessAt } from './ground';
import type { Patch } from './ink';
import { MOTIF_RADIUS, type Motif } from './motifs/motif';
import { distanceFromBox, type Plan } from './plan';
import type { Stratum } from './themes';

/** A motif shrinks this far to fit a gap, before it is left out. */
const TIGHTEST_FIT = 0.55;
/** In pixels: motifs with a smaller radius are left out, or drawn without their finer lines. */
const SMALLEST_VISIBLE = 2.6;
const SMALLEST_DETAILED = 6;

interface Placed extends Point {
  radius: number;
  motif: Motif;
}

export function paintScenery(patch: Patch): void {
  const placed = patch.plan.theme.strata.flatMap((stratum, index) => place(patch, stratum, index));
  // Whatever stands farther down is nearer, and hides what is behind it.
  placed.sort((a, b) => a.y + a.radius * 0.7 - b.y - b.radius * 0.7);
  for (const one of placed) draw(patch, one);
}

function place({ plan, area, cellPixels }: Patch, stratum: Stratum, index: number): Placed[] {
  const placed: Placed[] = [];
  if ((stratum.radius * cellPixels) / 100 < SMALLEST_VISIBLE) return placed;
  const near = grown(area, stratum.radius * 2);
  const [least, most] = stratum.wildness ?? [0, 1];
  scatter(plan.seed + 100 + index, near, stratum.spacing, (point, chance) => {
    if (chance() > (stratum.share ?? 1) || !contains(near, point)) return;
    const wildness = wildnessAt(plan, point) + (chance() - 0.5) * 0.08;
    if (wildness < least || wildness > most) return;
    const wanted = stratum.radius * (0.8 + chance() * 0.35);
    const radius = Math.min(wanted, roomAt(plan, point, stratum));
    if (radius < wanted * TIGHTEST_FIT) return;
    const motifs = stratum.motifs();
    placed.push({ ...point, radius, motif: motifs[Math.floor(chance() * motifs.length)] });
  });
  return placed;
}

/** The radius that fits at a point without covering anything that matters. */
function roomAt(plan: Plan, point: Point, { afloat }: Stratum): number {
  const fromRoad = plan.roads.distanceFrom(point) + 4;
  if (fromRoad < 0) return 0;
  const depth = depthAt(plan, point);
  return Math.min(
    fromRoad,
    afloat ? depth - 4 : -depth * 1.4,
    plan.roads.perilDistanceFrom(point),
    distanceBetween(point, plan.compass) - plan.compass.radius - 8,
    -distanceFromBox(plan.land, point) * (afloat ? 0.8 : 2.5),
    ...plan.labels.map(({ box }) => distanceFromBox(box, point) + 2),
  );
}

function draw({ context, cellPixels }: Patch, { x, y, radius, motif }: Placed): void {
  const scale = radius / MOTIF_RADIUS;
  const detailed = (radius * cellPixels) / 100 >= SMALLEST_DETAILED;
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  for (const { path, colour, pen, fine } of motif) {
    if (fine && !detailed) continue;
    // The pen is the same for a peak as for a reed.
    if (pen) stroke(context, path, colour, pen / scale);
    else fill(context, path, colour);
  }
  context.restore();
}
