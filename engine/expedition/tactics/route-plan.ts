// Where a champion's dice can take it, looking two steps ahead.
import type { TokenKind } from '../../generated/expedition';
import { PLAIN } from '../map/board';
import type { Step } from '../map/routes';
import { boonTotal, hasBoon, statOf } from '../powers/stats';
import { affordable } from '../rules/buying';
import { landingsFor } from '../rules/legal-steps';
import { standingOn } from '../rules/units';
import { OUTPOST, type Unit } from '../state';
import { passChance } from './chances';
import { roadFrom } from './lore';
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
  private readonly stamp: number;
  private readonly dice: readonly number[];
  private readonly tokens: readonly (TokenKind | null)[];
  private readonly hazardChance: number;

  constructor(private readonly traveller: Traveller) {
    const { scene, champion, skill } = traveller;
    this.stamp = ++scene.lore.memo.latest;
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

  /** Of each of the legal steps, with the other dice spent well after it. */
  costsOf(steps: readonly Step[]): number[] {
    const costs: number[] = [];
    let [die, bound] = [0, 0];
    for (const step of steps) {
      if (step.die !== die) [die, bound] = [step.die, this.boundOn(this.landings(step.from, step.die))];
      const left = this.allDice ^ (1 << this.dice.indexOf(die));
      costs.push(
        this.isWorthFollowing(step, bound)
          ? this.costOfStep(step, left, STEPS_AHEAD - 1)
          : this.costOfRest(step.to),
      );
    }
    return costs;
  }

  private get allDice(): number {
    return 2 ** Math.min(this.dice.length, 30) - 1;
  }

  private landings(from: number, die: number): readonly Step[] {
    const { scene, champion, isWinged } = this.traveller;
    if (from !== OUTPOST && !isWinged) return scene.table.landings(from, die);
    return landingsFor(scene, from === champion.at ? champion : { ...champion, at: from }, die);
  }

  private boundOn(steps: readonly Step[]): number {
    if (steps.length <= FEW_LANDINGS) return Infinity;
    let least = Infinity;
    for (const { to } of steps) least = Math.min(least, roadFrom(this.traveller.road, to));
    return least + SLACK;
  }

  private isWorthFollowing({ to }: Step, bound: number): boolean {
    const { road, scene } = this.traveller;
    return roadFrom(road, to) <= bound || standingOn(scene.state.enemies, to) !== undefined;
  }

  private costFrom(at: number, left: number, depth: number, gone?: Unit): number {
    const { dice, traveller } = this;
    if (roadFrom(traveller.road, at) === 0) return 0;
    if (left === 0) return this.costOfRest(at, gone);
    const { champions, enemies } = traveller.scene.state;
    let least = Infinity;
    let pips = 0;
    for (let index = 0; left >> index > 0; index++) {
      if ((left & (1 << index)) === 0) continue;
      pips += dice[index];
      if (depth === 0 || (index > 0 && left & (1 << (index - 1)) && dice[index - 1] === dice[index]))
        continue;
      const steps = this.landings(at, dice[index]);
      const isLast = left === 1 << index;
      const bound = depth > 1 ? this.boundOn(steps) : Infinity;
      for (const step of steps) {
        if (isLast && traveller.burden(step.to) - MOST_LUCK > least && !standingOn(enemies, step.to))
          continue;
        const ally = standingOn(champions, step.to);
        if ((ally && ally !== traveller.champion) || !this.isWorthFollowing(step, bound)) continue;
        least = Math.min(least, this.costOfStep(step, left ^ (1 << index), depth - 1, gone));
      }
    }
    if (least < Infinity) return least;
    if (depth > 0) return this.costOfRest(at, gone);
    return (
      (this.costOfRest(at, gone) + traveller.burden(at)) / 2 -
      Math.min(UNPLANNED_GAIN * pips, roadFrom(traveller.road, at) / 2)
    );
  }

  private costOfStep(step: Step, left: number, depth: number, gone?: Unit): number {
    const enemy = standingOn(this.traveller.scene.state.enemies, step.to);
    let cost =
      enemy && enemy !== gone
        ? this.costOfAttack(step, enemy, left, depth)
        : this.costFrom(step.to, left, depth, gone);
    if (this.hazardChance === 1) return cost;
    for (let index = step.route.length - 2; index >= 0; index--) {
      const tile = step.route[index];
      if (this.tokens[tile] !== 'hazard') continue;
      cost = this.hazardChance * cost + (1 - this.hazardChance) * this.costFrom(tile, left, 0, gone);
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
    const { traveller } = this;
    const { costs, stamps } = traveller.scene.lore.memo;
    if (!gone && stamps[at - OUTPOST] === this.stamp) return costs[at - OUTPOST];
    const cost = traveller.burden(at) + traveller.danger(at, gone) - this.findsAt(at);
    if (!gone) {
      costs[at - OUTPOST] = cost;
      stamps[at - OUTPOST] = this.stamp;
    }
    return cost;
  }

  private findsAt(at: number): number {
    if (at === OUTPOST) return 0;
    const { scene, spends } = this.traveller;
    const token = this.tokens[at];
    if (token === 'settlement') return this.restWorth(at);
    const finds = scene.lore.finds[Number(spends)];
    if (token === 'dungeon') return finds.dungeon;
    return token === null && scene.table.board.symbols[at] === PLAIN && !scene.state.explored.includes(at)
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
