// The cells that a drawing tool covers.
import { cellAt, directionCount, type Grid, neighbourOf, NO_CELL } from '../../core/grid';
import { span } from '../../core/numbers';
import { halvesOf, spotOf, stepsBetween } from './spots';

export function neighboursOf(grid: Grid, cell: number): number[] {
  const all = Array.from({ length: directionCount(grid) }, (_, way) => neighbourOf(grid, cell, way));
  return all.filter((neighbour) => neighbour !== NO_CELL);
}

/** Each cell is a neighbour of the last, so that a line can be walked. It never cuts a corner. */
export function lineBetween(grid: Grid, from: number, to: number): number[] {
  const { kind } = grid;
  const [start, end] = [spotOf(grid, from), spotOf(grid, to)];
  const stepsLeft = (cell: number): number => stepsBetween(kind, spotOf(grid, cell), end);
  const straying = (cell: number): number => {
    const spot = spotOf(grid, cell);
    return Math.abs(
      (halvesOf(kind, spot) - halvesOf(kind, start)) * (end.row - start.row) -
        (spot.row - start.row) * (halvesOf(kind, end) - halvesOf(kind, start)),
    );
  };
  const line = [from];
  for (let cell = from; cell !== to; line.push(cell)) {
    [cell] = neighboursOf(grid, cell).sort(
      (a, b) => stepsLeft(a) - stepsLeft(b) || straying(a) - straying(b),
    );
  }
  return line;
}

/** From corner to corner. The last cell is `to`. */
export function rectangleBetween(grid: Grid, from: number, to: number, isHollow = false): number[] {
  const [start, end] = [spotOf(grid, from), spotOf(grid, to)];

  const isOnRim = (column: number, row: number): boolean =>
    row === start.row || row === end.row || column === start.column || column === end.column;
  const columns = span(start.column, end.column);
  return span(start.row, end.row).flatMap((row) =>
    columns.filter((column) => !isHollow || isOnRim(column, row)).map((column) => cellAt(grid, column, row)),
  );
}

/** All that a flood from one cell reaches. The last cell is `start`. */
export function floodFrom(grid: Grid, start: number, flows: (from: number, to: number) => boolean): number[] {
  const reached = new Set([start]);
  for (const cell of reached) {
    for (const next of neighboursOf(grid, cell))
      if (!reached.has(next) && flows(cell, next)) reached.add(next);
  }
  return [...reached].reverse();
}
