// A linear fit with a prior for each coefficient, from sums that games can be added to one at a time.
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

/** Cholesky's lower triangle, in the layout of the sums. */
function factored(sums: Float64Array, penalties: readonly number[]): Float64Array {
  const lower = sums.slice(0, slotOf(penalties.length, 0));
  penalties.forEach((penalty, row) => {
    const start = slotOf(row, 0);
    lower[start + row] += penalty;
    for (let column = 0; column <= row; column++) {
      const other = slotOf(column, 0);
      let rest = lower[start + column];
      for (let k = 0; k < column; k++) rest -= lower[start + k] * lower[other + k];
      lower[start + column] = column === row ? Math.sqrt(rest) : rest / lower[other + column];
    }
  });
  return lower;
}

/** One column of the inverse of a lower triangle. */
function inverseColumn(lower: Float64Array, size: number, column: number): Float64Array {
  const values = new Float64Array(size);
  for (let row = column; row < size; row++) {
    const start = slotOf(row, 0);
    let rest = Number(row === column);
    for (let k = column; k < row; k++) rest -= lower[start + k] * values[k];
    values[row] = rest / lower[start + row];
  }
  return values;
}

/**
 * `noise` is the standard deviation of a result, and `spreads` that of each coefficient before any game is seen. A
 * coefficient that the games say little about therefore stays near 0, with a wide interval.
 */
export function fit(sums: Float64Array, noise: number, spreads: readonly number[]): Estimate[] {
  const size = spreads.length;
  const lower = factored(
    sums,
    spreads.map((spread) => (noise / spread) ** 2),
  );
  const inverse = spreads.map((_, column) => inverseColumn(lower, size, column));
  const halfway = new Float64Array(size);
  inverse.forEach((values, column) =>
    values.forEach((value, row) => (halfway[row] += value * productOf(sums, size, column))),
  );
  return inverse.map((values) =>
    normalEstimate(
      values.reduce((sum, value, row) => sum + value * halfway[row], 0),
      noise * Math.hypot(...values),
    ),
  );
}

/** The standard deviation of what a first fit leaves unexplained. That fit takes all variation for noise. */
export function noiseIn(sums: Float64Array, observations: number, spreads: readonly number[]): number {
  const result = spreads.length;
  const total = productOf(sums, result, result);
  const first = fit(sums, Math.sqrt(total / observations), spreads);
  const explained = first.reduce(
    (sum, { value }, column) => sum + value * productOf(sums, result, column),
    0,
  );
  return Math.sqrt((total - explained) / (observations - 1));
}
