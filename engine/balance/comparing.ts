// What an edit did: two trials play the same numbered games, so that most of the luck cancels out.
import { type Change, changesBetween } from './changes';
import { inBatches, type Shift, untilStopped } from './crew';
import type { Estimate } from './intervals';
import { Ledger } from './ledger';
import { NO_PAIRS, type Pairs, withPairs } from './pairs';
import { balancingOf, gameFor, type Trial } from './playing';
import { caveatFor } from './reporting';
import { type Results, winsIn } from './results';
import { movementOf, type RivalComparison, RivalPairs } from './rivals/comparing';

/**
 * `same`: nothing that bears on play differs. `unclear`: the interval includes no difference. `easier` and `harder` are
 * for the first seat. Between rivals, wins have `shifted` if it cannot be said that they are `fairer` or `less-fair`.
 */
export type Verdict = 'easier' | 'harder' | 'fairer' | 'less-fair' | 'shifted' | 'unclear' | 'same';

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
  /** Only for a game between rivals. */
  rivals?: RivalComparison;
}

/** Adds up the games of two versions. */
interface Scales {
  add(before: Results, after: Results): void;
  weigh(): { pairs: Pairs; verdict: Verdict; rivals?: RivalComparison };
}

function firstSeatScales(): Scales {
  let pairs = NO_PAIRS;
  return {
    add: (before, after) => void (pairs = withPairs(pairs, winsIn(before), winsIn(after))),
    weigh() {
      const { low, high } = movementOf(pairs).difference;
      return { pairs, verdict: low > 0 ? 'easier' : high < 0 ? 'harder' : 'unclear' };
    },
  };
}

function scalesFor(trial: Trial): Scales {
  const { rivalry, lengthUnit } = balancingOf(trial);
  if (!rivalry) return firstSeatScales();
  const game = gameFor(trial);
  return new RivalPairs(game.seats, rivalry.sidesOf(game), lengthUnit);
}

function comparisonOf(scales: Scales, changes: Change[], caveat: string): Comparison {
  const { pairs, ...judgement } = scales.weigh();
  const comparison = { ...pairs, caveat, changes, ...movementOf(pairs), ...judgement };
  if (changes.length > 0) return comparison;
  return { ...comparison, difference: { value: 0, low: 0, high: 0 }, verdict: 'same' };
}

/** A game has no counterpart in a version with other seats. */
export function haveSameSeats(before: Trial, after: Trial): boolean {
  return Object.keys(before.bots).join() === Object.keys(after.bots).join();
}

/**
 * Takes two trials with the same seats, seed and bots. After a stop it gives the games played so far, or null if there are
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
  const scales = scalesFor(after);
  scales.add(knownBefore.subarray(0, start), knownAfter.subarray(0, start));
  const tell = (): void => onProgress?.(comparisonOf(scales, changes, caveat));
  if (start > 0) tell();

  const work = inBatches(games - start, shift, async (from, to) => {
    const range = { first: start + from, end: start + to };
    const earlier = await ledger.results({ trial: before, ...range }, shift);
    scales.add(earlier, await ledger.results({ trial: after, ...range }, shift));
    tell();
  });
  await untilStopped(shift, work);
  const comparison = comparisonOf(scales, changes, caveat);
  return comparison.games > 0 ? comparison : null;
}
