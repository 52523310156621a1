// Weighs plans by playing them. All play the same numbered games.
import { NO_PAIRS, type Pairs, withPairs } from '../pairs';
import { keyOf, type Plan } from './plans';
import { totalOf } from './sides';

export class Scales {
  /** The win rate without any edit. */
  readonly start: number;
  private readonly weighed = new Map<string, { plan: Plan; pairs: Pairs }>();

  /** `unedited` has the wins of the episode as it is, in at least as many games as any plan will get. */
  constructor(
    private readonly unedited: Float64Array,
    private readonly play: (plans: readonly Plan[], games: number) => Promise<Float64Array[]>,
  ) {
    this.start = totalOf(unedited) / unedited.length;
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
    const wins = await this.play(due, games);
    for (const [index, plan] of due.entries())
      this.weighed.set(keyOf(plan), { plan, pairs: withPairs(NO_PAIRS, this.unedited, wins[index]) });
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
