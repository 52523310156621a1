// Straight lines between cells, such as lines of sight.
import type { Grid } from '../../../engine/core/grid';
import { boxAbout, clearestOf, spotsAlong } from '../clearing';
import { centreOf } from '../layout';
import type { Bounds, Ray } from '../scene';
import { type Context, drawAt, faded, mix, polyline, stroke } from './brush';
import { drawTag, sizeOfTag, SOOT } from './lettering';

const LOOKS: Record<Ray['kind'], { colour: string; dashes?: number[] }> = {
  clear: { colour: '#d5ffc2' },
  hindered: { colour: '#ffd15c', dashes: [30, 20] },
  obscured: { colour: '#ff8566', dashes: [1, 19] },
  blocked: { colour: '#a79d92', dashes: [1, 36] },
};

export function drawRay(context: Context, grid: Grid, { from, to, kind }: Ray): void {
  const { colour, dashes } = LOOKS[kind];
  const line = polyline([centreOf(grid, from), centreOf(grid, to)]);
  drawAt(context, { x: 0, y: 0 }, () => {
    context.lineCap = 'round';
    stroke(context, line, faded(SOOT, 0.8), 13, dashes);
    stroke(context, line, colour, 7, dashes);
  });
}

/** Each tag keeps off what is taken, and off the tags before it. */
export function drawRayLabels(
  context: Context,
  grid: Grid,
  rays: readonly Ray[],
  taken: readonly Bounds[],
  magnification: number,
): void {
  const avoided = [...taken];
  for (const { from, to, kind, label } of rays) {
    if (!label) continue;
    const { colour } = LOOKS[kind];
    const tag = { text: label, colour: mix(colour, SOOT, 0.8), edge: colour, magnification };
    const size = sizeOfTag(context, tag);
    const spot = clearestOf(spotsAlong(centreOf(grid, from), centreOf(grid, to)), size, avoided);
    drawTag(context, spot, tag);
    avoided.push(boxAbout(spot, size));
  }
}
