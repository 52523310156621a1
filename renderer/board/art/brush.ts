// Small drawing habits that the board and the games' painters share.
import { FULL_TURN, between, lerp } from '../geometry';
import type { Point } from '../scene';

export type Context = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient | CanvasPattern;

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
}

function hexOf(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
}

/** Colours are written #rrggbb. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const channels = channelsOf(from).map((value, index) => lerp(value, target[index], share));
  return `#${channels.map(hexOf).join('')}`;
}

export function faded(colour: string, opacity: number): string {
  return colour + hexOf(opacity * 255);
}

/** Spreads colours evenly along a gradient. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function fill(context: Context, path: Path2D, paint: Paint): void {
  context.fillStyle = paint;
  context.fill(path);
}

export function stroke(context: Context, path: Path2D, paint: Paint, width: number, dashes?: number[]): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  if (dashes) context.setLineDash(dashes);
  context.stroke(path);
  if (dashes) context.setLineDash([]);
}

/** Draws about a point, and leaves the context as it was. */
export function drawAt(context: Context, { x, y }: Point, draw: () => void): void {
  context.save();
  context.translate(x, y);
  draw();
  context.restore();
}

/** Light or shadow that fades out between two radii. Far cheaper than a canvas blur, and it scales. */
export function halo(
  context: Context,
  { x, y }: Point,
  inner: number,
  outer: number,
  colour: string,
  opacity: number,
): void {
  const shades = [1, 0.56, 0.25, 0.06, 0].map((share) => faded(colour, opacity * share));
  context.fillStyle = blend(context.createRadialGradient(x, y, inner, x, y, outer), ...shades);
  context.fillRect(x - outer, y - outer, outer * 2, outer * 2);
}

export function oval(x: number, y: number, across: number, down = across): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, 0, 0, FULL_TURN);
  return path;
}

export function box(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function polyline(points: Point[], path = new Path2D()): Path2D {
  points.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  return path;
}

export function polygon(points: Point[], path = new Path2D()): Path2D {
  polyline(points, path).closePath();
  return path;
}

/** A polygon whose corners are rounded over a share of each side. At a half, nothing straight is left. */
export function rounded(points: Point[], share = 0.5, path = new Path2D()): Path2D {
  points.forEach((corner, index) => {
    const entry = between(corner, points[(index + points.length - 1) % points.length], share);
    const exit = between(corner, points[(index + 1) % points.length], share);
    if (index === 0) path.moveTo(entry.x, entry.y);
    else if (share < 0.5) path.lineTo(entry.x, entry.y);
    path.quadraticCurveTo(corner.x, corner.y, exit.x, exit.y);
  });
  path.closePath();
  return path;
}
