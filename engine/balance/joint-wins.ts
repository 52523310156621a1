// Many variants of a trial play the same numbered games, so that any of them can be set against any other.
import type { Game } from '../core/game';
import { type Estimate, meanOf, shareOf } from './intervals';
import type { Pairs } from './pairs';
import { type Batch, gameFor, newGameFor, playForWins, type Trial } from './playing';

/** Whole numbers only, so that batches add up to the same in any order and any division. */
export interface JointWins {
  games: number;
  /** `both[a][b]` counts the games that the variants a and b both won, so `both[a][a]` is all of a's wins. */
  both: number[][];
}

/** The first variant is the trial as it stands. */
export const PLAIN = 0;
/** A game that is won, or lost, more often than this leaves a change little room to show. */
const FOREGONE = 0.95;

/** How a trial is changed. */
export type Variant = Partial<Pick<Trial, 'setup' | 'headStart'>>;

/** A study has more set-ups than `gameFor` keeps, and every batch needs them all. */
let latest: { key: string; games: Game[] } | undefined;

function gamesOf(trial: Trial, variants: readonly Variant[]): Game[] {
  const key = JSON.stringify([trial, variants]);
  if (latest?.key !== key) {
    const games = variants.map(({ setup }) => (setup ? newGameFor({ ...trial, setup }) : gameFor(trial)));
    latest = { key, games };
  }
  return latest.games;
}

export function playVariants({ trial, first, end, variants }: Batch & { variants: Variant[] }): JointWins {
  const play = (game: Game, index: number): Uint8Array =>
    playForWins({ trial: { ...trial, ...variants[index] }, first, end }, game);
  return jointWinsOf(gamesOf(trial, variants).map(play));
}

/** Takes each variant's games, with 1 for a win. */
export function jointWinsOf(wins: readonly Uint8Array[]): JointWins {
  const shared = (a: Uint8Array, b: Uint8Array): number =>
    a.reduce((sum, won, index) => sum + won * b[index], 0);
  return { games: wins[0].length, both: wins.map((a) => wins.map((b) => shared(a, b))) };
}

export function addJointWins(a: JointWins, b: JointWins): JointWins {
  return {
    games: a.games + b.games,
    both: a.both.map((row, index) => row.map((games, other) => games + b.both[index][other])),
  };
}

export function plainRateOf({ games, both }: JointWins): Estimate {
  return shareOf(both[PLAIN][PLAIN], games);
}

export function isForegone(wins: JointWins): boolean {
  const { value } = plainRateOf(wins);
  return value > FOREGONE || value < 1 - FOREGONE;
}

export function pairsOf({ games, both }: JointWins, before: number, after: number): Pairs {
  const kept = both[before][after];
  return { games, kept, gained: both[after][after] - kept, lost: both[before][before] - kept };
}

export type Term = readonly [variant: number, weight: number];

/**
 * A weighted sum of some variants' win rates. The luck that they share cancels out, so its interval is narrower than
 * their own intervals would suggest.
 */
export function contrastOf({ games, both }: JointWins, terms: readonly Term[]): Estimate {
  let [total, squares] = [0, 0];
  for (const [variant, weight] of terms) {
    total += weight * both[variant][variant];
    for (const [other, otherWeight] of terms) squares += weight * otherWeight * both[variant][other];
  }
  return meanOf(total, squares, games);
}
