// The invariants of a state. The tests hold every position to them, and a save is refused if it breaks one.
import { allDiffer, firstFaults, misshapen } from '../core/toolkit/shape';
import { DECK_IDS } from './content/decks';
import { minionNumber } from './content/unit-cards';
import type { Frame } from './frames';
import { isTile, PLAIN } from './map/board';
import { currentOptions, whoIsAsked } from './rules/machine';
import type { Play } from './rules/play';
import { maximumOf } from './rules/resources';
import { cardOf, inPlay, isChampion, onMap } from './rules/units';
import { RESOURCES, type Unit } from './state';
import { misshapenFields } from './faults/state-shape';

/** The frames of a unit's own move. */
const MOVE_FRAMES: Frame['kind'][] = ['set-out', 'next-step', 'step', 'travel', 'halt', 'attack', 'advance'];

function* identityFaults(play: Play, unit: Unit): Iterable<string> {
  const { table, state } = play;
  const card = cardOf(play, unit);
  if ((card.kind === 'champion') !== isChampion(unit) || state.champions.includes(unit) !== isChampion(unit))
    yield `${unit.id} is on the wrong side.`;
  const minionSpawned = (minionNumber(unit.id) ?? Infinity) <= state.minionsSpawned;
  if (card.kind === 'minion' ? !minionSpawned : card.id !== unit.id) yield `${unit.id} has the wrong card.`;
  if (onMap(unit) ? !isTile(table.board.symbols[unit.at]) : !isChampion(unit))
    yield `${unit.id} is not on a tile.`;
  if (!allDiffer(unit.powers) || unit.powers.some((index) => index >= card.powers.length))
    yield `${unit.id} has a power that is not on its card.`;
}

function* resourceFaults(play: Play, unit: Unit): Iterable<string> {
  const { stack, outcome } = play.state;
  for (const resource of RESOURCES) {
    if (unit[resource] < 0 || unit[resource] > maximumOf(play, unit, resource))
      yield `${unit.id} has ${unit[resource]} ${resource}.`;
  }
  const falling = stack.some(
    (frame) => (frame.kind === 'fall' || frame.kind === 'leave') && frame.unit === unit.id,
  );
  if (unit.health === 0 && inPlay(unit) && !falling && outcome === null)
    yield `${unit.id} is in play without health.`;
}

function* tableFaults({ table, state }: Play): Iterable<string> {
  const units = [...state.champions, ...state.enemies];
  if (state.champions.length !== table.scenario.party.length) yield 'the party is not that of the set-up.';
  if (!allDiffer(units.map(({ id }) => id))) yield 'a unit is there twice.';
  if (!allDiffer(units.filter(onMap).map(({ at }) => at))) yield 'two units share a tile.';
  if (!allDiffer(state.tokens.map(({ at }) => at))) yield 'two tokens share a tile.';
  if (state.tokens.some(({ at }) => table.board.symbols[at] !== PLAIN)) yield 'a token is out of place.';
  if (state.round < 1 || state.round > table.rules.roundLimit) yield `there is no round ${state.round}.`;
  for (const deck of DECK_IDS) {
    if (table.decks[deck].counts.some((whole, index) => state.decks[deck][index] > whole))
      yield `the ${deck} deck has the wrong cards.`;
  }
}

function* flowFaults(play: Play): Iterable<string> {
  const { outcome, actor, active, stack } = play.state;
  if (outcome !== null) {
    if (actor !== null || stack.length > 0) yield 'the game is neither over nor going on.';
  } else if (!['opponents-turn', 'end-round'].includes(stack[0]?.kind)) {
    yield 'it does not say how the round goes on.';
  } else if (
    stack.some((frame) => MOVE_FRAMES.includes(frame.kind) && 'unit' in frame && frame.unit !== active)
  ) {
    yield 'a unit is moving out of turn.';
  } else if (actor === null || whoIsAsked(play) !== actor || currentOptions(play).length === 0) {
    yield 'nobody has anything to decide.';
  }
}

export function faultsOf(play: Play): string[] {
  const ofUnits = (faults: (play: Play, unit: Unit) => Iterable<string>): string[] =>
    [...play.state.champions, ...play.state.enemies].flatMap((unit) => [...faults(play, unit)]);
  return firstFaults([
    () => misshapenFields(play.table, play.state).map(misshapen),
    () => ofUnits(identityFaults),
    () => [...ofUnits(resourceFaults), ...tableFaults(play)],
    () => [...flowFaults(play)],
  ]);
}
