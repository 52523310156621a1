// Tune for me: finds the smallest edits that bring a scenario to a win rate, and confirms them on fresh seeds.
import type { BotSeating } from '../../bots/bots';
import { MAX_SEED } from '../../core/random';
import type { Shift } from '../crew';
import { type Estimate, gapBetween, shareOf } from '../intervals';
import type { Results } from '../results';
import { type Edit, isPlayable, withEdits } from './edits';
import { type Effort, effortFor, toleranceFor } from './effort';
import { type Memory, PlanPlayer } from './plan-player';
import { differsFrom, keyOf, laddersOf, type Plan, sizeOf } from './plans';
import { Scales } from './scales';
import { Search, sortedBy } from './search';
import { creditsFor, sidesToTune, type TunedSide, winRateOf } from './sides';
import type { Lever, Subject } from './tunable';

const MOST_PROPOSALS = 3;
const MOST_COMBINED = 4;

export interface Wish extends Subject {
  bots: BotSeating;
  /** The id of one of `sidesToTune`. By default, the first. */
  side?: string;
  /** That side's win rate, from 0 to 1. */
  target: number;
  /** Those of the subject's levers that may change. */
  levers: readonly Lever[];
  /** Spares the games that earlier wishes played, and takes in those of this one. */
  memory?: Memory;
  /** By default, what suits the game's pace. */
  effort?: Effort;
}

export interface Proposal {
  edits: readonly Edit[];
  /** From games that the search never saw. */
  winRate: Estimate;
  /** Its win rate minus the one before. */
  difference: Estimate;
  /** Between rivals, every side's share of those games. */
  sides?: { id: string; name: string; wins: Estimate }[];
  /** Between rivals, the games that no side won alone. Ties make any game look fair. */
  shared?: Estimate;
}

export interface Tuning {
  /**
   * `met`: no edit is needed. `reached`: every proposal is within the tolerance. `out-of-reach`: all that is allowed
   * falls short. `missed`: the target lies within reach, but nothing tried landed on it. With the last two, the one
   * proposal is the nearest, if any is nearer than no edit at all.
   */
  status: 'met' | 'reached' | 'out-of-reach' | 'missed';
  side: Pick<TunedSide, 'id' | 'name' | 'equal'>;
  target: number;
  /** A win rate this near the target has reached it. */
  tolerance: number;
  before: Estimate;
  /** The smallest first. */
  proposals: Proposal[];
  freshSeed: number;
  /** Behind `before`, and behind each proposal's figures. */
  measuredGames: number;
  /** In all. */
  games: number;
}

export interface TuningProgress {
  stage: string;
  games: number;
  /** Those of the games that were not remembered, and so took time. */
  played: number;
  /** Confirmed so far. */
  proposals: Proposal[];
}

class Tuner {
  private readonly freshSeed: number;
  private readonly effort: Effort;
  private readonly tolerance: number;
  private readonly sides: TunedSide[];
  private readonly side: TunedSide;
  private readonly confirmed = new Map<string, Proposal>();
  private unedited: Results = new Int32Array();
  private stage = 'Measuring the game as it is';
  private readonly player: PlanPlayer;

  constructor(
    private readonly wish: Wish,
    shift: Shift,
    onProgress?: (progress: TuningProgress) => void,
  ) {
    this.freshSeed = (wish.setup.seed + 1) % (MAX_SEED + 1);
    this.effort = wish.effort ?? effortFor(wish.episode);
    this.tolerance = toleranceFor(wish.target, this.effort);
    this.sides = sidesToTune(wish);
    this.side = this.sides.find(({ id }) => id === wish.side) ?? this.sides[0];
    this.player = new PlanPlayer(wish, shift, wish.memory ?? new Map(), () => {
      const { games, played } = this.player;
      onProgress?.({ stage: this.stage, games, played, proposals: this.hits });
    });
  }

