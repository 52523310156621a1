// A unit's numbers: what its card says, plus its standing powers and its boons.
import type { Effect, Stat } from '../../generated/expedition';
import type { UnitCard } from '../content/unit-cards';
import { NO_OCCASION, type Occasion } from '../frames';
import type { Play } from '../rules/play';
import { cardOf } from '../rules/units';
import type { Boon, BoonKind, Unit } from '../state';
import { conditionsHold } from './conditions';

/** The effects that make sense under the trigger `always`. */
export const STANDING_EFFECTS: readonly Effect['type'][] = [
  'stat',
  'test-bonus',
  'extra-damage',
  'prevent-damage',
  'ignore-hazards',
  'jump-any-die',
];

const MOST_DICE = 6;

/** What some effects add to one kind of their owner's boons. */
export function amountIn(effects: readonly Effect[], kind: BoonKind): number {
  let total = 0;
  for (const effect of effects) {
    if (effect.type === 'stat') {
      if (effect.stat === kind && (effect.target ?? 'self') === 'self') total += effect.amount;
    } else if (effect.type === kind && effect.type !== 'damage') {
      total += effect.type === 'ignore-hazards' || effect.type === 'jump-any-die' ? 1 : effect.amount;
    }
  }
  return total;
}

export function boonTotal(play: Play, unit: Unit, kind: BoonKind, occasion: Occasion = NO_OCCASION): number {
  return unit.boons.length + unit.powers.length === 0 ? 0 : addUpBoons(play, unit, kind, occasion);
}

function addUpBoons(play: Play, unit: Unit, kind: BoonKind, occasion: Occasion): number {
  let total = 0;
  for (const boon of unit.boons) if (boon.kind === kind) total += boon.amount;
  for (const index of unit.powers) {
    const power = cardOf(play, unit).powers[index];
    const amount = power.trigger === 'always' ? amountIn(power.effects, kind) : 0;
    if (amount !== 0 && conditionsHold(play, unit, power, occasion)) total += amount;
  }
  return total;
}

export function hasBoon(play: Play, unit: Unit, kind: 'ignore-hazards' | 'jump-any-die'): boolean {
  return boonTotal(play, unit, kind) > 0;
}

/** The same total, for the boons that last for one test or one blow. Those are gone afterwards. */
export function spendBoons(play: Play, unit: Unit, kind: BoonKind, occasion: Occasion = NO_OCCASION): number {
  const total = boonTotal(play, unit, kind, occasion);
  if (unit.boons.length > 0) unit.boons = unit.boons.filter((boon) => boon.kind !== kind);
  return total;
}

export function grantBoon({ events }: Play, unit: Unit, boon: Boon): void {
  unit.boons = [...unit.boons, boon];
  events?.push({ type: 'boon', unit: unit.id, boon });
}

export function dropBoons(unit: Unit, lasts: Boon['lasts']): void {
  if (unit.boons.length > 0) unit.boons = unit.boons.filter((boon) => boon.lasts !== lasts);
}

export function printedStat(card: UnitCard, stat: Stat): number {
  // `card[stat]` would be looked up by name each time.
  switch (stat) {
    case 'max-health':
      return card.health;
    case 'max-energy':
      return card.energy;
    case 'skill':
      return card.skill;
    case 'damage':
      return card.damage;
    case 'rating':
      return card.rating;
    case 'dice':
      return card.dice;
  }
}

export function statOf(play: Play, unit: Unit, stat: Stat, occasion: Occasion = NO_OCCASION): number {
  const value = printedStat(cardOf(play, unit), stat) + boonTotal(play, unit, stat, occasion);
  if (stat === 'skill') return value;
  if (stat === 'dice') return Math.max(0, Math.min(MOST_DICE, value));
  return Math.max(stat === 'max-health' ? 1 : 0, value);
}
