// What an edit did: two trials play the same numbered games, so that most of the luck cancels out.
import { type Change, changesBetween } from './changes';
import { inBatches, type Shift, untilStopped } from './crew';
import { type Estimate, shareOf } from './intervals';
import { Ledger } from './ledger';
import { differenceOf, NO_PAIRS, type Pairs, withPairs } from './pairs';
import type { Trial } from './playing';
import { caveatFor } from './reporting';

/** For the first seat. `same`: nothing that bears on play differs. `unclear`: the interval includes no difference. */
export type Verdict = 'easier' | 'harder' | 'unclear' | 'same';

export interface Comparison {
  /** Played by each of the two. */
  games: number;
  caveat: string;
  changes: Change[];
  /** The win rates. */
  before: Estimate;
  after: Estimate;
  /** After minus before. */
  difference: Estimate;
  /** Games that were won both times, only after, and only before. */
  kept: number;
  gained: number;
  lost: number;
  verdict: Verdict;
}

function comparisonOf(pairs: Pairs, changes: Change[], caveat: string): Comparison {
  const { games, kept, gained, lost } = pairs;
  const isSame = changes.length === 0;
  const difference = isSame ? { value: 0, low: 0, high: 0 } : differenceOf(pairs);
  return {
    ...pairs,
    caveat,
    changes,
    before: shareOf(kept + lost, games),
    after: shareOf(kept + gained, games),
    difference,
    verdict: isSame ? 'same' : difference.low > 0 ? 'easier' : difference.high < 0 ? 'harder' : 'unclear',
  };
}

/**
 * Takes two trials with the same seed and bots. After a stop it gives the games played so far, or null if there are
 * none. With the ledger of an earlier comparison, it starts from what that one played.
 */
export async function compare(
  [before, after]: readonly [Trial, Trial],
  games: number,
  shift: Shift,
  onProgress?: (soFar: Comparison) => void,
  ledger = new Ledger(),
): Promise<Comparison | null> {
  const [changes, caveat] = [changesBetween(before, after), caveatFor(after.bots)];
  const [knownBefore, knownAfter] = [ledger.known(before), ledger.known(after)];
  const start = Math.min(games, knownBefore.length, knownAfter.length);
  let pairs = withPairs(NO_PAIRS, knownBefore, knownAfter.subarray(0, start));
  const tell = (): void => onProgress?.(comparisonOf(pairs, changes, caveat));
  if (start > 0) tell();

  const work = inBatches(games - start, shift, async (from, to) => {
    const range = { first: start + from, end: start + to };
    const winsBefore = await ledger.wins({ trial: before, ...range }, shift);
    const winsAfter = await ledger.wins({ trial: after, ...range }, shift);
    pairs = withPairs(pairs, winsBefore, winsAfter);
    tell();
  });
  await untilStopped(shift, work);
  return pairs.games > 0 ? comparisonOf(pairs, changes, caveat) : null;
}
