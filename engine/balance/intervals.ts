/** An estimate with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** Wilson's score interval, which holds near 0 and 1 as well. */
export function shareOf(hits: number, games: number): Estimate {
  if (games === 0) return { value: 0, low: 0, high: 1 };
  const value = hits / games;
  const pull = (Z * Z) / games;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = (Z * Math.sqrt((value * (1 - value) + pull / 4) / games)) / (1 + pull);
  return { value, low: hits === 0 ? 0 : centre - reach, high: hits === games ? 1 : centre + reach };
}

/** The mean of some values, from their total and the total of their squares. One value has no spread to go by. */
export function meanOf(total: number, squares: number, values: number): Estimate {
  const value = total / Math.max(1, values);
  if (values < 2) return { value, low: value, high: value };
  const variance = Math.max(0, squares - total * value) / (values - 1);
  const reach = studentsT(values - 1) * Math.sqrt(variance / values);
  return { value, low: value - reach, high: value + reach };
}

/** Of a figure whose standard error is known. */
export function normalEstimate(value: number, error: number): Estimate {
  return { value, low: value - Z * error, high: value + Z * error };
}

/** After minus before, for shares of unrelated games. The interval is Newcombe's, from the two of Wilson. */
export function gapBetween(before: Estimate, after: Estimate): Estimate {
  const value = after.value - before.value;
  return {
    value,
    low: value - Math.hypot(after.value - after.low, before.high - before.value),
    high: value + Math.hypot(after.high - after.value, before.value - before.low),
  };
}

/** Widens an interval so that, of so many, all hold together 95 times in 100. That is Bonferroni's correction. */
export function amongMany(estimate: Estimate, intervals: number): Estimate {
  if (intervals < 2) return estimate;
  // Hastings' approximation of the normal quantile is within 0.003.
  const root = Math.sqrt(-2 * Math.log(0.025 / intervals));
  const stretch = (root - (2.30753 + 0.27061 * root) / (1 + 0.99229 * root + 0.04481 * root ** 2)) / Z;
  const { value, low, high } = estimate;
  return { value, low: value - stretch * (value - low), high: value + stretch * (high - value) };
}

const T_OF_FEW = [12.7062, 4.3027, 3.1824, 2.7764];

/** What takes the place of Z when the spread is itself estimated. Past the table, Fisher's expansion is within 0.2%. */
function studentsT(freedom: number): number {
  return T_OF_FEW[freedom - 1] ?? Z + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.5558 / freedom ** 3;
}
