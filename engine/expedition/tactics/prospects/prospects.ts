// What a position promises, at the start of a round.
import { scoreOf } from '../../rules/ending';
import { inPlay, onMap } from '../../rules/units';
import { OUT, OUTPOST, type State } from '../../state';
import { type Lore, type Road, roadFrom } from '../lore';
import { sceneOf, Traveller } from '../traveller';
import { chanceOfFewer, type Peril, perilFrom } from './falling';
import { Omens } from './omens';
import { parOn } from './par';
import { type Journey, journeyOf, Threats } from './threats';
import { WEIGHTS } from './weights';

/** Two chances, and a share of the party. */
export interface Outlook {
  victory: number;
  /** Or out of time. */
  defeat: number;
  safe: number;
}

export class Prospects {
  private readonly par: Road;
  private readonly omens: Omens;

  constructor(private readonly lore: Lore) {
    this.par = parOn(lore.table, lore.onFoot);
    this.omens = new Omens(lore.table);
  }

  of(state: State): Outlook {
    const { champions, outcome } = state;
    if (outcome)
      return {
        victory: Number(outcome === 'victory'),
        defeat: Number(outcome === 'defeat' || outcome === 'timeout'),
        safe: scoreOf(state) / champions.length,
      };

    const { rules, lossLimit } = this.lore.table;
    const scene = sceneOf(this.lore, state);
    const crossing = this.roundsFrom(OUTPOST);
    const threats = new Threats(scene, crossing);
    // The frail go first, before more enemies are abroad.
    const journeys = champions
      .filter(inPlay)
      .sort((a, b) => a.health - b.health)
      .map((champion) => journeyOf(new Traveller(scene, champion), this.roundsFrom(champion.at)));
    const roundsOf = (some: Journey[]): number => some.reduce((sum, { rounds }) => sum + rounds, 0);
    const planned = roundsOf(journeys);

    const falling: number[] = champions.filter(({ at }) => at === OUT).map(() => 1);
    let needed = planned;
    let queue = roundsOf(journeys.filter(({ traveller }) => onMap(traveller.champion)));
    for (const journey of journeys) {
      const waits = !onMap(journey.traveller.champion);
      const draws = WEIGHTS.exploring * ((waits ? queue : 0) + WEIGHTS.lingering * journey.rounds);
      if (waits) queue += crossing;
      const { struck, falls } = this.perilOf(journey, threats, draws, planned);
      if (rules.struck === 'retreat') needed += WEIGHTS.setback * struck * (crossing - journey.rounds / 2);
      falling.push(falls);
    }
    const haste = (WEIGHTS.leeway * needed) / (rules.roundLimit - state.round + 1);
    const inTime = 1 / (1 + haste ** WEIGHTS.urgency);
    return {
      victory: inTime * chanceOfFewer(falling, 1),
      defeat: 1 - inTime * chanceOfFewer(falling, lossLimit),
      safe: inTime * (1 - falling.reduce((sum, chance) => sum + chance, 0) / champions.length),
    };
  }

  private roundsFrom(at: number): number {
    return (WEIGHTS.dawdling * 2 * roadFrom(this.par, at)) / this.lore.table.rules.movementDice;
  }

  /** From the enemies abroad, the cards that wound, and the opponents who may appear within some draws. */
  private perilOf(journey: Journey, threats: Threats, draws: number, partysRounds: number): Peril {
    const { champion, scene } = journey.traveller;
    const { state, table } = scene;
    const share = journey.rounds / partysRounds;
    const wounds = this.omens.wounds.within(state, partysRounds) * share * journey.bareness;
    const known = state.enemies.map((enemy) => threats.ofEnemy(journey, enemy));
    known.push({ damage: 1, now: wounds, again: wounds });
    const present = perilFrom(known, champion.health);

    let { struck, falls } = present;
    const spawns = this.omens.spawns.within(state, draws);
    for (let card = state.champions.length; card < table.cards.length - 1; card++) {
      if (state.enemies.some((enemy) => enemy.card === card)) continue;
      const chance = this.omens.chanceOf(state, card, spawns);
      if (chance === 0) continue;
      const worse = perilFrom([...known, threats.ofNewcomer(journey, card)], champion.health);
      falls += (chance * (1 - falls) * Math.max(0, worse.falls - present.falls)) / (1 - present.falls);
      struck += chance * (worse.struck - present.struck);
    }
    return { struck, falls };
  }
}
