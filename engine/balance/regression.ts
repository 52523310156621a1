// A linear fit with a prior for each coefficient, from sums that games can be added to one at a time.
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { type Estimate, normalEstimate } from './intervals';

/** The terms of one observation that are not 0, each as a column and its value. */
export type Terms = ReadonlyMap<number, number>;

// The sums are the lower triangle of the products of all columns, with the result as a last column.
const slotOf = (row: number, column: number): number => (row * (row + 1)) / 2 + column;

export const sizeOfSums = (columns: number): number => slotOf(columns + 1, 0);

export function observe(sums: Float64Array, columns: number, terms: Terms, result: number): void {
  const all = [...terms, [columns, result]];
  for (const [row, a] of all)
    for (const [column, b] of all) if (column <= row) sums[slotOf(row, column)] += a * b;
}

/** The sum of the products of two columns. The result is the column after the last. */
export const productOf = (sums: Float64Array, a: number, b: number): number =>
  sums[slotOf(Math.max(a, b), Math.min(a, b))];

/** Solves the normal equations, in which each prior is a penalty on its column. */
function solved(
  sums: Float64Array,
  noise: number,
  spreads: readonly number[],
): { factors: CholeskyDecomposition; values: number[] } {
  const products = spreads.map((spread, row) =>
    spreads.map((_, column) => productOf(sums, row, column) + (row === column ? (noise / spread) ** 2 : 0)),
  );
  const factors = new CholeskyDecomposition(new Matrix(products));
  const withResult = spreads.map((_, column) => productOf(sums, spreads.length, column));
  return { factors, values: factors.solve(Matrix.columnVector(withResult)).to1DArray() };
}

/**
 * `noise` is the standard deviation of a result, and `spreads` that of each coefficient before any game is seen. A
 * coefficient that the games say little about therefore stays near 0, with a wide interval.
 */
export function fit(sums: Float64Array, noise: number, spreads: readonly number[]): Estimate[] {
  const { factors, values } = solved(sums, noise, spreads);
  const variances = factors.solve(Matrix.eye(spreads.length)).diagonal();
  return values.map((value, column) => normalEstimate(value, noise * Math.sqrt(variances[column])));
}

/** The standard deviation of what a first fit leaves unexplained. That fit takes all variation for noise. */
export function noiseIn(sums: Float64Array, observations: number, spreads: readonly number[]): number {
  const result = spreads.length;
  const total = productOf(sums, result, result);
  if (total === 0) return 0;
  const { values } = solved(sums, Math.sqrt(total / observations), spreads);
  const explained = values.reduce((sum, value, column) => sum + value * productOf(sums, result, column), 0);
  return Math.sqrt((total - explained) / (observations - 1));
}
