// The steps of the search for small edits that reach a win rate. Weak candidates get few games, and good ones more.
import type { Edit } from './edits';
import type { Effort } from './effort';
import { keyOf, type Ladder, type Plan, sizeOf } from './plans';
import type { Scales } from './scales';

/** One edit whose effect was misjudged should not spoil every combination. */
const COMBINATIONS_PER_EDIT = 4;

/** A stable sort, lowest first. */
export function sortedBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: measure(item) }))
    .sort((a, b) => a.value - b.value)
    .map(({ item }) => item);
}

function logOdds(rate: number): number {
  const held = Math.min(0.99, Math.max(0.01, rate));
  return Math.log(held / (1 - held));
}

const topOf = (ladder: Ladder): Plan => ladder.slice(-1);

export class Search {
  /** +1 if the win rate is to rise, and −1 if it is to fall. */
  readonly direction: number;

  constructor(
    private readonly scales: Scales,
    private readonly target: number,
    private readonly tolerance: number,
    private readonly effort: Effort,
  ) {
    this.direction = Math.sign(target - scales.start);
  }

  /** Ranks the ladders, strongest first. Each is tried at its top, where an effect shows in the fewest games. */
  async screen(ladders: readonly Ladder[]): Promise<Ladder[]> {
    const rank = async (some: readonly Ladder[], games: number): Promise<Ladder[]> => {
      await this.scales.weigh(some.map(topOf), games);
      return sortedBy(some, (ladder) => this.shortfallOf(topOf(ladder)));
    };
    const { screening, shortlist } = this.effort;
    const share = Math.floor(screening.games / ladders.length);
    const games = Math.min(screening.most, Math.max(screening.least, share));
    const first = await rank(ladders, games);
    const kept = Math.max(shortlist, Math.ceil(ladders.length / 4));
    const ranked = [...(await rank(first.slice(0, kept), 3 * games)), ...first.slice(kept)];
    return ranked.filter(
      ([{ lever }], index) => ranked.findIndex(([each]) => each.lever === lever) === index,
    );
  }

  /** Single edits: each of the strongest ladders is climbed until it passes the target. */
  async climb(ranked: readonly Ladder[]): Promise<Plan[]> {
    const rungs: Plan[] = [];
    let climbing = ranked.slice(0, this.effort.shortlist);
    for (let height = 0; climbing.length > 0; height++) {
      const plans = climbing.map((ladder) => [ladder[height]]);
      await this.scales.weigh(plans, this.effort.glance);
      rungs.push(...plans);
      climbing = climbing.filter(
        (ladder, index) => height + 1 < ladder.length && this.shortfallOf(plans[index]) > -this.tolerance,
      );
    }
    return rungs;
  }

  /** Plans with one edit more. Effects roughly add up in log odds, which says which few are worth playing. */
  async combine(plans: Plan[], rungs: Plan[], isWanted: (plan: Plan) => boolean): Promise<Plan[]> {
    const { scales } = this;
    const isPartWay = (plan: Plan): boolean =>
      this.shortfallOf(plan) > 0 && this.direction * (scales.rateOf(plan) - scales.start) > 0;
    const forecasts = new Map<string, { plan: Plan; cost: number }>();
    for (const base of plans.filter(isPartWay)) {
      for (const rung of rungs.filter(isPartWay)) {
        const plan = [...base, ...rung];
        if (base.some(({ lever }) => lever === rung[0].lever) || !isWanted(plan)) continue;
        const odds = logOdds(scales.rateOf(base)) + logOdds(scales.rateOf(rung)) - logOdds(scales.start);
        forecasts.set(keyOf(plan), { plan, cost: this.costOf(plan, 1 / (1 + Math.exp(-odds))) });
      }
    }
    const chosen: Plan[] = [];
    const hasRoom = (edit: Edit): boolean =>
      chosen.filter((plan) => plan.includes(edit)).length < COMBINATIONS_PER_EDIT;
    for (const { plan } of sortedBy([...forecasts.values()], ({ cost }) => cost))
      if (chosen.length < this.effort.combinations && plan.every(hasRoom)) chosen.push(plan);
    await scales.weigh(chosen, this.effort.glance);
    return chosen;
  }

  /** Plays on with the plans that may be on target. Gives those that still seem so, the best first. */
  async race(plans: readonly Plan[]): Promise<Plan[]> {
    const { scales } = this;
    const within = (doubts: number, some: readonly Plan[]): Plan[] =>
      sortedBy(
        some.filter((plan) => this.missOf(plan) <= this.tolerance + doubts * scales.doubtOf(plan)),
        (plan) => this.costOf(plan, scales.rateOf(plan)),
      );
    const { runners, look, study } = this.effort;
    await scales.weigh(within(1.5, plans).slice(0, runners), look);
    await scales.weigh(within(1.5, plans).slice(0, runners / 2), study);
    const finishers = plans.filter((plan) => scales.gamesOf(plan) >= study);
    return within(0.5, finishers);
  }

  /** Whether all the ladders at their tops, or any one of them, get as far as the target. */
  async canReach(ranked: readonly Ladder[]): Promise<boolean> {
    const boldest = [ranked.flatMap(topOf), topOf(ranked[0])];
    await this.scales.weigh(boldest, this.effort.look);
    return boldest.some((plan) => this.shortfallOf(plan) <= this.tolerance + 2 * this.scales.doubtOf(plan));
  }

  /**
   * For a target that a few edits do not reach: takes the ladders rung by rung in their order, and finds by halving
   * where that comes to the target, or as near as it ever does.
   */
  async marchOn(ranked: readonly Ladder[]): Promise<Plan[]> {
    const rungs = ranked.flat();
    const upTo = (end: number): Plan => [
      ...new Map(rungs.slice(0, end).map((edit) => [edit.lever, edit])).values(),
    ];
    const shortfallAt = async (end: number): Promise<number> => {
      await this.scales.weigh([upTo(end)], this.effort.study);
      return this.shortfallOf(upTo(end));
    };
    const enough = Math.max(0, (await shortfallAt(rungs.length)) + this.tolerance / 3);
    let [short, far] = [0, rungs.length];
    while (far - short > 1) {
      const middle = Math.floor((short + far) / 2);
      if ((await shortfallAt(middle)) <= enough) far = middle;
      else short = middle;
    }
    return [short, far].filter((end) => end > 0).map(upTo);
  }

  /** Of all the plans that were weighed with any care. An edit more must bring it a quarter of a point nearer. */
  nearest(): Plan | undefined {
    const known = this.scales.plans.filter((plan) => this.scales.gamesOf(plan) >= this.effort.look);
    return sortedBy(known, (plan) => this.missOf(plan) + (plan.length + sizeOf(plan) / 10) / 400).at(0);
  }

  /** Below zero once a plan has passed the target. */
  private shortfallOf(plan: Plan): number {
    return this.direction * (this.target - this.scales.rateOf(plan));
  }

  private missOf(plan: Plan): number {
    return Math.abs(this.shortfallOf(plan));
  }

  /** Near the target, the smaller plan is better. Far from it, only getting nearer counts. */
  private costOf(plan: Plan, rate: number): number {
    const miss = Math.abs(rate - this.target) / this.tolerance;
    return sizeOf(plan) + miss + 10 * Math.max(0, miss - 2);
  }
}
