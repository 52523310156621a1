import type { Effect, Trigger } from '../../generated/expedition';
import { FACES } from '../actions';
import type { Power } from '../content/unit-cards';
import { type Occasion, pending, type TestPlan } from '../frames';
import { conditionsHold } from '../powers/conditions';
import { amountIn } from '../powers/stats';
import { canPay, isOptional } from '../powers/windows';
import { withoutDie } from '../rules/dice';
import type { Play } from '../rules/play';
import { occasionOf, standingBonus } from '../rules/skill-tests';
import { TEST_DICE } from '../rules/test-totals';
import { cardOf, findUnit, unitInPlay } from '../rules/units';
import type { Unit } from '../state';

export interface Odds {
  /** The chance to pass without spending anything more. */
  plain: number;
  /** The chance with all the champion's energy spent well on rerolls and the boost. Optional powers are left out. */
  withEnergy: number;
}

const meanOver = (value: (face: number) => number): number =>
  FACES.reduce((sum, face) => sum + value(face), 0) / FACES.length;

/**
 * The chance that two dice reach `needed`, given those already rolled and the best use of some energy.
 * With `freeReroll`, a power rolls the lower die of a failing roll again before any energy is spent.
 */
export function chanceToReach(
  needed: number,
  dice: readonly number[],
  energy: number,
  mayBoost: boolean,
  freeReroll = false,
): number {
  const known = new Map<string, number>();
  const best = (a: number, b: number, left: number): number => {
    // The boost is best kept until it is all that is missing.
    if (a + b + Number(mayBoost && left > 0) >= needed) return 1;
    if (left === 0) return 0;
    const kept = Math.max(a, b);
    const key = `${kept} ${left}`;
    if (!known.has(key))
      known.set(
        key,
        meanOver((face) => best(kept, face, left - 1)),
      );
    return known.get(key)!;
  };
  const rolling = (rolled: readonly number[]): number => {
    if (rolled.length < TEST_DICE) return meanOver((face) => rolling([...rolled, face]));
    const [a, b] = rolled;
    return freeReroll && a + b < needed
      ? meanOver((face) => best(Math.max(a, b), face, energy))
      : best(a, b, energy);
  };
  return rolling(dice);
}

export function oddsFor(
  needed: number,
  energy: number,
  dice: readonly number[] = [],
  mayBoost = true,
  freeReroll = false,
): Odds {
  return {
    plain: chanceToReach(needed, dice, 0, false, freeReroll),
    withEnergy: chanceToReach(needed, dice, energy, mayBoost, freeReroll),
  };
}

/** The effects that a unit's automatic powers with one trigger would have, as things stand. */
export function automaticEffects(
  play: Play,
  unit: Unit | undefined,
  trigger: Trigger,
  occasion: Occasion,
): Effect[] {
  if (!unit) return [];
  return unit.powers
    .map((index) => cardOf(play, unit).powers[index])
    .filter((power) => power.trigger === trigger && !isOptional(play, unit, power))
    .filter((power) => canPay(unit, power) && conditionsHold(play, unit, power, occasion))
    .flatMap((power) => power.effects);
}

/** What both sides' automatic powers will do once the dice are down. */
function afterRoll(play: Play, champion: Unit, plan: TestPlan): { bonus: number; freeReroll: boolean } {
  const effects = [
    ...automaticEffects(play, unitInPlay(play, plan.enemy), 'test', { other: champion.id, test: plan.kind }),
    ...automaticEffects(play, champion, 'test', occasionOf(plan)),
  ];
  return {
    bonus: amountIn(effects, 'test-bonus'),
    freeReroll: effects.some(({ type }) => type === 'reroll-test'),
  };
}

export interface Forecast extends Odds {
  rating: number;
  bonus: number;
}

/** The odds of a test that has not begun. */
export function forecast(play: Play, plan: TestPlan): Forecast {
  const champion = findUnit(play.state, plan.unit)!;
  const enemy = unitInPlay(play, plan.enemy);
  const [attacker, other] = plan.kind === 'attack' ? [champion, plan.enemy] : [enemy, champion.id];
  const onAttacking = automaticEffects(play, attacker, 'attacking', { other, test: null });
  const toCome = afterRoll(play, champion, plan);
  const rating = plan.rating + (attacker === enemy ? amountIn(onAttacking, 'rating') : 0);
  const bonus =
    standingBonus(play, champion, plan) +
    (attacker === champion ? amountIn(onAttacking, 'skill') : 0) +
    amountIn(onAttacking, 'test-bonus') +
    toCome.bonus;
  return { rating, bonus, ...oddsFor(rating - bonus, champion.energy, [], true, toCome.freeReroll) };
}

export interface TestOutlook {
  /** As things stand. */
  odds: Odds;
  /** After paying for a reroll of a die with this value. */
  afterReroll(value: number): Odds;
  afterBoost(): Odds;
  /** After paying for one of the champion's powers. Null if it does nothing to the dice or the total. */
  afterPower(power: Power): Odds | null;
}

/** The odds of the test under way, if there is one. */
export function testOutlook(play: Play): TestOutlook | null {
  const test = pending(play.state.stack, 'test');
  if (!test) return null;
  const champion = findUnit(play.state, test.plan.unit)!;
  const firstRoll = test.dice.length < TEST_DICE && !test.rerolled;
  const toCome = firstRoll ? afterRoll(play, champion, test.plan) : { bonus: 0, freeReroll: false };
  const needed = test.plan.rating - test.bonus - toCome.bonus;
  const energyAfter = (spent: number): number => Math.max(0, champion.energy - spent);
  return {
    odds: oddsFor(needed, champion.energy, test.dice, !test.boosted, toCome.freeReroll),
    afterReroll: (value) => oddsFor(needed, energyAfter(1), withoutDie(test.dice, value), !test.boosted),
    afterBoost: () => oddsFor(needed - 1, energyAfter(1), test.dice, false),
    afterPower({ effects, cost }) {
      const bonus = amountIn(effects, 'test-bonus');
      const rerolls = effects.some(({ type }) => type === 'reroll-test');
      if (bonus === 0 && !rerolls) return null;
      return oddsFor(needed - bonus, energyAfter(cost.energy ?? 0), test.dice, !test.boosted, rerolls);
    },
  };
}
