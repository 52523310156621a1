// What an edit did: two trials play the same numbered games, so that most of the luck cancels out.
import { percent, signed } from '../core/words';
import { inBatches, type Shift } from './crew';
import { type Estimate, shareOf } from './intervals';
import { differenceOf, NO_PAIRS, type Pairs, withPairs } from './pairs';
import type { Trial } from './playing';

/** For the first seat. */
export type Verdict = 'easier' | 'harder' | 'too close to tell';

export interface Comparison {
  /** Played by each of the two. */
  games: number;
  /** The win rates. */
  before: Estimate;
  after: Estimate;
  /** After minus before. */
  difference: Estimate;
  /** Games that were won only after, and only before. */
  gained: number;
  lost: number;
  verdict: Verdict;
}

export function comparisonOf(pairs: Pairs): Comparison {
  const { games, kept, gained, lost } = pairs;
  const difference = differenceOf(pairs);
  return {
    games,
    before: shareOf(kept + lost, games),
    after: shareOf(kept + gained, games),
    difference,
    gained,
    lost,
    verdict: difference.low > 0 ? 'easier' : difference.high < 0 ? 'harder' : 'too close to tell',
  };
}

/** Both play on the seed of `before`. After a stop, it gives the games played so far. */
export async function compare(
  before: Trial,
  after: Trial,
  games: number,
  shift: Shift,
  onProgress?: (soFar: Comparison) => void,
): Promise<Comparison> {
  const twin = { ...after, setup: { ...after.setup, seed: before.setup.seed } };
  let pairs = NO_PAIRS;
  await inBatches(games, shift, async (first, end) => {
    const winsBefore = await shift.crew.work('wins', { trial: before, first, end });
    const winsAfter = await shift.crew.work('wins', { trial: twin, first, end });
    pairs = withPairs(pairs, winsBefore, winsAfter);
    onProgress?.(comparisonOf(pairs));
  });
  return comparisonOf(pairs);
}

/** How far an interval reaches on its longer side, in whole points, rounded up. */
export function marginOf({ value, low, high }: Estimate): number {
  return Math.ceil(100 * Math.max(value - low, high - value));
}

/** "+7 ± 3", in points. It is the difference of the two rates as they are shown, so that the sum works out. */
export function differenceText({ before, after, difference }: Comparison): string {
  const points = parseInt(percent(after.value)) - parseInt(percent(before.value));
  return `${points === 0 ? 0 : signed(points)} ± ${marginOf(difference)}`;
}
