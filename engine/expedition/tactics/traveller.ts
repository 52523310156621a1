// How one champion stands: what lies ahead of it, and who can reach it.
import type { DistanceField } from '../map/distances';
import { boonTotal, hasBoon, statOf } from '../powers/stats';
import type { Play } from '../rules/play';
import { cardOf, inPlay, isStunned } from '../rules/units';
import { OUTPOST, type Unit } from '../state';
import { hitChancesOf, MINION_HIT_CHANCES, MINION_THREATS, passChance, threatsOf } from './chances';
import { type Lore, type Road, roadFrom } from './lore';
import { RESOURCE_WORTH } from './worth';

/** What a champion’s fall costs. */
const FALL = 110;
/** The share of that risk which stays until the very last tile. */
const LAST_RISK = 0.4;
/** For each die and point of damage of an enemy, with the whole road ahead. */
const MENACE = 9;
/** The worth of a champion’s only point of energy. */
const FIRST_ENERGY = 3;
const TILES_A_DIE = 3;

/** An enemy that will move before the champions do again. */
interface Hunter {
  readonly enemy: Unit;
  readonly distances: DistanceField;
  readonly hitChances: readonly number[];
  readonly threats: Float64Array;
  readonly damage: number;
}

/** What all champions' outlooks on one position share. */
export interface Scene extends Play {
  readonly lore: Lore;
  readonly hunters: readonly Hunter[];
  /** The share of the whole party's road that is still ahead. */
  readonly ahead: number;
  /** From 1 down, as the round limit leaves less time to be careful. */
  readonly caution: number;
}

export function sceneOf(lore: Lore, state: Play['state']): Scene {
  const { table } = lore;
  const hunters: Hunter[] = [];
  let road = 0;
  for (const champion of state.champions) if (inPlay(champion)) road += roadFrom(lore.onFoot, champion.at);
  const roundsNeeded = road / (TILES_A_DIE * table.rules.movementDice);
  const spare = (table.rules.roundLimit - state.round + 1) / roundsNeeded - 0.6;
  const ahead = road / (lore.wholeRoad * state.champions.length);
  const scene = {
    table,
    state,
    events: undefined,
    lore,
    hunters,
    ahead,
    caution: Math.max(0.3, Math.min(1, spare)),
  };
  for (const enemy of state.enemies) {
    if (enemy.idleThrough >= state.round && isStunned(state, enemy)) continue;
    const isMinion = cardOf(scene, enemy).kind === 'minion';
    const dice = statOf(scene, enemy, 'dice');
    hunters.push({
      enemy,
      distances: isMinion ? lore.nearMinion(enemy.at) : lore.nearOpponent(enemy.at),
      hitChances: isMinion ? MINION_HIT_CHANCES : hitChancesOf(dice),
      threats: isMinion ? MINION_THREATS : threatsOf(dice),
      damage: statOf(scene, enemy, 'damage'),
    });
  }
  return scene;
}

/** What losing a champion costs, beside the road that it had before it. */
export const costOfLoss = ({ wholeRoad }: Lore): number => FALL + wholeRoad;

/** All costs are in tiles, and the lower the better. */
export class Traveller {
  readonly road: Road;
  readonly isWinged: boolean;
  readonly skill: number;
  /** Whether it has anything left to buy. */
  readonly spends: boolean;
  private readonly armour: number;
  private readonly peril: number;

  constructor(
    readonly scene: Scene,
    readonly champion: Unit,
  ) {
    this.isWinged = hasBoon(scene, champion, 'jump-any-die');
    this.road = this.isWinged ? scene.lore.winged : scene.lore.onFoot;
    this.skill = statOf(scene, champion, 'skill');
    this.spends = champion.powers.length < cardOf(scene, champion).powers.length;
    this.armour = boonTotal(scene, champion, 'prevent-damage');
    this.peril = FALL * scene.lore.frailty(champion.health);
  }

  /** The share of its road that it has before it. */
  get ahead(): number {
    return Math.min(1, roadFrom(this.road, this.champion.at) / this.scene.lore.wholeRoad);
  }

  /** The road from a place, and the risk of falling on it with so much health. */
  burden(at: number, health = this.champion.health): number {
    const { lore } = this.scene;
    if (health <= 0) return costOfLoss(lore);
    const left = roadFrom(this.road, at);
    if (left === 0) return 0;
    const peril = health === this.champion.health ? this.peril : FALL * lore.frailty(health);
    return left + peril * (LAST_RISK + ((1 - LAST_RISK) * left) / lore.wholeRoad);
  }

  /** What a blow of some force would add to that. */
  costOfBlow(at: number, force: number): number {
    const damage = force - this.armour;
    if (damage <= 0 && this.armour > 0) return 0;
    const to = this.scene.table.rules.struck === 'retreat' ? OUTPOST : at;
    return this.burden(to, this.champion.health - damage) - this.burden(at);
  }

  chanceAgainst(enemy: Unit, test: 'attack' | 'defence'): number {
    const { scene, champion } = this;
    const bonus =
      boonTotal(scene, champion, 'test-bonus', { other: enemy.id, test }) +
      boonTotal(scene, enemy, 'test-bonus', { other: champion.id, test });
    return passChance(statOf(scene, enemy, 'rating') - this.skill - bonus, champion.energy);
  }

  /** The chance that an enemy who lands on it there strikes it. */
  exposure(at: number, enemy: Unit): number {
    const { lore, state } = this.scene;
    return lore.tokensOf(state)[at] === 'settlement' ? 1 - this.chanceAgainst(enemy, 'defence') : 1;
  }

  /** What the enemies are likely to do to it there. `gone` is one that it will have defeated. */
  danger(at: number, gone?: Unit): number {
    if (at === OUTPOST) return 0;
    let danger = 0;
    let unhurt = 1;
    for (const { enemy, distances, threats, damage } of this.scene.hunters) {
      const threat = distances[at] < threats.length ? threats[distances[at]] : 0;
      if (threat === 0 || enemy === gone) continue;
      const chance = unhurt * threat * this.exposure(at, enemy);
      danger += chance * this.costOfBlow(at, damage);
      unhurt -= chance;
    }
    return danger * this.scene.caution;
  }

  /** The chance that some enemy can land on it there in their next turn. */
  chanceOfAttack(at: number): number {
    let missed = 1;
    for (const { distances, hitChances } of this.scene.hunters)
      missed *= 1 - (hitChances[distances[at]] ?? 0);
    return 1 - missed;
  }

  /** The last of its energy is the dearest, and none is worth much at the end of the road. */
  energyWorth(energy = this.champion.energy): number {
    return FIRST_ENERGY * (0.4 + 0.6 * this.ahead) * 4 * (1 - 0.75 ** energy);
  }

  rewardFor(enemy: Unit): number {
    const { gold = 0, experience = 0 } = cardOf(this.scene, enemy).reward;
    return this.spends ? gold * RESOURCE_WORTH.gold + experience * RESOURCE_WORTH.experience : 0;
  }
}

/** What an enemy's being abroad costs the party. Wounds lower it a little, since it is nearer its end. */
export function menaceOf(scene: Scene, enemy: Unit, health = enemy.health): number {
  if (health <= 0) return 0;
  const card = cardOf(scene, enemy);
  const pace = card.kind === 'minion' ? 0.4 : card.dice;
  return MENACE * card.damage * pace * scene.ahead * (0.6 + (0.4 * health) / card.health);
}
