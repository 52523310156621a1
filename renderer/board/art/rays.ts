// Straight lines between cells, such as lines of sight.
import type { Grid } from '../../../engine/core/grid';
import { between } from '../geometry';
import { centreOf } from '../layout';
import type { Ray } from '../scene';
import { type Context, drawAt, faded, mix, polyline, stroke } from './brush';
import { drawTag, SOOT } from './lettering';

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

export function drawRayLabel(context: Context, grid: Grid, ray: Ray, magnification: number): void {
  if (!ray.label) return;
  const { colour } = LOOKS[ray.kind];
  const tag = { text: ray.label, colour: mix(colour, SOOT, 0.8), edge: colour, magnification };
  drawTag(context, between(centreOf(grid, ray.from), centreOf(grid, ray.to), 0.55), tag);
}
