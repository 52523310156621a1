import type { Tier } from '../../generated/expedition';
import type { UnitCard } from '../content/unit-cards';
import { UNREACHABLE } from '../map/distances';
import { OUT, OUTPOST, SAFE, type Seat, type State, type Unit } from '../state';
import type { Table } from '../table';
import type { Play } from './play';

export function createUnit(table: Table, card: number, id: string, at: number, home: Tier | null): Unit {
  const { health, powers } = table.cards[card];
  const talents: number[] = [];
  for (let index = 0; index < powers.length; index++)
    if (powers[index].kind === 'talent') talents.push(index);
  return {
    id,
    card,
    home,
    at,
    health,
    energy: 0,
    gold: 0,
    experience: 0,
    powers: talents,
    boons: [],
    idleThrough: 0,
  };
}

export function cardOf({ table }: Play, unit: Unit): UnitCard {
  return table.cards[unit.card];
}

export function isChampion(unit: Unit): boolean {
  return unit.home === null;
}

export function onMap(unit: Unit): boolean {
  return unit.at >= 0;
}

/** On the map or at the outpost. */
export function inPlay(unit: Unit): boolean {
  return unit.at >= OUTPOST;
}

/** Any champion, or an enemy on the map. */
export function findUnit(state: State, id: string | null): Unit | undefined {
  if (id === null) return undefined;
  for (const champion of state.champions) if (champion.id === id) return champion;
  for (const enemy of state.enemies) if (enemy.id === id) return enemy;
  return undefined;
}

/** Frames outlive units, so they find theirs with this: nothing, if it has left play since. */
export function unitInPlay({ state }: Play, id: string | null): Unit | undefined {
  const unit = findUnit(state, id);
  return unit && inPlay(unit) ? unit : undefined;
}

export function standingOn(units: readonly Unit[], tile: number): Unit | undefined {
  for (const unit of units) if (unit.at === tile) return unit;
  return undefined;
}

export function unitAt(state: State, tile: number): Unit | undefined {
  return standingOn(state.champions, tile) ?? standingOn(state.enemies, tile);
}

/** Its own side, itself included. */
export function sideOf(state: State, unit: Unit): Unit[] {
  return isChampion(unit) ? state.champions : state.enemies;
}

export function alliesOf(state: State, unit: Unit): Unit[] {
  return sideOf(state, unit).filter((other) => other !== unit && inPlay(other));
}

export function foesOf(state: State, unit: Unit): Unit[] {
  return (isChampion(unit) ? state.enemies : state.champions).filter(onMap);
}

/** Who decides for a unit: nobody, for an enemy outside versus. */
export function seatOf({ table }: Play, unit: Unit): Seat | null {
  if (isChampion(unit)) return 'champions';
  return table.mode === 'versus' ? 'opponents' : null;
}

/** The round in which a unit could next begin a move. */
export function nextTurnOf({ round, turn, stack }: State, unit: Unit): number {
  const stillToCome = isChampion(unit)
    ? stack.some(({ kind }) => kind === 'pick')
    : turn === 'champions' || stack.some((frame) => frame.kind === 'enemy' && frame.unit === unit.id);
  return stillToCome ? round : round + 1;
}

/** Whether it will miss its next turn. */
export function isStunned(state: State, unit: Unit): boolean {
  return unit.idleThrough >= nextTurnOf(state, unit);
}

/** Whether it misses the turn that it would be taking now. */
export function isIdle(state: State, unit: Unit): boolean {
  return unit.idleThrough >= state.round;
}

export function distanceBetween({ table }: Play, a: Unit, b: Unit): number {
  return onMap(a) && onMap(b) ? table.distances.from(a.at)[b.at] : UNREACHABLE;
}

export const OFF_MAP_PLACES: Readonly<Record<string, number>> = { outpost: OUTPOST, safe: SAFE, out: OUT };

export function placeName(table: Table, at: number): string {
  if (at >= 0) return table.board.names[at];
  return at === OUTPOST ? 'outpost' : at === SAFE ? 'safe' : 'out';
}
