// The watercolour under the scenery: meadow, thicket and water.
import { faded, fill, mix, polyline, stroke } from '../../../board/art/brush';
import { Field } from '../../../board/art/field';
import { noise, roughNoise } from '../../../board/art/noise';
import { distanceBetween, lerp, middleOf, polar } from '../../../board/geometry';
import type { Point } from '../../../board/scene';
import { INK, sampleStep, type Patch } from './ink';
import type { Plan } from './plan';

/** Dry ground between the road and any shore. */
const BANK = 11;
export const LABEL_SWAY = 130;

/** From about 0 (open country) to 1 (the heart of a wood or a range). */
export function wildnessAt({ seed }: Plan, { x, y }: Point): number {
  return roughNoise(seed + 20, x / 250, y / 250);
}

/** How deep the water would be if there were no road. Near a label, the label decides. */
function basinAt({ seed, theme, labels }: Plan, point: Point): number {
  const { size, above } = theme.water;
  let basin = (roughNoise(seed + 30, point.x / size, point.y / size) - above) * size;
  for (const { box, wet } of labels) {
    const sway = 1 - distanceBetween(point, middleOf(box)) / (box.width / 2 + LABEL_SWAY);
    if (sway > 0) basin = lerp(basin, wet ? 70 : Math.min(basin, -70), Math.min(1, sway * 1.6));
  }
  return basin;
}

/** Roughly how far a point is from the shore. On land, it is negative. */
export function depthAt(plan: Plan, point: Point): number {
  const { seed, roads } = plan;
  const { x, y } = point;
  const basin = basinAt(plan, point);
  if (basin < -60) return basin;
  const bank = roads.distanceFrom(point) - BANK - noise(seed + 40, x / 38, y / 38) * 13;
  // Blending the two limits rounds the corner where they meet.
  const closeness = Math.max(0, 1 - Math.abs(basin - bank) / 24);
  return Math.min(basin, bank) - 6 * closeness ** 2;
}

export function paintGround(patch: Patch): void {
  paintWashes(patch);
  paintWater(patch);
  if (patch.cellPixels > 20) paintRhumbLines(patch);
}

/** Each wash dries with a darker edge, as watercolour does. */
function paintWashes(patch: Patch): void {
  const { context, plan, area } = patch;
  const { meadow, thicket } = plan.theme;
  context.fillStyle = meadow;
  context.fillRect(plan.land.x, plan.land.y, plan.land.width, plan.land.height);
  const wildness = new Field(area, sampleStep(patch) * 1.5, (point) => wildnessAt(plan, point));
  for (const level of [0.3, 0.42, 0.54]) {
    const wash = wildness.above(level);
    fill(context, wash, faded(thicket, 0.24));
    stroke(context, wash, faded(thicket, 0.2), 2.5);
  }
}

function paintWater(patch: Patch): void {
  const { context, plan, area } = patch;
  const { shallow, deep, shore } = plan.theme.water;
  const depth = new Field(area, sampleStep(patch), (point) => depthAt(plan, point));
  const water = depth.above(0);
  stroke(context, water, faded(shore, 0.45), 22);
  stroke(context, water, shore, 11);
  fill(context, water, shallow);
  for (const level of [8, 19, 34, 58]) {
    const deeper = depth.above(level);
    fill(context, deeper, faded(deep, 0.26));
    if (level < 40) stroke(context, deeper, faded(mix(deep, INK, 0.3), 0.5 - level / 100), 1.1);
  }
  stroke(context, water, faded(mix(deep, INK, 0.7), 0.9), 2.2);
}

/** The faint bearings that fan out from the compass rose of an old chart. */
function paintRhumbLines({ context, plan }: Patch): void {
  const length = Math.min(2400, distanceBetween(plan.bearings, plan.land) + plan.land.width);
  const lines = new Path2D();
  for (let point = 0; point < 16; point++) {
    const end = polar(point / 16, length);
    polyline([plan.bearings, { x: plan.bearings.x + end.x, y: plan.bearings.y + end.y }], lines);
  }
  stroke(context, lines, faded(INK, 0.13), 1.2);
}
