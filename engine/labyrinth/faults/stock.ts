// Whether the tokens, cards and rooms of a state are all accounted for. No fault names what lies face down.
import { allDiffer } from '../../core/toolkit/shape';
import { without } from '../content/supply';
import type { Frame } from '../frames';
import { NONE } from '../rooms/board';
import type { Play } from '../rules/play';
import { roomsLeftFor, spareScrolls } from '../rules/revealing';
import { cardOf, isCharacter, isWounded, onBoard } from '../rules/tokens';
import { GONE, type Token, WAITING } from '../state';
import { ownerId } from '../table';

function framesAhead({ state }: Play, kind: Frame['kind'], seat?: number): number {
  return state.stack.filter(
    (frame) => frame.kind === kind && (seat === undefined || Reflect.get(frame, 'seat') === seat),
  ).length;
}

function isNamedRightly(play: Play, token: Token): boolean {
  const { table, state } = play;
  const isPlacing = state.stack.some((frame) => frame.kind === 'place-tokens' && frame.place === token.place);
  const isShown =
    token.at === WAITING ? isPlacing : token.origin !== 'team' || framesAhead(play, 'show-lines') === 0;
  if (!isShown) return token.id === '';
  const name = `${ownerId(table, token.owner)}:${cardOf(play, token).id}`;
  return token.id.replace(/^([^:]*:[^:]*):\d+$/, '$1') === name;
}

function isSomewhere({ table, state }: Play, token: Token): boolean {
  const { id, at, place, fate } = token;
  if ((at === WAITING) !== (place !== NONE) || (at === GONE) !== (fate !== null)) return false;
  if (at === WAITING) return (id === '') === (state.rooms[place] === null);
  // Until it is shown, a token on the board is on its own line.
  return id !== '' || (onBoard(token) && table.board.lineAt[at] === token.owner);
}

export function* tokenFaults(play: Play): Iterable<string> {
  const { table, state } = play;
  for (const [index, token] of state.tokens.entries()) {
    if (token.index !== index || !isNamedRightly(play, token)) yield `token ${index + 1} has the wrong name.`;
    else if (!isSomewhere(play, token)) yield `token ${index + 1} is out of place.`;
    else if (isWounded(token) && !isCharacter(play, token)) yield `${token.id} cannot be wounded.`;
  }
  if (!allDiffer(state.tokens.flatMap(({ id }) => id || []))) yield 'a token is there twice.';
  if (table.grail !== NONE && !state.tokens.some((token) => token.card === table.grail && onBoard(token)))
    yield 'the Grail is missing.';
}

export function* handFaults(play: Play): Iterable<string> {
  const { table, state } = play;
  for (const [seat, { characters, objects, reserve, actionCards, pairs }] of state.hands.entries()) {
    const { name } = table.seats[seat];
    const placed = state.tokens.filter(({ owner, origin }) => owner === seat && origin === 'team');
    if (without([...reserve, ...placed.map(({ card }) => card)], [...characters, ...objects]).length > 0)
      yield `${name} has a token that is not of its team.`;
    if (actionCards.length === 0 && (seat !== state.turn.seat || state.turn.card === 0))
      yield `${name} has no action card.`;
    const picks = pairs.length + framesAhead(play, 'secret-pair', seat);
    if (
      state.stack.some((frame) => frame.kind === 'settle-pair' && frame.seat === seat && frame.nth >= picks)
    )
      yield `a pair of rooms that ${name} picked is missing.`;
  }
}

function hasRoomsEnough(play: Play): boolean {
  const { table, state } = play;
  const { places } = table.board;
  if (state.stack.some((frame) => frame.kind === 'first' && frame.of === 'choosing'))
    return state.pairs.join() === table.supplies.pair.given[0].join() && state.firstLevel.length === 0;
  const pairs = state.pairs.length + framesAhead(play, 'settle-pair') + framesAhead(play, 'open-pair');
  const splits = state.firstLevel.map((room) => table.rooms[room].pair);
  if (
    pairs < table.supplies.pair.wanted ||
    !allDiffer(state.pairs) ||
    without(splits, state.pairs).length > 0
  )
    return false;
  if (splits.length + framesAhead(play, 'split-pair') !== (table.levels > 1 ? pairs : 0)) return false;
  if (state.turn.number === 0) return true;
  const open = [...places.keys()].filter((place) => !state.rooms[place] && table.fixedRooms[place] === NONE);
  return open.every(
    (place) =>
      roomsLeftFor(play, place).length >=
      open.filter((each) => places[each].level === places[place].level).length,
  );
}

export function* roomFaults(play: Play): Iterable<string> {
  if (!allDiffer(play.state.rooms.flatMap((laid) => laid?.room ?? []))) yield 'a room is there twice.';
  const isEarly = play.state.turn.number === 0 && play.state.rooms.some((laid) => laid !== null);
  if (isEarly || !hasRoomsEnough(play)) yield 'the rooms do not fit the layout.';
  if (spareScrolls(play) < 0) yield 'a library’s scroll is missing.';
}
