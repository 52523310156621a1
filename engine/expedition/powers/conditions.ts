import type { Condition } from '../../generated/expedition';
import type { Power } from '../content/unit-cards';
import { type Occasion, pending } from '../frames';
import { UNREACHABLE } from '../map/distances';
import type { Play } from '../rules/play';
import { tokenAt } from '../rules/tokens';
import { alliesOf, cardOf, distanceBetween, findUnit, foesOf, isChampion, onMap } from '../rules/units';
import type { Unit } from '../state';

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
  return Math.min(UNREACHABLE, ...others.map((other) => distanceBetween(play, unit, other)));
}

function holds(play: Play, unit: Unit, power: Power, occasion: Occasion, condition: Condition): boolean {
  const { state } = play;
  switch (condition.type) {
    case 'test':
      return occasion.test === condition.kind;
    case 'token':
      return onMap(unit) && (tokenAt(state, unit.at) ?? 'none') === condition.token;
    case 'enemy': {
      const other = findUnit(state, occasion.other);
      if (!other || isChampion(other)) return false;
      const { kind } = cardOf(play, other);
      return condition.kind === 'opponent' ? kind !== 'minion' : kind === condition.kind;
    }
    case 'distance':
      return within(distanceTo(play, unit, condition.to), condition);
    case 'health': {
      const subject = condition.of === 'other' ? findUnit(state, occasion.other) : unit;
      return subject !== undefined && within(subject.health, condition);
    }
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
