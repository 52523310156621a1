import type { Bounds, Point } from './scene';

export const FULL_TURN = Math.PI * 2;
export const QUARTER_TURN = FULL_TURN / 4;

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** In radians, clockwise from east. */
export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The point at a share of a full turn, clockwise from east. */
export function polar(turn: number, radius: number): Point {
  return { x: Math.cos(turn * FULL_TURN) * radius, y: Math.sin(turn * FULL_TURN) * radius };
}

/** Clockwise, by an angle in radians. */
export function turnedAbout(pivot: Point, point: Point, angle: number): Point {
  const { x, y } = polar((bearing(pivot, point) + angle) / FULL_TURN, distanceBetween(pivot, point));
  return { x: pivot.x + x, y: pivot.y + y };
}

/** The control point that bows a curve between two points to one side, upward where it can. */
export function bowBetween(from: Point, to: Point, depth: number): Point {
  const middle = between(from, to, 0.5);
  const angle = bearing(from, to);
  const side = to.x >= from.x ? depth : -depth;
  return { x: middle.x + Math.sin(angle) * side, y: middle.y - Math.cos(angle) * side };
}

export function grown({ x, y, width, height }: Bounds, margin: number): Bounds {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function middleOf({ x, y, width, height }: Bounds): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function contains(area: Bounds, { x, y }: Point): boolean {
  return x >= area.x && x <= area.x + area.width && y >= area.y && y <= area.y + area.height;
}

export function overlapOf(a: Bounds, b: Bounds): Bounds | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function boundsAround(points: readonly Point[]): Bounds {
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...across), Math.min(...down)];
  return { x, y, width: Math.max(...across) - x, height: Math.max(...down) - y };
}
