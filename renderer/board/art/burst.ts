import { easeOut } from '../animator';
import { polar } from '../geometry';
import { faded, halo, mix, oval, polyline, stroke, type Context } from './brush';
import { SOOT, boldFont, fillCentred } from './lettering';

const COLOURS = { harm: '#ff3b24', help: '#3fd463', magic: '#a873ff' };
const SPARKS = 12;

export type BurstTone = keyof typeof COLOURS | 'aim';

/** Sights close in on a target. Nothing has hit it yet. */
function drawSights(context: Context, progress: number): void {
  const radius = 84 - 32 * easeOut(Math.min(1, 2 * progress));
  const sights = oval(0, 0, radius);
  for (const turn of [0, 0.25, 0.5, 0.75])
    polyline([polar(turn, radius - 12), polar(turn, radius + 14)], sights);
  context.globalAlpha = Math.min(1, (1 - progress) * 3);
  context.lineCap = 'round';
  stroke(context, sights, SOOT, 11);
  stroke(context, sights, mix(COLOURS.harm, '#ffffff', 0.3), 6);
}

/** One moment of a flash about (0, 0): a ring and sparks fly out, while the text floats up. */
export function drawBurst(
  context: Context,
  tone: BurstTone,
  text: string | undefined,
  progress: number,
): void {
  if (tone === 'aim') return drawSights(context, progress);
  const colour = COLOURS[tone];
  const pale = mix(colour, '#ffffff', 0.55);
  const spread = easeOut(progress);
  const left = 1 - progress;
  halo(context, { x: 0, y: 0 }, 16, 60 + 40 * spread, colour, 0.9 * left);
  stroke(context, oval(0, 0, 26 + 46 * spread), faded(pale, left), 2 + 9 * left);
  const sparks = new Path2D();
  for (let spark = 0; spark < SPARKS; spark++) {
    const reach = 30 + (spark % 2 ? 48 : 70) * spread;
    polyline([polar(spark / SPARKS, reach), polar(spark / SPARKS, reach + 22 * left)], sparks);
  }
  context.lineCap = 'round';
  stroke(context, sparks, faded(colour, left), 6);
  if (!text) return;
  context.globalAlpha = Math.min(1, left * 5);
  context.font = boldFont(62);
  context.strokeStyle = SOOT;
  context.fillStyle = pale;
  fillCentred(context, text, { x: 0, y: -24 - 50 * spread }, 11);
}
