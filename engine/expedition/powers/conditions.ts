import type { Condition } from '../../generated/expedition';
import type { Power } from '../content/unit-cards';
import { type Occasion, pending } from '../frames';
import { UNREACHABLE } from '../map/distances';
import type { Play } from '../rules/play';
import { tokenAt } from '../rules/tokens';
import { alliesOf, distanceBetween, findUnit, foesOf, onMap } from '../rules/units';
import type { Unit } from '../state';
import { cardNamed } from '../table';

export function usageKey(unit: Unit, power: Power): string {
  return `${unit.id} ${power.id}`;
}

export function conditionsHold(play: Play, unit: Unit, power: Power, occasion: Occasion): boolean {
  return power.conditions.every((condition) => holds(play, unit, power, occasion, condition));
}

function within(
  value: number,
  { atLeast = 0, atMost = Infinity }: { atLeast?: number; atMost?: number },
): boolean {
  return value >= atLeast && value <= atMost;
}

function distanceTo(play: Play, unit: Unit, what: 'foe' | 'ally' | 'target'): number {
  if (what === 'target') return onMap(unit) ? play.table.distances.toTarget[unit.at] : UNREACHABLE;
  const others = what === 'foe' ? foesOf(play.state, unit) : alliesOf(play.state, unit);
  return others.reduce((least, other) => Math.min(least, distanceBetween(play, unit, other)), UNREACHABLE);
}

function holds(play: Play, unit: Unit, power: Power, occasion: Occasion, condition: Condition): boolean {
  const { state } = play;
  switch (condition.type) {
    case 'test':
      return occasion.test === condition.kind;
    case 'token':
      return onMap(unit) && (tokenAt(state, unit.at) ?? 'none') === condition.token;
    case 'enemy': {
      if (occasion.other === null) return false;
      // By its card, since the blow that set the power off may have taken the enemy off the map.
      const { kind } = cardNamed(play.table, occasion.other);
      if (kind === 'champion') return false;
      return condition.kind === 'opponent' ? kind !== 'minion' : kind === condition.kind;
    }
    case 'distance':
      return within(distanceTo(play, unit, condition.to), condition);
    case 'health':
      if (condition.of !== 'other') return within(unit.health, condition);
      return occasion.other !== null && within(findUnit(state, occasion.other)?.health ?? 0, condition);
    case 'card': {
      const drawn = pending(state.stack, 'card');
      if (!drawn) return false;
      const deck = drawn.deck.endsWith('-challenge') ? 'challenge' : drawn.deck;
      return (condition.deck ?? deck) === deck && (condition.card ?? drawn.card) === drawn.card;
    }
    case 'once':
      return !(condition.per === 'turn' ? state.usedThisTurn : state.usedThisGame).includes(
        usageKey(unit, power),
      );
  }
}
