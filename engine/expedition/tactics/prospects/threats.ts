// How much each enemy, abroad or still to come, threatens a champion.
import { statOf } from '../../powers/stats';
import { cardOf, inPlay, onMap } from '../../rules/units';
import type { Unit } from '../../state';
import { hitChancesOf, MINION_HIT_CHANCES, passChance } from '../chances';
import { roadFrom } from '../lore';
import { belongings } from '../standing';
import type { Scene, Traveller } from '../traveller';
import type { Threat } from './falling';
import { WEIGHTS } from './weights';

/** A champion, and the rounds that it has still to spend on the map. */
export interface Journey {
  readonly traveller: Traveller;
  readonly rounds: number;
  /** From 1 down, for what it owns. */
  readonly bareness: number;
}

export function journeyOf(traveller: Traveller, rounds: number): Journey {
  const help = WEIGHTS.belongings * belongings(traveller) + WEIGHTS.energy * traveller.champion.energy;
  return { traveller, rounds, bareness: Math.exp(-help) };
}

export class Threats {
  private readonly skill: number;
  private readonly force: number;
  /** The share of rounds in which a champion on the map stands while another moves. */
  private readonly idleness: number;

  /** `crossing` is the rounds that the whole map takes. */
  constructor(
    private readonly scene: Scene,
    private readonly crossing: number,
  ) {
    const party = scene.state.champions.filter(inPlay);
    const mean = (stat: 'skill' | 'damage'): number =>
      party.reduce((sum, champion) => sum + cardOf(scene, champion)[stat], 0) / party.length;
    this.skill = Math.round(mean('skill'));
    this.force = mean('damage');
    this.idleness = 1 - 1 / Math.max(1, party.filter(onMap).length);
  }

  ofEnemy(journey: Journey, enemy: Unit): Threat {
    const { scene } = this;
    const dice = statOf(scene, enemy, 'dice');
    const ferocity = this.ferocityOf(enemy.card, dice, enemy.health);
    const odds = onMap(journey.traveller.champion)
      ? this.oddsOnTheMap(journey, enemy, dice, ferocity)
      : ferocity * (WEIGHTS.leastExposure + journey.rounds);
    return this.threat(journey, statOf(scene, enemy, 'damage'), ferocity, odds);
  }

  /** Of an opponent who is not on the map, if it should appear. */
  ofNewcomer(journey: Journey, card: number): Threat {
    const { dice, health, damage } = this.scene.table.cards[card];
    const ferocity = this.ferocityOf(card, dice, health);
    const odds = WEIGHTS.newcomer * ferocity * (WEIGHTS.leastExposure + journey.rounds);
    return this.threat(journey, damage, ferocity, odds);
  }

  /** The odds of a blow for each round in touch. */
  private ferocityOf(card: number, dice: number, health: number): number {
    const { cards, mode } = this.scene.table;
    const { kind, rating } = cards[card];
    const blows = Math.max(1, health / Math.max(1, this.force));
    const slain = passChance(rating - this.skill, 1) ** blows / blows;
    const reach = kind === 'minion' ? WEIGHTS.minion : dice ** WEIGHTS.diceExponent;
    const cunning = mode === 'versus' ? WEIGHTS.versus : 1;
    return WEIGHTS.hunting * reach * cunning * Math.exp(-WEIGHTS.slaying * slain);
  }

  private oddsOnTheMap({ traveller, rounds }: Journey, enemy: Unit, dice: number, ferocity: number): number {
    const { table, lore } = this.scene;
    const { at } = traveller.champion;
    const isMinion = table.cards[enemy.card].kind === 'minion';
    const distances = isMinion ? table.distances.minionFrom(enemy.at) : table.distances.from(enemy.at);
    const distance = Math.min(distances[at], 2 * lore.wholeRoad);
    const left = roadFrom(lore.onFoot, at);
    const isBehind = Math.min(lore.wholeRoad, roadFrom(lore.onFoot, enemy.at)) > left;

    const pace = isMinion ? 1 : WEIGHTS.closing * dice;
    const lead = (isBehind ? distance : -distance) + WEIGHTS.headStart * left - pace * rounds;
    const meeting = 1 / (1 + Math.exp(lead / WEIGHTS.blur));
    const nearness = (WEIGHTS.nearness * pace) / (pace + distance);
    const hit = (isMinion ? MINION_HIT_CHANCES : hitChancesOf(dice))[distance] ?? 0;
    const whileStanding = this.idleness > 0 ? this.idleness * hit * traveller.exposure(at, enemy) : 0;
    return (
      ferocity * (meeting * (WEIGHTS.leastExposure + rounds) + nearness) + WEIGHTS.standing * whileStanding
    );
  }

  private threat({ bareness }: Journey, damage: number, ferocity: number, odds: number): Threat {
    const startsAgain = this.scene.table.rules.struck === 'retreat';
    const again = startsAgain ? WEIGHTS.secondTry * ferocity * (WEIGHTS.leastExposure + this.crossing) : odds;
    return { damage, now: odds * bareness, again: again * bareness };
  }
}
