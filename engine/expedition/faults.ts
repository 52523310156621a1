// The invariants of a state. The tests hold every position to them, and a save is refused if it breaks one.
import { DECK_IDS } from './content/decks';
import { isTile, PLAIN } from './map/board';
import { OUTCOMES } from './rules/ending';
import { currentOptions, isFrameKind, whoIsAsked } from './rules/machine';
import type { Play } from './rules/play';
import { maximumOf } from './rules/resources';
import { TOKEN_KINDS } from './rules/tokens';
import { cardOf, inPlay, isChampion, onMap } from './rules/units';
import { OUT, RESOURCES, type Unit } from './state';
import { viewOf } from './view';

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function allDiffer(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

function* unitFaults(play: Play, unit: Unit): Iterable<string> {
  const { table, state } = play;
  const card = cardOf(play, unit);
  if ((card.kind === 'champion') !== isChampion(unit) || state.champions.includes(unit) !== isChampion(unit))
    yield `${unit.id} is on the wrong side.`;
  if (card.kind !== 'minion' && card.id !== unit.id) yield `${unit.id} has the card of ${card.id}.`;
  if (!isTile(table.board.symbols[unit.at]) && !(isChampion(unit) && isWithin(unit.at, OUT, -1)))
    yield `${unit.id} is not on a tile.`;
  if (!unit.powers.every((index) => isWithin(index, 0, card.powers.length - 1)))
    yield `${unit.id} has a power that is not on its card.`;
  for (const resource of RESOURCES) {
    if (!isWithin(unit[resource], 0, maximumOf(play, unit, resource)))
      yield `${unit.id} has ${unit[resource]} ${resource}.`;
  }
  const falling = state.stack.some(
    (frame) => (frame.kind === 'fall' || frame.kind === 'leave') && frame.unit === unit.id,
  );
  if (unit.health === 0 && inPlay(unit) && !falling && state.outcome === null)
    yield `${unit.id} is in play without health.`;
}

function* tableFaults({ table, state }: Play): Iterable<string> {
  const units = [...state.champions, ...state.enemies];
  if (state.champions.length !== table.scenario.party.length) yield 'the party is not that of the set-up.';
  if (!allDiffer(units.map(({ id }) => id))) yield 'a unit is there twice.';
  if (!allDiffer(units.filter(onMap).map(({ at }) => at))) yield 'two units share a tile.';
  if (!allDiffer(state.tokens.map(({ at }) => at))) yield 'two tokens share a tile.';
  if (!state.tokens.every(({ at, kind }) => table.board.symbols[at] === PLAIN && TOKEN_KINDS.includes(kind)))
    yield 'a token is out of place.';
  if (!isWithin(state.round, 1, table.rules.roundLimit)) yield `there is no round ${state.round}.`;
  if (!state.dice.every((die) => isWithin(die, 1, 6))) yield 'a die shows no face.';
  if (
    ![state.minionsSpawned, state.stepsTaken, state.effectsThisTurn].every((tally) =>
      isWithin(tally, 0, Infinity),
    )
  )
    yield 'a count is missing.';
  for (const deck of DECK_IDS) {
    if (!table.decks[deck].counts.every((whole, index) => isWithin(state.decks[deck][index], 0, whole)))
      yield `the ${deck} deck has the wrong cards.`;
  }
}

function* flowFaults(play: Play): Iterable<string> {
  const { outcome, actor, stack } = play.state;
  if (outcome !== null) {
    if (!OUTCOMES.includes(outcome) || actor !== null) yield 'the game is neither over nor going on.';
  } else if (
    !stack.every(({ kind }) => isFrameKind(kind)) ||
    !['opponents-turn', 'end-round'].includes(stack[0]?.kind)
  ) {
    yield 'it does not say how the round goes on.';
  } else if (actor === null || whoIsAsked(play) !== actor || currentOptions(play).length === 0) {
    yield 'nobody has anything to decide.';
  }
}

export function faultsOf(play: Play): string[] {
  const { champions, enemies } = play.state;
  const faults = [
    ...[...champions, ...enemies].flatMap((unit) => [...unitFaults(play, unit)]),
    ...tableFaults(play),
  ];
  if (faults.length > 0) return faults;
  // The view reads every remaining field, and so throws if one is missing.
  viewOf(play);
  return [...flowFaults(play)];
}
