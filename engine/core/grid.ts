/** Hexes are pointy-topped, with every second row shifted half a cell to the right. */
export type GridKind = 'square' | 'hex';

/** A cell is its index in reading order: row × width + column. */
export interface Grid {
  readonly kind: GridKind;
  readonly width: number;
  readonly height: number;
}

export const NO_CELL = -1;

type Offsets = readonly (readonly [column: number, row: number])[];

// Each list goes round the compass, so that keeping to one index is going straight on.
const SQUARE: Offsets = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const HEX_FLUSH_ROW: Offsets = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
];
const HEX_SHIFTED_ROW: Offsets = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

export function columnOf(grid: Grid, cell: number): number {
  return cell % grid.width;
}

export function rowOf(grid: Grid, cell: number): number {
  return Math.floor(cell / grid.width);
}

export function cellAt(grid: Grid, column: number, row: number): number {
  const inside = column >= 0 && column < grid.width && row >= 0 && row < grid.height;
  return inside ? row * grid.width + column : NO_CELL;
}

/** Directions are numbered from 0, which is east, clockwise. */
export function directionCount(grid: Grid): number {
  return grid.kind === 'hex' ? 6 : 4;
}

export function neighbourOf(grid: Grid, cell: number, direction: number): number {
  const row = rowOf(grid, cell);
  const offsets = grid.kind === 'square' ? SQUARE : row % 2 === 0 ? HEX_FLUSH_ROW : HEX_SHIFTED_ROW;
  const [across, down] = offsets[direction];
  return cellAt(grid, columnOf(grid, cell) + across, row + down);
}

export function areNeighbours(grid: Grid, a: number, b: number): boolean {
  for (let direction = 0; direction < directionCount(grid); direction++) {
    if (neighbourOf(grid, a, direction) === b) return true;
  }
  return false;
}

/** Like a spreadsheet's: a1 is top left, and aa1 follows z1. */
export function cellName(grid: Grid, cell: number): string {
  let letters = '';
  for (let rest = columnOf(grid, cell) + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(97 + ((rest - 1) % 26)) + letters;
  }
  return `${letters}${rowOf(grid, cell) + 1}`;
}

export function cellNamed(grid: Grid, name: string): number {
  const parts = /^([a-z]+)([1-9]\d*)$/.exec(name);
  if (!parts) return NO_CELL;
  const column = [...parts[1]].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1;
  return cellAt(grid, column, Number(parts[2]) - 1);
}