  async run(): Promise<Tuning> {
    const { target, levers } = this.wish;
    const { tolerance, effort, side, freshSeed } = this;
    const { id, name, equal } = side;
    [this.unedited] = await this.player.play([[]], effort.measuring);
    const before = winRateOf(side, this.unedited);
    const ending = (status: Tuning['status'], proposals: Proposal[] = []): Tuning => ({
      ...{ status, side: { id, name, equal }, target, tolerance, before, proposals },
      ...{ freshSeed, measuredGames: effort.measuring, games: this.player.games },
    });
    if (this.isOnTarget(before)) return ending('met');

    const scales = new Scales(creditsFor(side, this.unedited), async (plans, games) =>
      (await this.player.play(plans, games)).map((results) => creditsFor(side, results)),
    );
    const search = new Search(scales, target, tolerance, effort);
    const ladders = laddersOf(levers, search.direction);
    if (ladders.length === 0) return ending('out-of-reach');
    this.stage = 'Trying each number';
    const ranked = await search.screen(ladders);
    const canReach = await search.canReach(ranked);
    if (canReach) await this.combineFew(search, await search.climb(ranked));

    if (this.hits.length === 0) {
      this.stage = 'Trying many edits together';
      await this.confirmEach(await search.race(await search.marchOn(ranked)));
    }
    const nearest = this.hits.length === 0 && search.nearest();
    if (nearest) await this.confirmEach([nearest]);
    if (this.hits.length > 0) return ending('reached', this.hits);

    const [best] = sortedBy([...this.confirmed.values()], ({ winRate }) => this.missOf(winRate));
    const isNearer = best && this.missOf(best.winRate) < this.missOf(before) - tolerance / 2;
    return ending(canReach ? 'missed' : 'out-of-reach', isNearer ? [best] : []);
  }

  private get hits(): Proposal[] {
    const hits = [...this.confirmed.values()].filter(({ winRate }) => this.isOnTarget(winRate));
    return sortedBy(
      sortedBy(hits, ({ edits, winRate }) => sizeOf(edits) + this.missOf(winRate)),
      ({ edits }) => edits.length,
    );
  }

  /** One edit, then two, and so on. An alternative may have one edit more than the best proposal. */
  private async combineFew(search: Search, rungs: Plan[]): Promise<void> {
    let plans = rungs;
    for (let edits = 1; ; edits++) {
      this.stage = 'Racing the promising edits';
      await this.confirmEach(await search.race(plans));
      const { hits } = this;
      const isContent =
        hits.length === MOST_PROPOSALS ||
        (hits.length > 0 && (hits[0].edits.length < edits || this.player.games > this.effort.usual));
      if (isContent || edits === MOST_COMBINED) return;
      this.stage = 'Combining edits';
      plans = await search.combine(plans, rungs, (plan) => this.isNewIdea(plan));
    }
  }

  private async confirmEach(plans: readonly Plan[]): Promise<void> {
    for (const edits of plans) {
      if (this.hits.length === MOST_PROPOSALS) return;
      if (this.confirmed.has(keyOf(edits)) || !this.isNewIdea(edits) || !this.isValid(edits)) continue;
      this.stage = 'Confirming on fresh seeds';
      const [results] = await this.player.play([edits], this.effort.measuring, this.freshSeed);
      this.confirmed.set(keyOf(edits), this.proposalOf(edits, results));
    }
  }

  private proposalOf(edits: Plan, results: Results): Proposal {
    const winRate = winRateOf(this.side, results);
    const proposal = { edits, winRate, difference: gapBetween(winRateOf(this.side, this.unedited), winRate) };
    if (this.side.equal === undefined) return proposal;
    const sides = this.sides.filter(({ isRole }) => !isRole);
    const ties = results.filter((result) => sides.every((side) => side.creditIn(result) < 1));
    return {
      ...proposal,
      shared: shareOf(ties.length, results.length),
      sides: sides.map((side) => ({ id: side.id, name: side.name, wins: winRateOf(side, results) })),
    };
  }

  private isNewIdea(plan: Plan): boolean {
    return this.hits.every(({ edits }) => differsFrom(plan, edits));
  }

  /** A game's levers should never break an episode. This makes sure. */
  private isValid(plan: Plan): boolean {
    return isPlayable(withEdits(this.wish.episode, plan), this.wish.library);
  }

  private missOf({ value }: Estimate): number {
    return Math.abs(value - this.wish.target);
  }

  private isOnTarget(rate: Estimate): boolean {
    return this.missOf(rate) < this.tolerance + 1e-9;
  }
}

/** The same wish gives the same result with any crew. Throws `Stopped` after a stop. */
export function tune(
  wish: Wish,
  shift: Shift,
  onProgress?: (progress: TuningProgress) => void,
): Promise<Tuning> {
  return new Tuner(wish, shift, onProgress).run();
}
