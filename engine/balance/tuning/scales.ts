// Weighs plans by playing them. All play the same numbered games, and no game is played twice.
import { inBatches, type Shift, Stopped } from '../crew';
import { NO_PAIRS, type Pairs, withPairs } from '../pairs';
import type { Batch, Trial } from '../playing';
import { keyOf, type Plan } from './plans';

/** Plays batches as one queue, so that many small ones keep every worker busy. Throws `Stopped` after a stop. */
export async function playAll(
  batches: readonly Batch[],
  shift: Shift,
  onPlayed: (games: number) => void,
): Promise<Uint8Array[]> {
  const wins = batches.map(({ first, end }) => new Uint8Array(end - first));
  const games = wins.reduce((sum, { length }) => sum + length, 0);
  await inBatches(games, shift, async (from, to) => {
    let offset = 0;
    for (const [index, { trial, first, end }] of batches.entries()) {
      const [low, high] = [Math.max(0, from - offset), Math.min(end - first, to - offset)];
      offset += end - first;
      if (low >= high) continue;
      wins[index].set(await shift.crew.work('wins', { trial, first: first + low, end: first + high }), low);
      onPlayed(high - low);
    }
  });
  if (shift.signal?.aborted) throw new Stopped();
  return wins;
}

export const winsIn = (wins: Uint8Array): number => wins.reduce((sum, won) => sum + won, 0);

export class Scales {
  /** The win rate without any edit. */
  readonly start: number;
  private readonly weighed = new Map<string, { plan: Plan; pairs: Pairs }>();

  /** `unedited` has the wins of the episode as it is, in at least as many games as any plan will get. */
  constructor(
    private readonly unedited: Uint8Array,
    private readonly trialOf: (plan: Plan) => Trial,
    private readonly play: (batches: Batch[]) => Promise<Uint8Array[]>,
  ) {
    this.start = winsIn(unedited) / unedited.length;
  }

  /** All that have been weighed, in the order in which they first were. */
  get plans(): Plan[] {
    return [...this.weighed.values()].map(({ plan }) => plan);
  }

  /** Brings each plan up to a number of games. */
  async weigh(plans: readonly Plan[], games: number): Promise<void> {
    const due = [...new Map(plans.map((plan) => [keyOf(plan), plan])).values()].filter(
      (plan) => this.gamesOf(plan) < games,
    );
    const batches = due.map((plan) => ({ trial: this.trialOf(plan), first: this.gamesOf(plan), end: games }));
    const wins = await this.play(batches);
    for (const [index, plan] of due.entries()) {
      const pairs = withPairs(this.pairsOf(plan), this.unedited.subarray(batches[index].first), wins[index]);
      this.weighed.set(keyOf(plan), { plan, pairs });
    }
  }

  gamesOf(plan: Plan): number {
    return this.pairsOf(plan).games;
  }

  /**
   * The games that were won without the edits, and those that were lost, each count for their true share. So a few
   * lucky seeds mislead less, and an edit that changes no game gets exactly the starting rate.
   */
  rateOf(plan: Plan): number {
    const { games, kept, gained, lost } = this.pairsOf(plan);
    const won = kept + lost;
    const lostShare = won > 0 ? lost / won : 0;
    const gainedShare = won < games ? gained / (games - won) : 0;
    return this.start * (1 - lostShare) + (1 - this.start) * gainedShare;
  }

  /** The standard error of that rate, on the safe side. */
  doubtOf(plan: Plan): number {
    const [games, rate] = [this.gamesOf(plan), this.rateOf(plan)];
    return Math.sqrt((rate * (1 - rate) + 1 / games) / games);
  }

  private pairsOf(plan: Plan): Pairs {
    return this.weighed.get(keyOf(plan))?.pairs ?? NO_PAIRS;
  }
}
