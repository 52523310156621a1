import { cellAt, columnOf, type Grid, type GridKind, rowOf } from '../../core/grid';

/** A place in a grid that has no edges. What is being moved may hang over the side of its map. */
export interface Spot {
  readonly column: number;
  readonly row: number;
}

export function spotOf(grid: Grid, cell: number): Spot {
  return { column: columnOf(grid, cell), row: rowOf(grid, cell) };
}

/** NO_CELL beyond the edge. */
export function cellOf(grid: Grid, { column, row }: Spot): number {
  return cellAt(grid, column, row);
}

function indent(kind: GridKind, row: number): number {
  return kind === 'hex' ? row & 1 : 0;
}

/** How far right a spot is, in half tiles. Measured so, shifted rows of hexes need no cases of their own. */
export function halvesOf(kind: GridKind, { column, row }: Spot): number {
  return 2 * column + indent(kind, row);
}

export function spotAt(kind: GridKind, halves: number, row: number): Spot {
  return { column: Math.floor((halves - indent(kind, row)) / 2), row };
}

/** From one row to the next, in tile widths. */
export function rowHeight(kind: GridKind): number {
  return kind === 'hex' ? Math.sqrt(3) / 2 : 1;
}

export function stepsBetween(kind: GridKind, a: Spot, b: Spot): number {
  const across = Math.abs(halvesOf(kind, a) - halvesOf(kind, b));
  const down = Math.abs(a.row - b.row);
  return down + (kind === 'hex' ? Math.max(0, across - down) : across) / 2;
}
