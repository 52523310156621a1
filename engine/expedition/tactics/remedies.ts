// Whether a failing test is worth energy or a power.
import type { Action } from '../actions';
import type { Frame, FrameOf } from '../frames';
import { amountIn } from '../powers/stats';
import { totalOf } from '../rules/test-totals';
import { cardOf, findUnit } from '../rules/units';
import { passChance } from './chances';
import { type Scene, Traveller } from './traveller';
import { costWorth, effectsWorth, RESOURCE_WORTH, worksOnce } from './worth';

const STAKES_OF_ATTACK = 12;

/** What passing gains over failing, in tiles. */
function stakesOf(traveller: Traveller, { plan }: FrameOf<'test'>): number {
  const { scene, champion } = traveller;
  const worthOf = (frame: Frame | null): number => {
    if (frame?.kind !== 'effects') return 0;
    const wound = frame.effects.reduce(
      (sum, effect) => sum + (effect.type === 'health' ? Math.min(0, effect.amount) : 0),
      0,
    );
    const costOfWound =
      traveller.burden(champion.at, champion.health + wound) - traveller.burden(champion.at);
    return effectsWorth(frame.effects, traveller.spends) - wound * RESOURCE_WORTH.health - costOfWound;
  };
  const enemy = findUnit(scene.state, plan.enemy);
  if (plan.kind === 'defence' && enemy) return traveller.costOfBlow(champion.at, cardOf(scene, enemy).damage);
  if (plan.kind === 'attack') return STAKES_OF_ATTACK;
  if (plan.onFail?.kind !== 'halt') return worthOf(plan.onPass) - worthOf(plan.onFail);
  const { step, hazard } = plan.onFail;
  return Math.max(1, traveller.burden(hazard) - traveller.burden(step.to));
}

export function remedyMerits(scene: Scene, test: FrameOf<'test'>, options: readonly Action[]): number[] {
  const champion = findUnit(scene.state, test.plan.unit)!;
  const traveller = new Traveller(scene, champion);
  const stakes = stakesOf(traveller, test);
  const short = test.plan.rating - totalOf(test);
  const needed = test.plan.rating - test.bonus;
  const [low, high] = [Math.min(...test.dice), Math.max(...test.dice)];
  const mayBoost = !test.boosted;
  const spending = (energy: number): number =>
    traveller.energyWorth() - traveller.energyWorth(champion.energy - energy);
  /** Counting on one more point of energy at most, which keeps a long shot from draining it all. */
  const afterReroll = (spent: number, bonus = 0): number =>
    passChance(needed - bonus, Math.min(1, champion.energy - spent), high, mayBoost);

  return options.map((action) => {
    if (action.type === 'boost') return short === 1 ? stakes - spending(1) : -Infinity;
    if (action.type === 'reroll')
      return action.value === low ? afterReroll(1) * stakes - spending(1) : -Infinity;
    if (action.type !== 'use') return 0;
    const power = cardOf(scene, champion).powers.find(({ id }) => id === action.power)!;
    const spent = power.cost.energy ?? 0;
    const bonus = amountIn(power.effects, 'test-bonus');
    const rerolls = power.effects.some(({ type }) => type === 'reroll-test');
    const boosts = mayBoost && champion.energy > spent && bonus > 0 && bonus + 1 === short;
    const chance = bonus >= short ? 1 : rerolls ? afterReroll(spent, bonus) : boosts ? 0.8 : 0;
    const others = power.effects.filter(({ type }) => type !== 'test-bonus' && type !== 'reroll-test');
    const price = costWorth(power) + (worksOnce(power) ? RESOURCE_WORTH.energy : 0);
    // What is free is tried first, since energy can still be spent after it.
    return chance * stakes * (price === 0 ? 2 : 1) + effectsWorth(others) - price;
  });
}
