// The effects that touch a unit which may have to be chosen first.
import type { Target } from '../../generated/expedition';
import type { ActionOf } from '../actions';
import type { AimedEffect, EffectOf, FrameOf, Source } from '../frames';
import { moveUnit, nearestFreeTile } from '../rules/moving';
import { type Play, type Question, schedule } from '../rules/play';
import { change, effectiveChange, withNewLimits } from '../rules/resources';
import {
  alliesOf,
  distanceBetween,
  foesOf,
  isChampion,
  isStunned,
  nextTurnOf,
  onMap,
  seatOf,
  unitAt,
  unitInPlay,
} from '../rules/units';
import { OUTPOST, type Resource, type Unit } from '../state';
import type { EffectRule } from './effect-rule';
import { grantBoon } from './stats';

interface Touch<Of extends AimedEffect> {
  /** The target when the author names none. */
  usually: Target;
  affects(play: Play, owner: Unit, target: Unit, effect: Of): boolean;
  touch(play: Play, owner: Unit, target: Unit, effect: Of, cause: string): void;
}

function changing(resource: Resource, usually: Target, sign = 1): Touch<AimedEffect & { amount: number }> {
  return {
    usually,
    affects: (play, _, target, { amount }) => effectiveChange(play, target, resource, sign * amount) !== 0,
    touch: (play, owner, target, { amount }, cause) =>
      change(play, target, resource, sign * amount, cause, owner.id),
  };
}

export function stun(play: Play, unit: Unit): void {
  unit.idleThrough = nextTurnOf(play.state, unit);
  play.events?.push({ type: 'stun', unit: unit.id });
}

/** Tile by tile, each free and farther from the pusher; the first in reading order where there is a choice. */
function pushRoute(play: Play, pusher: Unit, target: Unit, length: number): number[] {
  if (!onMap(pusher) || !onMap(target)) return [];
  const distances = play.table.distances.from(pusher.at);
  const route: number[] = [];
  for (let tile = target.at; route.length < length;) {
    const onward = play.table.board.neighbours[tile].filter(
      (next) => distances[next] > distances[tile] && !unitAt(play.state, next),
    );
    if (onward.length === 0) break;
    tile = Math.min(...onward);
    route.push(tile);
  }
  return route;
}

function homeOf(play: Play, unit: Unit): number | null {
  if (unit.home === null) return unit.at === OUTPOST ? null : OUTPOST;
  const spawn = play.table.board.spawns[unit.home];
  return unit.at === spawn ? null : nearestFreeTile(play, spawn);
}

const TOUCHES: { [Type in AimedEffect['type']]: Touch<EffectOf<Type>> } = {
  gold: changing('gold', 'self'),
  experience: changing('experience', 'self'),
  energy: changing('energy', 'self'),
  damage: changing('health', 'foe', -1),
  heal: changing('health', 'ally'),
  stat: {
    usually: 'self',
    affects: () => true,
    touch(play, _, target, { stat, amount, lasts = 'turn' }, cause) {
      withNewLimits(play, target, cause, () => grantBoon(play, target, { kind: stat, amount, lasts }));
    },
  },
  stun: {
    usually: 'foe',
    affects: ({ state }, _, target) => !isStunned(state, target),
    touch: (play, _, target) => stun(play, target),
  },
  push: {
    usually: 'foe',
    affects: (play, owner, target) => target !== owner && pushRoute(play, owner, target, 1).length > 0,
    touch: (play, owner, target, { distance }) =>
      moveUnit(play, target, pushRoute(play, owner, target, distance), 'push'),
  },
  swap: {
    usually: 'ally',
    affects: (_, owner, target) => target !== owner && onMap(owner) && onMap(target),
    touch(play, owner, target) {
      // A champion moves last, since its arrival may end the game.
      const [first, second] = isChampion(target) ? [owner, target] : [target, owner];
      const vacated = first.at;
      moveUnit(play, first, [second.at], 'swap');
      moveUnit(play, second, [vacated], 'swap');
    },
  },
  'send-home': {
    usually: 'self',
    affects: (play, _, target) => homeOf(play, target) !== null,
    touch: (play, _, target) => moveUnit(play, target, [homeOf(play, target)!], 'home'),
  },
};

const touchOf = (effect: AimedEffect): Touch<AimedEffect> => TOUCHES[effect.type];

export function targetOf(effect: AimedEffect): Target {
  return effect.target ?? touchOf(effect).usually;
}

function pool(play: Play, owner: Unit, target: Target, source: Source): Unit[] {
  if (target === 'self') return [owner];
  if (target === 'ally' || target === 'all-allies') return alliesOf(play.state, owner);
  if (target === 'foe' || target === 'all-foes') return foesOf(play.state, owner);
  const other = unitInPlay(play, source.other);
  return other ? [other] : [];
}

function candidates(play: Play, owner: Unit, effect: AimedEffect, source: Source): Unit[] {
  const inReach = (unit: Unit): boolean =>
    effect.range === undefined || distanceBetween(play, owner, unit) <= effect.range;
  return pool(play, owner, targetOf(effect), source).filter(
    (unit) =>
      (unit === owner || (unit.health > 0 && inReach(unit))) &&
      touchOf(effect).affects(play, owner, unit, effect),
  );
}

export const aimedEffect: EffectRule<AimedEffect> = {
  possible: (play, owner, effect, source) => candidates(play, owner, effect, source).length > 0,
  apply(play, owner, effect, source) {
    const target = targetOf(effect);
    if (target === 'ally' || target === 'foe') return schedule(play, { kind: 'aim', source, effect });
    const { affects, touch } = touchOf(effect);
    for (const unit of candidates(play, owner, effect, source)) {
      // Touching one unit can take the room that the next one needed, or end the game.
      if (play.state.outcome === null && affects(play, owner, unit, effect))
        touch(play, owner, unit, effect, source.name);
    }
  },
};

function choosable(play: Play, { source, effect }: FrameOf<'aim'>): Unit[] {
  const owner = unitInPlay(play, source.unit);
  return owner ? candidates(play, owner, effect, source) : [];
}

function touchChosen(play: Play, { source, effect }: FrameOf<'aim'>, target: Unit): void {
  touchOf(effect).touch(play, unitInPlay(play, source.unit)!, target, effect, source.name);
}

export const aim: Question<'aim', ActionOf<'target'>> = {
  asks: (play, frame) =>
    choosable(play, frame).length > 0 ? seatOf(play, unitInPlay(play, frame.source.unit)!) : null,
  options: (play, frame) => choosable(play, frame).map(({ id }) => ({ type: 'target', unit: id })),
  answer: (play, frame, { unit }) => touchChosen(play, frame, unitInPlay(play, unit)!),
  /** An enemy that moves by itself takes the nearest, then the weakest. */
  proceed(play, frame) {
    const away = (unit: Unit): number => distanceBetween(play, unitInPlay(play, frame.source.unit)!, unit);
    const [target] = choosable(play, frame).sort((a, b) => away(a) - away(b) || a.health - b.health);
    if (target) touchChosen(play, frame, target);
  },
};
