// Tune for me: finds the smallest edits that bring a scenario to a win rate, and confirms them on fresh seeds.
import type { BotSeating } from '../../bots/bots';
import { MAX_SEED } from '../../core/random';
import type { Shift } from '../crew';
import { type Estimate, shareOf } from '../intervals';
import { type Edit, isPlayable, withEdits } from './edits';
import { type Memory, PlanPlayer } from './plan-player';
import { differsFrom, keyOf, laddersOf, type Plan, sizeOf } from './plans';
import { Scales, winsIn } from './scales';
import { Search, sortedBy } from './search';
import type { Lever, Subject } from './tunable';

/** For the win rate before, and for that of each proposal. */
export const MEASURING_GAMES = 2000;
/** About what a search takes. Past this, it looks for no further alternatives. */
export const USUAL_GAMES = 24_000;
const MOST_PROPOSALS = 3;
const MOST_COMBINED = 4;

/** Three points, but two or one near either end, where a point is a large part of the games that go the other way. */
export function toleranceFor(target: number): number {
  return Math.ceil(6 * Math.sqrt(target * (1 - target))) / 100;
}

export interface Wish extends Subject {
  bots: BotSeating;
  /** The first seat's win rate, from 0 to 1. */
  target: number;
  /** Those of the subject's levers that may change. */
  levers: readonly Lever[];
  /** Spares the games that earlier wishes played, and takes in those of this one. */
  memory?: Memory;
}

export interface Proposal {
  edits: readonly Edit[];
  /** From games that the search never saw. */
  winRate: Estimate;
}

export interface Tuning {
  /**
   * `met`: no edit is needed. `reached`: every proposal is within the tolerance. `out-of-reach`: all that is allowed
   * falls short. `missed`: the target lies within reach, but nothing tried landed on it. With the last two, the one
   * proposal is the nearest, if any is nearer than no edit at all.
   */
  status: 'met' | 'reached' | 'out-of-reach' | 'missed';
  target: number;
  /** A win rate this near the target has reached it. */
  tolerance: number;
  before: Estimate;
  /** The smallest first. */
  proposals: Proposal[];
  freshSeed: number;
  /** In all. */
  games: number;
}

export interface TuningProgress {
  stage: string;
  games: number;
  /** Confirmed so far. */
  proposals: Proposal[];
}

class Tuner {
  private readonly freshSeed: number;
  private readonly tolerance: number;
  private readonly confirmed = new Map<string, Proposal>();
  private stage = 'Measuring the game as it is';
  private readonly player: PlanPlayer;

  constructor(
    private readonly wish: Wish,
    shift: Shift,
    onProgress?: (progress: TuningProgress) => void,
  ) {
    this.freshSeed = (wish.setup.seed + 1) % (MAX_SEED + 1);
    this.tolerance = toleranceFor(wish.target);
    this.player = new PlanPlayer(wish, shift, wish.memory ?? new Map(), () =>
      onProgress?.({ stage: this.stage, games: this.player.games, proposals: this.hits }),
    );
  }

  async run(): Promise<Tuning> {
    const { target, levers } = this.wish;
    const { tolerance } = this;
    const [unedited] = await this.player.play([[]], MEASURING_GAMES);
    const before = shareOf(winsIn(unedited), MEASURING_GAMES);
    const ending = (status: Tuning['status'], proposals: Proposal[] = []): Tuning => ({
      ...{ status, target, tolerance, before, proposals },
      ...{ freshSeed: this.freshSeed, games: this.player.games },
    });
    if (this.isOnTarget(before)) return ending('met');

    const scales = new Scales(unedited, (plans, games) => this.player.play(plans, games));
    const search = new Search(scales, target, tolerance);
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
        (hits.length > 0 && (hits[0].edits.length < edits || this.player.games > USUAL_GAMES));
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
      const [wins] = await this.player.play([edits], MEASURING_GAMES, this.freshSeed);
      this.confirmed.set(keyOf(edits), { edits, winRate: shareOf(winsIn(wins), MEASURING_GAMES) });
    }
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
