// Frames round parts of the board.
import { middleOf, QUARTER_TURN } from '../geometry';
import type { Zone } from '../scene';
import { box, type Context, drawAt, faded, fill, mix, stroke } from './brush';
import { drawTag, SOOT } from './lettering';

const INSET = 5;

/** Two arcs that chase each other round the middle. */
function drawArrows(context: Context, { area, colour }: Zone, turns: number): void {
  const radius = area.width * 0.36;
  const shaft = new Path2D();
  shaft.arc(0, 0, radius, -QUARTER_TURN * 0.7, 0);
  const head = new Path2D(`M${radius - 25} -4h50l-28 42z`);
  drawAt(context, middleOf(area), () => {
    context.scale(Math.sign(turns), 1);
    context.lineJoin = context.lineCap = 'round';
    for (let arrow = 0; arrow < 2; arrow++) {
      context.rotate(arrow === 0 ? -QUARTER_TURN * 0.3 : 2 * QUARTER_TURN);
      stroke(context, shaft, SOOT, 22);
      stroke(context, head, SOOT, 10);
      stroke(context, shaft, colour, 12);
      fill(context, head, colour);
    }
  });
}

export function drawZone(context: Context, zone: Zone): void {
  const { area, colour, faint, turns } = zone;
  const frame = box(area.x + INSET, area.y + INSET, area.width - 2 * INSET, area.height - 2 * INSET, 12);
  if (!faint) stroke(context, frame, faded(colour, 0.3), 26);
  stroke(context, frame, colour, faint ? 6 : 9, faint ? [22, 14] : undefined);
  if (turns) drawArrows(context, zone, turns);
}

export function drawZoneLabel(context: Context, { area, colour, label }: Zone, magnification: number): void {
  if (!label) return;
  drawTag(
    context,
    { x: middleOf(area).x, y: area.y + area.height - 42 },
    { text: label, colour: mix(colour, SOOT, 0.78), edge: colour, magnification: magnification * 1.15 },
  );
}
