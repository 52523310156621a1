// Which cells an object covers, or runs through, or runs between.
import { LIMITS } from '../../core/limits';
import { type Fields, numberIn, recordsIn } from './fields';
import { distanceOf, type Lattice, moved, type Pixel } from './lattice';
import type { Budget } from './tile-data';
import type { Mark, Spot } from './tiled-map';

export interface Shape {
  /** A spot is one place, however large it is drawn. */
  form: 'spot' | 'area' | 'line';
  points: Pixel[];
}

const CURVE_POINTS = 32;
/** An object that is wider than this many cells cannot be part of a map that fits. */
const WIDEST = LIMITS.mapSide * 4;

/** `alignment` is given for a tile object. */
export function shapeOf(object: Fields, owner: string, offset: Pixel, alignment?: string): Shape {
  const pixelIn = (fields: Fields): Pixel => ({
    x: numberIn(fields, 'x', owner, 0),
    y: numberIn(fields, 'y', owner, 0),
  });
  const [width, height, degrees] = ['width', 'height', 'rotation'].map((name) =>
    numberIn(object, name, owner, 0),
  );
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const origin = moved(pixelIn(object), offset);
  const placed = (form: Shape['form'], points: Pixel[]): Shape => ({
    form,
    points: points.map(({ x, y }) => moved(origin, { x: x * cos - y * sin, y: x * sin + y * cos })),
  });

  if (alignment !== undefined) {
    const anchor = anchorOf(alignment);
    return placed('spot', [{ x: (0.5 - anchor.x) * width, y: (0.5 - anchor.y) * height }]);
  }
  const points = recordsIn(object.polyline ?? object.polygon).map(pixelIn);
  if (points.length > 0) return placed(object.polyline ? 'line' : 'area', points);
  if (object.point || object.text) return placed('spot', [{ x: width / 2, y: height / 2 }]);
  const radius = object.capsule ? Math.min(width, height) / 2 : 0;
  const corner = object.ellipse ? { x: width / 2, y: height / 2 } : { x: radius, y: radius };
  return placed('area', roundedBox(width, height, corner));
}

/** As shares of the object's width and height. Unless its tileset says otherwise, it hangs from its bottom left. */
function anchorOf(alignment: string): Pixel {
  if (!/top|bottom|left|right|center/.test(alignment)) return { x: 0, y: 1 };
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/** A rectangle, a capsule and an ellipse differ only in how round their corners are. */
function roundedBox(width: number, height: number, corner: Pixel): Pixel[] {
  const count = corner.x > 0 ? CURVE_POINTS : 4;
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + 0.5) / count) * 2 * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return {
      x: (cos > 0 ? width - corner.x : corner.x) + cos * corner.x,
      y: (sin > 0 ? height - corner.y : corner.y) + sin * corner.y,
    };
  });
}

/** Null for a shape that is far larger than any map. */
export function coverOf(
  { form, points }: Shape,
  lattice: Lattice,
  budget: Budget,
  owner: string,
): Pick<Mark, 'spots' | 'fences'> | null {
  const least = points.reduce((a, b) => ({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) }));
  const most = points.reduce((a, b) => ({ x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) }));
  const middle = lattice.spotUnder({ x: (least.x + most.x) / 2, y: (least.y + most.y) / 2 });
  if (form === 'spot') return { spots: [middle] };
  const [across, down] = [most.x - least.x, most.y - least.y].map((length) => length / lattice.pitch + 3);
  if (Math.max(across, down) > WIDEST) return null;
  budget.spend('read', across * down * points.length, owner);

  const near = spotsBetween(least, most, lattice);
  const inside =
    form === 'line'
      ? spotsAlong(points, lattice)
      : near.filter((spot) => encloses(points, lattice.centreOf(spot)));
  budget.spend('kept', inside.length, owner);
  const spots = inside.length > 0 ? inside : [middle];
  return form === 'line' ? { spots, fences: fencesOf(points, near, lattice) } : { spots };
}

/** Every spot of a box, and a rim around it. */
function spotsBetween(least: Pixel, most: Pixel, lattice: Lattice): Spot[] {
  const [a, b] = [lattice.spotUnder(least), lattice.spotUnder(most)];
  const [stride] = lattice.steps[0];
  const spots: Spot[] = [];
  for (let y = Math.min(a[1], b[1]) - 1; y <= Math.max(a[1], b[1]) + 1; y++) {
    for (let x = Math.min(a[0], b[0]) - stride; x <= Math.max(a[0], b[0]) + stride; x++)
      if ((x - a[0] + y - a[1]) % stride === 0) spots.push([x, y]);
  }
  return spots;
}

function spotsAlong(points: Pixel[], lattice: Lattice): Spot[] {
  const spots = [lattice.spotUnder(points[0])];
  points.slice(1).forEach((to, index) => {
    const from = points[index];
    const samples = Math.ceil((distanceOf(from, to) / lattice.pitch) * 4);
    for (let sample = 1; sample <= samples; sample++) {
      const share = sample / samples;
      const [x, y] = lattice.spotUnder(
        moved(from, { x: (to.x - from.x) * share, y: (to.y - from.y) * share }),
      );
      const [lastX, lastY] = spots[spots.length - 1];
      // Squares that touch only at a corner are not neighbours, and a road must not break there.
      if (lattice.grid === 'square' && x !== lastX && y !== lastY) spots.push([x, lastY]);
      if (x !== lastX || y !== lastY) spots.push([x, y]);
    }
  });
  return spots;
}

function fencesOf(points: Pixel[], near: Spot[], lattice: Lattice): [Spot, Spot][] {
  return near
    .flatMap((spot) => lattice.steps.map(([x, y]): [Spot, Spot] => [spot, [spot[0] + x, spot[1] + y]]))
    .filter((pair) => {
      const [a, b] = pair.map(lattice.centreOf);
      return points.some((to, index) => index > 0 && crosses(a, b, points[index - 1], to));
    });
}

function crosses(a: Pixel, b: Pixel, c: Pixel, d: Pixel): boolean {
  const side = (from: Pixel, to: Pixel, point: Pixel): number =>
    Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
  return side(c, d, a) * side(c, d, b) < 0 && side(a, b, c) !== side(a, b, d);
}

/** By the even-odd rule. */
function encloses(polygon: Pixel[], { x, y }: Pixel): boolean {
  const crossed = polygon.filter((a, index) => {
    const b = polygon[(index + 1) % polygon.length];
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}
