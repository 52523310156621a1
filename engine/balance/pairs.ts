// The statistics of two trials that were played on the same seeds.
import type { Estimate } from './intervals';

/** Whole numbers only, so that batches add up to the same in any order and any division. */
export interface Pairs {
  games: number;
  /** Won both before and after. */
  kept: number;
  /** Won only after. */
  gained: number;
  /** Won only before. */
  lost: number;
}

export const NO_PAIRS: Pairs = { games: 0, kept: 0, gained: 0, lost: 0 };

/** Adds the same games as two trials played them, with 1 for a win, or with the parts of a win that can be shared. */
export function withPairs(pairs: Pairs, before: ArrayLike<number>, after: ArrayLike<number>): Pairs {
  let { kept, gained, lost } = pairs;
  for (let index = 0; index < after.length; index++) {
    const both = Math.min(before[index], after[index]);
    kept += both;
    gained += after[index] - both;
    lost += before[index] - both;
  }
  return { games: pairs.games + after.length, kept, gained, lost };
}

const Z = 1.959964;
const HALVINGS = 40;

/** Whether the pairs would be a surprise, one time in twenty, if this were the true difference. */
function rulesOut({ games, gained, lost }: Pairs, difference: number): boolean {
  const spread = difference * (1 - difference);
  // The likeliest share of lost games, given the difference, is the root of a quadratic.
  const slope = (2 * games - gained + lost) * difference - gained - lost;
  const lostShare = (Math.sqrt(Math.max(0, slope ** 2 + 8 * games * lost * spread)) - slope) / (4 * games);
  return (gained - lost - games * difference) ** 2 > Z * Z * games * (2 * lostShare + spread);
}

/**
 * After minus before, with Tango's score interval. The textbook interval shrinks to nothing when no pair differs, and
 * this one does not.
 */
export function differenceOf(pairs: Pairs): Estimate {
  if (pairs.games === 0) return { value: 0, low: -1, high: 1 };
  const value = (pairs.gained - pairs.lost) / pairs.games;
  const edgeTowards = (limit: number): number => {
    let [inside, outside] = [value, limit];
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (inside + outside) / 2;
      if (rulesOut(pairs, middle)) outside = middle;
      else inside = middle;
    }
    return outside;
  };
  return { value, low: edgeTowards(-1), high: edgeTowards(1) };
}
