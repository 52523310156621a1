// Distance, direction and facing on squares with eight neighbours.
import { cellAt, columnOf, type Grid, NO_CELL, rowOf } from '../../core/grid';

/** In the order of the grid's directions. */
export const FACINGS = ['east', 'south', 'west', 'north'] as const;

export type Offset = readonly [across: number, down: number];

/** Clockwise from east, so that a facing is half of its index. */
export const WAYS: readonly Offset[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];

export function offsetOf(grid: Grid, from: number, to: number): Offset {
  return [columnOf(grid, to) - columnOf(grid, from), rowOf(grid, to) - rowOf(grid, from)];
}

export function distance(grid: Grid, a: number, b: number): number {
  return Math.max(Math.abs(columnOf(grid, a) - columnOf(grid, b)), Math.abs(rowOf(grid, a) - rowOf(grid, b)));
}

/** NO_CELL beyond the edge. */
export function cellToward(grid: Grid, cell: number, [across, down]: Offset): number {
  return cellAt(grid, columnOf(grid, cell) + across, rowOf(grid, cell) + down);
}

export function neighboursOf(grid: Grid, cell: number, sidesOnly = false): number[] {
  return WAYS.filter((_, way) => !sidesOnly || way % 2 === 0)
    .map((way) => cellToward(grid, cell, way))
    .filter((each) => each !== NO_CELL);
}

/** In reading order, with the centre. */
export function cellsWithin(grid: Grid, centre: number, radius: number): number[] {
  const [x, y] = [columnOf(grid, centre), rowOf(grid, centre)];
  const cells: number[] = [];
  for (let row = Math.max(0, y - radius); row <= Math.min(grid.height - 1, y + radius); row++)
    for (let column = Math.max(0, x - radius); column <= Math.min(grid.width - 1, x + radius); column++)
      cells.push(row * grid.width + column);
  return cells;
}

export type Arc = 'front' | 'side' | 'rear';

export function arcOf(grid: Grid, from: number, facing: number, cell: number): Arc {
  const [[across, down], [east, south]] = [offsetOf(grid, from, cell), WAYS[2 * facing]];
  const [forward, sideways] = [across * east + down * south, Math.abs(across * south - down * east)];
  if (forward >= sideways) return 'front';
  return -forward >= sideways ? 'rear' : 'side';
}

/** A facing that has the cell in front: the present one, if that will do. */
export function facingToward(grid: Grid, from: number, cell: number, present = 0): number {
  if (arcOf(grid, from, present, cell) === 'front') return present;
  return FACINGS.findIndex((_, facing) => arcOf(grid, from, facing, cell) === 'front');
}

/** The spaces from every cell to the nearest of some, through walls too. */
export function spacesFrom(grid: Grid, seeds: readonly number[]): number[] {
  const spaces = new Array<number>(grid.width * grid.height).fill(Infinity);
  for (const seed of seeds) spaces[seed] = 0;
  const queue = [...seeds];
  for (const cell of queue)
    for (const next of neighboursOf(grid, cell)) {
      if (spaces[next] !== Infinity) continue;
      spaces[next] = spaces[cell] + 1;
      queue.push(next);
    }
  return spaces;
}

/** The cells that are joined to one by their sides, in reading order. */
export function groupOf(grid: Grid, start: number, belongs: (cell: number) => boolean): number[] {
  const group = new Set([start]);
  for (const cell of group)
    for (const next of neighboursOf(grid, cell, true)) if (belongs(next)) group.add(next);
  return [...group].sort((a, b) => a - b);
}
