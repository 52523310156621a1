// Where a champion's dice can take it, looking two steps ahead.
import { PLAIN } from '../map/board';
import type { Step } from '../map/routes';
import { boonTotal, hasBoon, statOf } from '../powers/stats';
import { affordable } from '../rules/buying';
import { landingsFor } from '../rules/legal-steps';
import { standingOn } from '../rules/units';
import { OUTPOST, type Unit } from '../state';
import { passChance } from './chances';
import { type Lore, type Road, roadFrom, type TokenMark } from './lore';
import { menaceOf, type Traveller } from './traveller';

const STEPS_AHEAD = 2;
/** Where a die has more landings than this, only those that gain nearly the most are followed further. */
const FEW_LANDINGS = 6;
const SLACK = 1;
/** What a die that is not looked at gains, as a share of its pips. */
const UNPLANNED_GAIN = 0.7;
/** No stop is hoped to bring more than this, so one that is farther behind the best is not priced. */
const MOST_LUCK = 12;
const SHOPPING_WORTH = 5;

const AT_A_HAZARD = { other: null, test: 'hazard' } as const;

/** The dice that are left are the bits of a number, one for each of the state's. */
export class RoutePlan {
  private readonly road: Road;
  private readonly memo: Lore['memo'];
  private readonly stamp: number;
  private readonly dice: readonly number[];
  private readonly tokens: readonly TokenMark[];
  private readonly hazardChance: number;

  constructor(private readonly traveller: Traveller) {
    const { scene, champion, skill } = traveller;
    this.road = traveller.road;
    this.memo = scene.lore.memo;
    this.stamp = ++this.memo.latest;
    this.dice = scene.state.dice;
    this.tokens = scene.lore.tokensOf(scene.state);
    const bonus = skill + boonTotal(scene, champion, 'test-bonus', AT_A_HAZARD);
    this.hazardChance =
      !scene.state.tokens.some(({ kind }) => kind === 'hazard') || hasBoon(scene, champion, 'ignore-hazards')
        ? 1
        : passChance(scene.table.rules.hazardRating - bonus, Math.min(1, champion.energy));
  }

  /** Of the best way to spend all the dice. */
  bestCost(): number {
    return this.costFrom(this.traveller.champion.at, this.allDice, STEPS_AHEAD);
  }

  /** The cost of each legal step, negated, with the other dice spent well after it. */
  meritsOf(steps: readonly Step[]): number[] {
    const { enemies } = this.traveller.scene.state;
    const merits: number[] = [];
    let die = 0;
    let left = 0;
    let bound = 0;
    for (const step of steps) {
      if (step.die !== die) {
        die = step.die;
        left = this.allDice ^ (1 << this.dice.indexOf(die));
        bound = this.boundOn(this.landings(step.from, die));
      }
      const enemy = standingOn(enemies, step.to);
      const cost =
        enemy || roadFrom(this.road, step.to) <= bound
          ? this.costOfStep(step, enemy, left, STEPS_AHEAD - 1)
          : this.costOfRest(step.to);
      merits.push(-cost);
    }
    return merits;
  }

  private get allDice(): number {
    return (1 << Math.min(this.dice.length, 30)) - 1;
  }

  private landings(from: number, die: number): readonly Step[] {
    const { scene, champion, isWinged } = this.traveller;
    if (from !== OUTPOST && !isWinged) return scene.table.landings(from, die);
    return landingsFor(scene, from === champion.at ? champion : { ...champion, at: from }, die);
  }

  private boundOn(steps: readonly Step[]): number {
    if (steps.length <= FEW_LANDINGS) return Infinity;
    let least = Infinity;
    for (const { to } of steps) least = Math.min(least, roadFrom(this.road, to));
    return least + SLACK;
  }

  private costFrom(at: number, left: number, depth: number, gone?: Unit): number {
    if (roadFrom(this.road, at) === 0) return 0;
    if (left === 0) return this.costOfRest(at, gone);
    return depth === 0 ? this.costUnplanned(at, left, gone) : this.costOfBestStep(at, left, depth, gone);
  }

  private costUnplanned(at: number, left: number, gone?: Unit): number {
    let pips = 0;
    for (let index = 0; left >> index > 0; index++) if (left & (1 << index)) pips += this.dice[index];
    return (
      (this.costOfRest(at, gone) + this.traveller.burden(at)) / 2 -
      Math.min(UNPLANNED_GAIN * pips, roadFrom(this.road, at) / 2)
    );
  }

