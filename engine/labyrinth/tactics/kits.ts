// A character with its load: all that follows from the two, wherever it stands.
import type { Trait } from '../../generated/labyrinth';
import type { DeedName } from '../actions';
import { type Card, has, traitIn, type TraitType } from '../content/cards';
import { DEEDS } from '../deeds/deeds';
import type { Play } from '../rules/play';
import { capacityOf, cardOf, suits } from '../rules/tokens';
import { walkerOf } from '../rules/walker';
import type { Token } from '../state';
import { TASTES } from './tastes';
import type { Gait } from './ways/gaits';

/** What a trait is worth for as long as it is had, apart from any road that it shortens. */
const KEEPSAKES: Partial<Record<TraitType, number>> = {
  ...{ fire: 0.4, charm: 0.2, summon: 0.25, haste: 0.22, stride: 0.15, teleport: 0.15 },
  ...{ repulsion: 0.12, confusion: 0.12, reconstruction: 0.12, inversion: 0.12, heal: 0.1, regenerate: 0.08 },
  ...{ rope: 0.06, lockpick: 0.04, fireproof: 0.03, dragonslayer: 0.04, foresight: 0.08 },
};
const PER_BONUS = 0.1;
/** A wounded friend who is carried out is no enemy's kill. */
const RESCUE = 0.3;

export function keepsakeOf(traits: readonly Trait[]): number {
  let worth = 0;
  for (const trait of traits) {
    if (trait.type !== 'bonus') worth += KEEPSAKES[trait.type] ?? 0;
    else if (trait.when === 'attacking' || trait.when === 'defending') worth += PER_BONUS * trait.amount;
  }
  return worth;
}

/** A deed that a trait grants. `source` is the index in the load of the object that has the trait, or −1. */
export interface Power {
  readonly deed: DeedName;
  readonly source: number;
}

export interface Kit {
  readonly card: Card;
  readonly traits: readonly Trait[];
  readonly gait: Gait;
  readonly powers: readonly Power[];
  readonly hasFreeHand: boolean;
  /** Its strength, with the bonuses that need no terrain. */
  readonly attack: number;
  readonly defence: number;
  /** What it is worth while it stays in the labyrinth, and what its escape would be, the Grail aside. */
  readonly presence: number;
  readonly prize: number;
  readonly hasGrail: boolean;
  readonly fires: boolean;
  readonly foresees: boolean;
  readonly isUntouchable: boolean;
}

function powersOf(play: Play, token: Token, load: readonly Token[]): Power[] {
  return [token, ...load].flatMap((each, index) => {
    const card = cardOf(play, each);
    if (index > 0 && (card.kind === 'character' || !suits(play, card, token))) return [];
    const deeds = card.traits.map(({ type }) => type).filter((type) => type in DEEDS) as DeedName[];
    return deeds.map((deed) => ({ deed, source: index - 1 }));
  });
}

/** `token` is unwounded. */
export function kitOf(play: Play, token: Token, load: Token[], gait: Gait): Kit {
  const card = cardOf(play, token);
  const { traits, objects } = walkerOf(play, token, false, load);
  const bonus = (when: string): number =>
    traits.reduce(
      (sum, trait) => sum + (trait.type === 'bonus' && trait.when === when ? trait.amount : 0),
      0,
    );
  const treasure = traits.reduce((sum, trait) => sum + (trait.type === 'treasure' ? trait.amount : 0), 0);
  return {
    card,
    traits,
    gait,
    powers: powersOf(play, token, load),
    hasFreeHand: load.length < capacityOf(play, token),
    attack: card.strength + bonus('attacking'),
    defence: card.strength + bonus('defending'),
    presence: TASTES.body + TASTES.strength * card.strength + keepsakeOf(traits),
    prize: (traitIn(traits, 'escape-points')?.amount ?? 1) + treasure + RESCUE * (load.length - objects),
    hasGrail: has(traits, 'grail'),
    foresees: has(traits, 'foresight'),
    fires: has(traits, 'fire'),
    isUntouchable: has(traits, 'untouchable'),
  };
}
