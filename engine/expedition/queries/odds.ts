import { FACES } from '../actions';
import { type FrameOf, type Occasion, pending, type TestPlan } from '../frames';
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

/** The chance that two dice reach `needed`, given those already rolled and the best use of some energy. */
export function chanceToReach(
  needed: number,
  dice: readonly number[],
  energy: number,
  mayBoost: boolean,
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
  const rolling = (rolled: readonly number[]): number =>
    rolled.length < TEST_DICE
      ? meanOver((face) => rolling([...rolled, face]))
      : best(rolled[0], rolled[1], energy);
  return rolling(dice);
}

export function oddsFor(needed: number, energy: number, dice: readonly number[] = [], mayBoost = true): Odds {
  return {
    plain: chanceToReach(needed, dice, 0, false),
    withEnergy: chanceToReach(needed, dice, energy, mayBoost),
  };
}

/** What a unit's automatic powers with one trigger will add to a test. */
function automaticBonus(
  play: Play,
  unit: Unit | undefined,
  trigger: 'attacking' | 'test',
  occasion: Occasion,
): number {
  if (!unit) return 0;
  return unit.powers
    .map((index) => cardOf(play, unit).powers[index])
    .filter((power) => power.trigger === trigger && !isOptional(play, unit, power))
    .filter((power) => canPay(unit, power) && conditionsHold(play, unit, power, occasion))
    .reduce((sum, power) => sum + amountIn(power.effects, 'test-bonus'), 0);
}

function bonusAfterRoll(play: Play, champion: Unit, plan: TestPlan): number {
  const fromEnemy = automaticBonus(play, unitInPlay(play, plan.enemy), 'test', {
    other: champion.id,
    test: plan.kind,
  });
  return automaticBonus(play, champion, 'test', occasionOf(plan)) + fromEnemy;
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
  const bonus =
    standingBonus(play, champion, plan) +
    automaticBonus(play, attacker, 'attacking', { other, test: null }) +
    bonusAfterRoll(play, champion, plan);
  return { rating: plan.rating, bonus, ...oddsFor(plan.rating - bonus, champion.energy) };
}

export interface TestOutlook {
  /** As things stand. */
  odds: Odds;
  /** After paying for a reroll of a die with this value. */
  afterReroll(value: number): Odds;
  afterBonus(amount: number, energySpent: number, usesBoost: boolean): Odds;
}

function neededIn(play: Play, champion: Unit, test: FrameOf<'test'>): number {
  const toCome =
    test.dice.length < TEST_DICE && !test.rerolled ? bonusAfterRoll(play, champion, test.plan) : 0;
  return test.plan.rating - test.bonus - toCome;
}

/** The odds of the test under way, if there is one. */
export function testOutlook(play: Play): TestOutlook | null {
  const test = pending(play.state.stack, 'test');
  if (!test) return null;
  const champion = findUnit(play.state, test.plan.unit)!;
  const needed = neededIn(play, champion, test);
  const energyAfter = (spent: number): number => Math.max(0, champion.energy - spent);
  return {
    odds: oddsFor(needed, champion.energy, test.dice, !test.boosted),
    afterReroll: (value) => oddsFor(needed, energyAfter(1), withoutDie(test.dice, value), !test.boosted),
    afterBonus: (amount, spent, usesBoost) =>
      oddsFor(needed - amount, energyAfter(spent), test.dice, !test.boosted && !usesBoost),
  };
}
