// Where cells lie on the board. The grid's top left corner is the point (0, 0).
import { NO_CELL, cellAt, columnOf, rowOf, type Grid } from '../../engine/core/grid';
import { distanceBetween, polar } from './geometry';
import { CELL_SIZE, type Bounds, type Point } from './scene';

export type Heading = 'left' | 'right' | 'up' | 'down';

/** By the name of an arrow key. */
export const HEADINGS: Record<string, Heading | undefined> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

/** From a hex's centre to a corner. */
const HEX_RADIUS = CELL_SIZE / Math.sqrt(3);

const STEPS: Record<Heading, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

export function rowPitch(grid: Grid): number {
  return grid.kind === 'hex' ? HEX_RADIUS * 1.5 : CELL_SIZE;
}

function cellHeight(grid: Grid): number {
  return grid.kind === 'hex' ? HEX_RADIUS * 2 : CELL_SIZE;
}

function rowShift(grid: Grid, row: number): number {
  return grid.kind === 'hex' && row % 2 !== 0 ? CELL_SIZE / 2 : 0;
}

/** Also answers for places beyond the grid's edge. */
export function centreAt(grid: Grid, column: number, row: number): Point {
  return {
    x: (column + 0.5) * CELL_SIZE + rowShift(grid, row),
    y: row * rowPitch(grid) + cellHeight(grid) / 2,
  };
}

export function centreOf(grid: Grid, cell: number): Point {
  return centreAt(grid, columnOf(grid, cell), rowOf(grid, cell));
}

/** The row whose centres lie closest to a height. It may be beyond the grid. */
export function rowNear(grid: Grid, y: number): number {
  return Math.floor((y - cellHeight(grid) / 2) / rowPitch(grid) + 0.5);
}

export function columnNear(grid: Grid, x: number, row: number): number {
  return Math.floor((x - rowShift(grid, row)) / CELL_SIZE);
}

/** NO_CELL when the point is off the grid. */
export function cellUnder(grid: Grid, point: Point): number {
  // Squares and hexes alike hold exactly the points that are nearer to their centre than to any other.
  const middle = rowNear(grid, point.y);
  let nearest = NO_CELL;
  let least = Infinity;
  for (const row of [middle, middle - 1, middle + 1]) {
    const column = columnNear(grid, point.x, row);
    const distance = distanceBetween(point, centreAt(grid, column, row));
    if (distance < least) [nearest, least] = [cellAt(grid, column, row), distance];
  }
  return nearest;
}

/** Where an arrow key leads. Up and down keep to the column, which zigzags on hexes. The edge stops it. */
export function cellToward(grid: Grid, cell: number, heading: Heading): number {
  const step = STEPS[heading];
  const next = cellAt(grid, columnOf(grid, cell) + step.x, rowOf(grid, cell) + step.y);
  return next === NO_CELL ? cell : next;
}

export function boundsOf(grid: Grid): Bounds {
  return {
    x: 0,
    y: 0,
    width: grid.width * CELL_SIZE + (grid.height > 1 ? rowShift(grid, 1) : 0),
    height: (grid.height - 1) * rowPitch(grid) + cellHeight(grid),
  };
}

/** In reading order, at least every cell whose centre lies in an area. */
export function cellsIn(grid: Grid, area: Bounds): number[] {
  const cells: number[] = [];
  const lastRow = Math.min(grid.height - 1, rowNear(grid, area.y + area.height));
  for (let row = Math.max(0, rowNear(grid, area.y)); row <= lastRow; row++) {
    const first = Math.max(0, columnNear(grid, area.x, row));
    const last = Math.min(grid.width - 1, columnNear(grid, area.x + area.width, row));
    for (let column = first; column <= last; column++) cells.push(cellAt(grid, column, row));
  }
  return cells;
}

/** A cell's corners about its centre, with its sides `reach` away. */
export function cornersOf(grid: Grid, reach: number): Point[] {
  const count = grid.kind === 'hex' ? 6 : 4;
  const radius = reach / Math.cos(Math.PI / count);
  return Array.from({ length: count }, (_, corner) => polar((corner + 0.5) / count, radius));
}
