import { NO_CELL, neighbourOf } from '../../../../engine/core/grid';
import { ROOM_GRID, ROOM_SIZE, SIDES } from '../../../../engine/labyrinth/rooms/plan';
import { HALF } from '../../../board/art/pen';
import { CELL_SIZE, type Point } from '../../../board/scene';

export { HALF };
export const ROOM_WIDTH = ROOM_SIZE * CELL_SIZE;
export const ROOM_CENTRE: Point = { x: ROOM_WIDTH / 2, y: ROOM_WIDTH / 2 };

/** By side. */
export const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export function middleOfSquare(square: number): Point {
  return { x: (square % ROOM_SIZE) * CELL_SIZE + HALF, y: Math.floor(square / ROOM_SIZE) * CELL_SIZE + HALF };
}

export function middleOfEdge(square: number, side: number): Point {
  const { x, y } = middleOfSquare(square);
  return { x: x + STEPS[side].x * HALF, y: y + STEPS[side].y * HALF };
}

/** NO_CELL outside the room. */
export function squareBeyond(square: number, side: number): number {
  return square === NO_CELL ? NO_CELL : neighbourOf(ROOM_GRID, square, side);
}

/** The sides on which a square touches others of a group. */
export function sidesJoining(square: number, group: readonly number[]): number[] {
  return SIDES.filter((side) => group.includes(squareBeyond(square, side)));
}

/** One shape for a group of squares, which keeps `inset` away from all others. */
export function regionOf(group: readonly number[], inset: number, radius: number): Path2D {
  const path = new Path2D();
  const width = CELL_SIZE - 2 * inset;
  for (const square of group) {
    const { x, y } = middleOfSquare(square);
    const [left, top] = [x - width / 2, y - width / 2];
    const [east, south] = [0, 1].map((side) => group.includes(squareBeyond(square, side)));
    path.roundRect(left, top, width, width, radius);
    if (east) path.rect(x, top, CELL_SIZE, width);
    if (south) path.rect(left, y, width, CELL_SIZE);
    if (east && south && group.includes(square + ROOM_SIZE + 1)) path.rect(x, y, CELL_SIZE, CELL_SIZE);
  }
  return path;
}