  private costOfBestStep(at: number, left: number, depth: number, gone?: Unit): number {
    const { dice, traveller } = this;
    const { champions, enemies } = traveller.scene.state;
    let least = Infinity;
    for (let index = 0; left >> index > 0; index++) {
      if ((left & (1 << index)) === 0) continue;
      if (index > 0 && left & (1 << (index - 1)) && dice[index - 1] === dice[index]) continue;
      const steps = this.landings(at, dice[index]);
      const others = left ^ (1 << index);
      const bound = depth > 1 ? this.boundOn(steps) : Infinity;
      for (const step of steps) {
        const enemy = standingOn(enemies, step.to);
        if (!enemy) {
          if (roadFrom(this.road, step.to) > bound) continue;
          if (others === 0 && traveller.burden(step.to) - MOST_LUCK > least) continue;
          const ally = standingOn(champions, step.to);
          if (ally && ally !== traveller.champion) continue;
        }
        const cost = this.costOfStep(step, enemy, others, depth - 1, gone);
        if (cost < least) least = cost;
      }
    }
    return least < Infinity ? least : this.costOfRest(at, gone);
  }

  /** `enemy` is the one that stands where the step ends. */
  private costOfStep(step: Step, enemy: Unit | undefined, left: number, depth: number, gone?: Unit): number {
    const cost =
      enemy && enemy !== gone
        ? this.costOfAttack(step, enemy, left, depth)
        : this.costFrom(step.to, left, depth, gone);
    return this.hazardChance === 1 ? cost : this.withHazards(cost, step, left, gone);
  }

  private withHazards(cost: number, { route }: Step, left: number, gone?: Unit): number {
    for (let index = route.length - 2; index >= 0; index--) {
      if (this.tokens[route[index]] !== 'hazard') continue;
      cost = this.hazardChance * cost + (1 - this.hazardChance) * this.costFrom(route[index], left, 0, gone);
    }
    return cost;
  }

  private costOfAttack(step: Step, enemy: Unit, left: number, depth: number): number {
    const { traveller } = this;
    const { scene, champion } = traveller;
    const onEnemy = { other: enemy.id, test: null };
    const force =
      statOf(scene, champion, 'damage', onEnemy) +
      boonTotal(scene, champion, 'extra-damage', onEnemy) -
      boonTotal(scene, enemy, 'prevent-damage', { other: champion.id, test: null });
    const health = enemy.health - Math.max(0, force);
    const gain = menaceOf(scene, enemy) - menaceOf(scene, enemy, health);
    const missed = this.costFrom(step.from, left, depth);
    const hit = health > 0 ? missed : this.costFrom(step.to, left, depth, enemy) - traveller.rewardFor(enemy);
    const chance = traveller.chanceAgainst(enemy, 'attack');
    return chance * (hit - gain) + (1 - chance) * missed;
  }

  /** Of ending the move there. */
  private costOfRest(at: number, gone?: Unit): number {
    if (gone) return this.priceRest(at, gone);
    const { costs, stamps } = this.memo;
    if (stamps[at - OUTPOST] !== this.stamp) this.remember(at);
    return costs[at - OUTPOST];
  }

  private remember(at: number): void {
    this.memo.costs[at - OUTPOST] = this.priceRest(at);
    this.memo.stamps[at - OUTPOST] = this.stamp;
  }

  private priceRest(at: number, gone?: Unit): number {
    return this.traveller.burden(at) + this.traveller.danger(at, gone) - this.findsAt(at);
  }

  private findsAt(at: number): number {
    if (at === OUTPOST) return 0;
    const { scene, spends } = this.traveller;
    const token = this.tokens[at];
    if (token === 'settlement') return this.restWorth(at);
    const finds = scene.lore.finds[Number(spends)];
    if (token === 'dungeon') return finds.dungeon;
    return token === 'none' && scene.table.board.symbols[at] === PLAIN && !scene.state.explored.includes(at)
      ? finds.tile
      : 0;
  }

  private restWorth(at: number): number {
    const { traveller } = this;
    const { scene, champion } = traveller;
    const health = Math.min(
      champion.health + scene.table.rules.restHealing,
      statOf(scene, champion, 'max-health'),
    );
    const energy = Math.min(champion.energy + 1, statOf(scene, champion, 'max-energy'));
    const shops = traveller.spends && affordable(scene, champion, 'item').length > 0;
    const worth =
      traveller.burden(at) -
      traveller.burden(at, health) +
      traveller.energyWorth(energy) -
      traveller.energyWorth();
    return scene.caution * (worth + (shops ? SHOPPING_WORTH : 0));
  }
}
