// What one character could do with the action points at hand, and what each plan gains for a point.
import type { Aim, DeedName } from '../../actions';
import { NONE } from '../../rooms/board';
import { isWounded } from '../../rules/tokens';
import type { Token } from '../../state';
import { grailPointsOn } from '../ambitions';
import type { Figure, Outlook } from '../outlook';
import type { Perils, Risk } from '../perils';
import { FATAL } from '../ways/gaits';
import { EXIT, Reach, type Stride } from '../ways/reach';
import { treadsFor } from './footing';

/** A plan that needs another turn may never be finished. */
const DOUBT = 0.7;
const PENTACLE = 0.45;

export interface Act {
  readonly deed: DeedName;
  /** The object that it is done with. */
  readonly source?: Token;
  readonly aim?: Aim;
}

/** What a plan is for: to stand somewhere, to pick something up there, or to do a deed there. */
export type Errand = { kind: 'go' } | { kind: 'fetch'; item: Token } | ({ kind: 'deed' } & Act);

export interface Plan {
  readonly figure: Figure;
  readonly errand: Errand;
  readonly cell: number;
  readonly points: number;
  readonly gain: number;
  /** Its gain for each action point, by which plans are ranked. */
  readonly rate: number;
  /** What it begins with, and if that is a move, its steps. */
  readonly opening: Act;
  readonly path: readonly number[];
}

export interface Brief {
  /** The action points that it has, counting one for a move that has begun. */
  readonly points: number;
  /** How many it looks ahead. Beyond its own, it also thinks of what is seldom worth the thought. */
  readonly horizon: number;
  /** The move that comes first. */
  readonly stride?: Omit<Stride, 'treads'> & { winged: boolean; from: number };
  /** What it must do better than. By default, staying where it is. */
  readonly baseline?: number;
}

/** A character whose best plan gains less for a point looks further ahead. In a game that drags on, all do. */
export const idleRateOf = ({ care }: Outlook): number => (care > 1 / 2 ? 0.015 : Infinity);

const GO: Errand = { kind: 'go' };

export class Planner {
  /** The best for each deed that a plan can begin with. */
  readonly plans: Plan[] = [];
  /** By action points: the most that exactly so many gain. */
  readonly gains: number[];
  readonly reach: Reach;
  readonly treads: readonly number[];
  readonly baseline: number;
  readonly isCharmed: boolean;
  private readonly risk: Risk;

  constructor(
    readonly outlook: Outlook,
    readonly perils: Perils,
    readonly figure: Figure,
    readonly brief: Brief,
  ) {
    const { token, chart } = figure;
    const { stride, horizon, points } = brief;
    this.isCharmed = token.owner !== outlook.seat;
    this.risk = this.isCharmed || isWounded(token) ? () => 0 : perils.riskFor(figure);
    this.treads = treadsFor(outlook, figure, false);
    const ground = {
      atlas: outlook.atlas,
      chart,
      mayJump: !this.isCharmed,
      treads: this.treads,
      isTaken: (cell: number) => outlook.figures.some((other) => other.token.at === cell && other !== figure),
      road: horizon > points ? null : figure.road,
    };
    const first = stride && {
      left: stride.left,
      steps: stride.steps,
      treads: stride.winged ? treadsFor(outlook, figure, true) : this.treads,
    };
    this.reach = new Reach(ground, token.at, isWounded(token) ? 0 : horizon, first);
    this.baseline = brief.baseline ?? this.valueAt(stride?.from ?? token.at);
    this.gains = Array<number>(points + 1).fill(0);
  }

  /** What it is worth to have the character on a cell when the turn ends. */
  valueAt(cell: number, dealtWith?: Figure): number {
    return this.promiseAt(cell) - (this.treads[cell] >= FATAL ? 0 : this.risk(cell, dealtWith));
  }

  /** Whether a deed could be done on a cell within the horizon. */
  canActAt(cell: number): boolean {
    return this.reach.points[cell] < this.brief.horizon && this.treads[cell] < FATAL;
  }

  /** For each number of points, the best cell to go to. */
  offerStops(): void {
    const { stops, points } = this.reach;
    const from = this.brief.stride?.from ?? this.reach.start;
    for (let index = 0; index < stops.length;) {
      let [best, most] = [NONE, -Infinity];
      for (const paid = points[stops[index]]; points[stops[index]] === paid; index++) {
        const cell = stops[index];
        // Whoever stops on something picks it up, which is a plan of its own.
        if (cell === from || this.promiseAt(cell) <= most || this.isLittered(cell)) continue;
        const value = this.valueAt(cell);
        if (value > most) [best, most] = [cell, value];
      }
      if (best !== NONE) this.offer(best, points[best], most, GO);
    }
  }

  /** `gain` is what the deed itself brings. */
  offerDeed(cell: number, act: Act, gain: number, dealtWith?: Figure, points = 1): void {
    const value = this.valueAt(cell, dealtWith) + gain;
    this.offer(cell, this.reach.points[cell] + points, value, {
      kind: 'deed',
      deed: act.deed,
      source: act.source,
      aim: act.aim,
    });
  }

