// Cover, from four lines between two squares, in whole numbers.
import { columnOf, type Grid, rowOf } from '../../core/grid';

export const COVERS = ['none', 'partial', 'total', 'absolute'] as const;
export type Cover = (typeof COVERS)[number];

/** A square is four units wide. Lines run from the centre of one to these points of the other. */
export const UNITS = 4;
export const TARGET_POINTS = [
  [1, 1],
  [3, 1],
  [1, 3],
  [3, 3],
] as const;

/** How much a square is in the way, as an index into COVERS. */
export type Grader = (cell: number) => number;

function gradeOfLine(
  grid: Grid,
  from: number,
  to: number,
  [pointX, pointY]: readonly [number, number],
  grade: Grader,
): number {
  const across = UNITS * (columnOf(grid, to) - columnOf(grid, from)) + pointX - UNITS / 2;
  const down = UNITS * (rowOf(grid, to) - rowOf(grid, from)) + pointY - UNITS / 2;
  const [sideways, downwards] = [Math.sign(across), Math.sign(down) * grid.width];
  const gradeAt = (cell: number): number => (cell === to ? 0 : grade(cell));
  let [cell, worst, toColumn, toRow] = [from, 0, UNITS / 2, UNITS / 2];
  while (cell !== to) {
    // Compares how far along the line the next column and the next row begin.
    const lead = toRow * Math.abs(across) - toColumn * Math.abs(down);
    if (lead === 0) worst = Math.max(worst, Math.min(gradeAt(cell + sideways), gradeAt(cell + downwards)));
    if (lead >= 0) [cell, toColumn] = [cell + sideways, toColumn + UNITS];
    if (lead <= 0) [cell, toRow] = [cell + downwards, toRow + UNITS];
    worst = Math.max(worst, gradeAt(cell));
  }
  return worst;
}

/** For each of TARGET_POINTS. */
export function gradesOfLines(grid: Grid, from: number, to: number, grade: Grader): number[] {
  return TARGET_POINTS.map((point) => gradeOfLine(grid, from, to, point, grade));
}

export function coverOfLines(grades: readonly number[]): Cover {
  const least = Math.min(...grades);
  if (least >= 2) return COVERS[least];
  return grades.some((grade) => grade > 0) ? 'partial' : 'none';
}
