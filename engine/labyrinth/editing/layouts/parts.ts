// The rooms, the starting lines and the hole of a layout, as boxes that can be moved about.
import { clamp } from '../../../core/numbers';
import { keysOf, pointer } from '../../../core/problems';
import { valueAt } from '../../../editing/pointers';
import type { Layout, Line } from '../../../generated/labyrinth';
import type { Coordinates } from '../../rooms/board';
import { ROOM_SIZE } from '../../rooms/plan';

export interface Box extends Coordinates {
  width: number;
  height: number;
}

export interface Part {
  field: 'places' | 'lines' | 'hole';
  index: number;
  /** From the layout. It tells one part from another. */
  path: string;
  box: Box;
}

/** What the schema allows of a coordinate. */
const [LEAST, MOST] = [-1, 59];
/** In squares. Under one, so that a room can still be dragged to lie one square aside. */
const PULL = 0.9;

export const roomBox = ({ x, y }: Coordinates): Box => ({ x, y, width: ROOM_SIZE, height: ROOM_SIZE });

export function lineBox({ x, y, runs, length }: Line): Box {
  return runs === 'east' ? { x, y, width: length, height: 1 } : { x, y, width: 1, height: length };
}

/** A draft may hold any numbers. This is the nearest layout that can be drawn. */
export function drawable({ places, lines, hole, ...rest }: Layout): Layout {
  const within = (value: number, least: number, most: number): number =>
    clamp(Math.round(value), least, most);
  const onGrid = <Corner extends Coordinates>(corner: Corner): Corner => ({
    ...corner,
    x: within(corner.x, LEAST, MOST),
    y: within(corner.y, LEAST, MOST),
  });
  return {
    ...rest,
    places: places.map(onGrid),
    lines: lines.map((line) => onGrid({ ...line, length: within(line.length, ROOM_SIZE, 2 * ROOM_SIZE) })),
    hole: hole && onGrid(hole),
  };
}

export function partsOf(layout: Layout): Part[] {
  const { places, lines, hole } = drawable(layout);
  const listed = (field: Part['field'], boxes: Box[]): Part[] =>
    boxes.map((box, index) => ({ field, index, path: pointer('', field, index), box }));
  return [
    ...listed('places', places.map(roomBox)),
    ...listed('lines', lines.map(lineBox)),
    ...(hole
      ? [
          {
            field: 'hole',
            index: 0,
            path: '/hole',
            box: { x: hole.x, y: hole.y, width: 1, height: 1 },
          } as const,
        ]
      : []),
  ];
}

/** The path of the part that a pointer into an episode's layouts lies in. */
export function partPathIn(path: string): string | undefined {
  const [list, , field, index] = keysOf(path);
  if (list !== 'layouts') return undefined;
  return field === 'hole' ? '/hole' : index && pointer('', field, index);
}

export function frameOf(boxes: readonly Box[]): Box {
  if (boxes.length === 0) return roomBox({ x: 0, y: 0 });
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) - y,
  };
}

/** How many squares two boxes have in common along each axis: 0 where they just meet. */
function overlap(a: Box, b: Box): [across: number, down: number] {
  return [
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  ];
}

export const covers = (a: Box, b: Box): boolean => Math.min(...overlap(a, b)) > 0;

/** Along how many squares two boxes lie side by side. */
export function contact(a: Box, b: Box): number {
  const lengths = overlap(a, b);
  return Math.min(...lengths) === 0 ? Math.max(...lengths) : 0;
}

/** The square where a dragged part comes to lie: in line with a room if that is near, and else the nearest. */
export function snapped(layout: Layout, { path, box }: Part, wanted: Coordinates): Coordinates {
  const rooms = partsOf(layout).filter((other) => other.field === 'places' && other.path !== path);
  const along = (axis: 'x' | 'y', size: number): number => {
    const away = (to: number): number => Math.abs(to - wanted[axis]);
    const [nearest] = rooms
      .flatMap((room) => [room.box[axis], room.box[axis] + ROOM_SIZE])
      .flatMap((side) => [side, side - size])
      .filter((to) => away(to) < PULL)
      .sort((a, b) => away(a) - away(b));
    return nearest ?? Math.round(wanted[axis]) + 0;
  };
  return { x: along('x', box.width), y: along('y', box.height) };
}

/** Shifts the whole layout into the range of the coordinates, so that an author need never think of them. */
export function bringIntoRange(layout: Layout): void {
  const corners: Coordinates[] = [...layout.places, ...layout.lines, ...(layout.hole ? [layout.hole] : [])];
  for (const axis of ['x', 'y'] as const) {
    const values = corners.map((corner) => corner[axis]);
    const shift = Math.max(LEAST - Math.min(...values), Math.min(0, MOST - Math.max(...values)));
    for (const corner of corners) corner[axis] = Math.min(MOST, corner[axis] + shift);
  }
}

export function movePart(layout: Layout, path: string, { x, y }: Coordinates): void {
  Object.assign(valueAt(layout, path) as Coordinates, { x, y });
  bringIntoRange(layout);
}