  offerFetch(item: Token, gain: number): void {
    const { reach } = this;
    const points = reach.pointsTo(item.at);
    if (points === 0) return;
    this.offer(item.at, points, this.valueAt(item.at) + gain, { kind: 'fetch', item });
  }

  private offer(cell: number, points: number, value: number, errand: Errand): void {
    const { reach, brief, plans, figure } = this;
    const whole = value - this.baseline;
    const gain = points <= brief.points ? whole : Math.min(whole, DOUBT * whole);
    if (points <= brief.points) this.gains[points] = Math.max(this.gains[points], gain);
    const rate = gain > 0 ? gain / points : gain;
    const isHere = reach.points[cell] === 0 && errand.kind === 'deed';
    const { opening, path } = isHere ? { opening: errand, path: [] } : this.openingTo(cell);
    const rival = plans.findIndex((plan) => isSameDeed(plan.opening, opening));
    if (rival >= 0 && plans[rival].rate >= rate) return;
    if (points > 1 && gain > 0 && !this.isSteady(cell, points, gain)) return;
    plans[rival < 0 ? plans.length : rival] = { figure, errand, cell, points, gain, rate, opening, path };
  }

  private isLittered(cell: number): boolean {
    const { outlook, figure } = this;
    const { index } = figure.token;
    if (!figure.kit.hasFreeHand || this.treads[cell] === EXIT) return false;
    return outlook.state.tokens.some(
      (token) => token.at === cell && token.index !== index && token.holder !== index,
    );
  }

  /** A bot plans afresh at each stop. It does not set out on a way from which it would then turn back. */
  private isSteady(goal: number, points: number, gain: number): boolean {
    const { reach, brief, outlook } = this;
    const isFar = brief.horizon > brief.points;
    for (let paid = 1; paid < points; paid++) {
      const setback = this.baseline - this.valueAt(reach.stopAfter(goal, paid));
      if (setback * (points - paid - 1) >= gain || (isFar && setback >= idleRateOf(outlook))) return false;
    }
    return true;
  }

  private openingTo(goal: number): { opening: Act; path: number[] } {
    const { means, cell, path } = this.reach.openingTo(goal);
    if (means === 'move') return { opening: { deed: means }, path };
    const { kit, load } = this.figure;
    const wanted = (deed: DeedName): boolean =>
      deed === means || (means === 'lockpick' && deed === 'break-gate');
    const power = kit.powers.find(({ deed }) => wanted(deed));
    return {
      opening: { deed: power?.deed ?? means, source: power && load[power.source], aim: { cell } },
      path: [],
    };
  }

  /** The value of a cell, if no enemy struck. */
  private promiseAt(cell: number): number {
    const { outlook, figure } = this;
    const { token, kit, ambition } = figure;
    const tread = this.treads[cell];
    if (tread === FATAL) return outlook.defeatOf(figure, cell, true) + outlook.valueOf(figure, cell);
    if (tread === EXIT) {
      if (ambition.kind !== 'escape') return 0;
      const line = outlook.table.board.lineAt[cell];
      const left = Number(outlook.atlas.dungeon.terrain[token.at] === 'pentacle');
      const victory = outlook.gainOf(kit.prize - left) - (kit.prize - left);
      if (!kit.hasGrail) return ambition.prize + victory;
      const points = outlook.gainOf(grailPointsOn(outlook, token.owner, kit, line));
      return Math.max(points, figure.worthAt(cell));
    }
    const value = outlook.valueOf(figure, cell);
    if (this.isCharmed) return value;
    const isOnPentacle = outlook.atlas.dungeon.terrain[cell] === 'pentacle';
    const post = (this.perils.posts.get(cell) ?? 0) + outlook.leverageAt(cell);
    return value + post + (isOnPentacle ? this.pentacleAt(cell) : 0);
  }

  private pentacleAt(cell: number): number {
    const { outlook, figure } = this;
    const { table, atlas } = outlook;
    const { placeAt } = table.board;
    const others = outlook.figures.filter(
      ({ token }) =>
        token !== figure.token &&
        !isWounded(token) &&
        placeAt[token.at] === placeAt[cell] &&
        atlas.dungeon.terrain[token.at] === 'pentacle',
    );
    if (table.rules.runners || others.some(({ token }) => token.owner === outlook.seat)) return 0;
    const isHeld = outlook.state.pentacles.some(({ seat }) => seat === outlook.seat);
    const wins = others.length === 0 && (isHeld ? outlook.state.decisive : outlook.gainOf(1) > 1);
    return wins ? 2 : PENTACLE * outlook.care;
  }
}

export function isSameDeed(a: Act, b: Act): boolean {
  return a.deed === b.deed && a.source?.index === b.source?.index;
}
