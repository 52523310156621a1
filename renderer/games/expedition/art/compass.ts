import { drawAt, faded, fill, oval, polyline, stroke, type Context } from '../../../board/art/brush';
import { FULL_TURN, polar } from '../../../board/geometry';
import { FONTS, INK, RED_INK, type Patch } from './ink';
import { COMPASS_RADIUS } from './plan';

const VELLUM = '#f6ebca';

export function paintCompass({ context, plan }: Patch): void {
  const scale = plan.compass.radius / COMPASS_RADIUS;
  drawAt(context, plan.compass, () => {
    context.scale(scale, scale);
    drawDial(context);
    for (let point = 0; point < 8; point++) drawPoint(context, (point + 0.5) / 8, 36, 5, '#b98a3a');
    for (let point = 0; point < 4; point++) drawPoint(context, (point + 0.5) / 4, 50, 8, '#3f6570');
    for (let point = 0; point < 4; point++)
      drawPoint(context, point / 4, 72, 11, point === 0 ? RED_INK : INK);
    fill(context, oval(0, 0, 5), '#d9b36c');
    stroke(context, oval(0, 0, 5), INK, 1.4);
    context.font = FONTS.title(27);
    context.textAlign = 'center';
    context.textBaseline = 'alphabetic';
    context.fillStyle = RED_INK;
    context.fillText('N', 0, -76);
  });
}

function drawDial(context: Context): void {
  fill(context, oval(0, 0, 56), faded(VELLUM, 0.75));
  const ticks = new Path2D();
  for (let tick = 0; tick < 48; tick++) polyline([polar(tick / 48, 49), polar(tick / 48, 56)], ticks);
  stroke(context, ticks, INK, 1);
  stroke(context, oval(0, 0, 56), INK, 2.2);
  stroke(context, oval(0, 0, 49), INK, 1);
  stroke(context, oval(0, 0, 30), faded(INK, 0.6), 1);
}

/** `turn` counts from north. */
function drawPoint(context: Context, turn: number, length: number, width: number, colour: string): void {
  const whole = new Path2D(`M0 0L${-width} ${-width}L0 ${-length}L${width} ${-width}Z`);
  context.save();
  context.rotate(turn * FULL_TURN);
  fill(context, whole, VELLUM);
  fill(context, new Path2D(`M0 0L0 ${-length}L${width} ${-width}Z`), colour);
  stroke(context, whole, INK, 1.3);
  context.restore();
}
