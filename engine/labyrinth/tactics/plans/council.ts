// The plans of all the characters that a seat commands.
import { pointsFor } from '../../rules/turn';
import { isWounded } from '../../rules/tokens';
import { NOBODY } from '../../state';
import type { Figure, Outlook } from '../outlook';
import { Perils } from '../perils';
import { offerAttacks, offerFetches, offerReveals, offerSearches } from './errands';
import { offerGearWork } from './gear-work';
import { burdenOf } from './loads';
import { type Brief, idleRateOf, type Plan, Planner } from './planner';
import { offerFire, offerPowers, offerRecovery } from './powers';

const FAR_HORIZON = 12;

export class Council {
  private readonly perils: Perils;

  constructor(readonly outlook: Outlook) {
    this.perils = new Perils(outlook);
  }

  /** Within a brief. */
  plan(figure: Figure, brief: Brief, isSketch = false): Planner {
    const { outlook } = this;
    const planner = new Planner(outlook, this.perils, figure, brief);
    const sketch = (other: Figure, rough: Brief): Planner => this.plan(other, rough, true);
    if (brief.horizon === 0) return planner;
    if (isWounded(figure.token)) offerRecovery(planner);
    else if (figure.token.owner === NOBODY) {
      offerAttacks(planner);
      offerFire(planner, sketch);
    } else if (planner.isCharmed) {
      planner.offerStops();
      offerFire(planner, sketch);
    } else {
      planner.offerStops();
      offerFetches(planner);
      offerAttacks(planner);
      offerReveals(planner);
      offerSearches(planner);
      if (isSketch) return planner;
      offerGearWork(planner);
      offerPowers(planner, sketch);
    }
    return planner;
  }

  /** With so many points, and with those of later turns if `mayLookFar` and these find it nothing to do. */
  plansOf(figure: Figure, brief: Omit<Brief, 'horizon'>, mayLookFar = true): Plan[] {
    const near = this.plansWithin(figure, {
      ...brief,
      horizon: brief.points,
    });
    if (!mayLookFar || !this.isIdle(figure, near)) return near;
    return this.plansWithin(figure, { ...brief, horizon: Math.max(FAR_HORIZON, brief.points + 1) });
  }

  /** Those of every character that can act now. The idle look far only if nobody has much to do. */
  allPlans(): Plan[] {
    const { outlook } = this;
    const able = outlook.figures
      .map((figure) => ({ figure, points: pointsFor(outlook, figure.token) }))
      .filter(({ points }) => points > 0);
    const near = able.map(({ figure, points }) => this.plansOf(figure, { points }, false));
    if (near.some((plans) => plans.some(({ rate }) => rate > 2 * idleRateOf(outlook)))) return near.flat();
    return able.flatMap(({ figure, points }, index) =>
      this.isIdle(figure, near[index]) ? this.plansOf(figure, { points }) : near[index],
    );
  }

  /** By action points, up to `most`: what the seat could gain with them, shared out among its characters. */
  gainsUpTo(most: number): number[] {
    const { figures, seat } = this.outlook;
    const totals = Array<number>(most + 1).fill(0);
    for (const figure of figures.filter(({ token }) => token.owner === seat || token.owner === NOBODY)) {
      const { gains } = this.plan(figure, { points: most, horizon: most }, !figure.kit.fires);
      for (let points = most; points > 0; points--)
        for (let own = 1; own <= points; own++)
          totals[points] = Math.max(totals[points], totals[points - own] + gains[own]);
    }
    return totals;
  }

  private isIdle({ token, kit }: Figure, plans: readonly Plan[]): boolean {
    const canRoam = token.owner === this.outlook.seat && !isWounded(token) && kit.gait.speed > 0;
    return canRoam && plans.every(({ rate }) => rate < idleRateOf(this.outlook));
  }

  /** A character that is better off without its load also plans the move that begins by dropping it. */
  private plansWithin(figure: Figure, brief: Brief): Plan[] {
    const { plans, baseline } = this.plan(figure, brief);
    const burden = brief.stride ? undefined : burdenOf(this.outlook, figure);
    if (!burden) return plans;
    const lighter = figure.withLoad(figure.load.filter((held) => held !== burden));
    const stride = { left: figure.kit.gait.speed, steps: 0, winged: false, from: figure.token.at };
    const moves = this.plan(lighter, { ...brief, baseline, stride }, true).plans;
    return [...plans.filter(({ opening }) => opening.deed !== 'move'), ...moves];
  }
}

export function bestOf(plans: readonly Plan[]): Plan | undefined {
  return plans.reduce<Plan | undefined>((a, b) => (a && a.rate >= b.rate ? a : b), undefined);
}
