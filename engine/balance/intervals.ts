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
