// A room is turned face up, and its tokens are placed.
import type { ActionOf } from '../actions';
import { roomOf, twinOf, TWINS } from '../content/catalogue';
import { NONE } from '../rooms/board';
import { SIDES, SQUARES } from '../rooms/plan';
import { GONE, type Mark, NOBODY, type Token } from '../state';
import { rivalOf, type Table } from '../table';
import { cellOfSquare, dungeonOf } from './dungeon';
import { distinct, type Play, type Question, schedule } from './play';
import { changeToken, isCharacter, isEmpty, show } from './tokens';

/** The rooms that can still turn out to lie in a place. */
export function roomsLeftFor({ table, state }: Play, place: number): number[] {
  if (table.fixedRooms[place] !== NONE) return [table.fixedRooms[place]];
  const { level } = table.board.places[place];
  const stock =
    table.levels === 1
      ? state.pairs.flatMap((pair) => TWINS.map((twin) => roomOf(pair, twin)))
      : state.firstLevel.map((room) => (level === 0 ? room : twinOf(room)));
  return stock.filter(
    (room) => !table.fixedRooms.includes(room) && !state.rooms.some((laid) => laid?.room === room),
  );
}

/** Our ruling: chance draws a room only when it is revealed, which is as good as a deal. */
export const drawRoom: Question<'draw-room', ActionOf<'deal'>> = {
  asks: () => NOBODY,
  options: (play, { place }) => roomsLeftFor(play, place).map((room) => ({ type: 'deal', room })),
  answer(play, { place }, { room }) {
    const { table, state } = play;
    const { pair } = table.rooms[room];
    if (state.pairs.includes(pair)) state.openPairs = distinct([...state.openPairs, pair]);
    schedule(play, { kind: 'orient', place, room });
  },
};

function librariesIn({ rooms }: Table, room: number): number[] {
  return SQUARES.filter((square) => rooms[room].plan.terrain[square] === 'library');
}

/** The scrolls that no revealed library has a claim on. */
export function spareScrolls({ table, state }: Play): number {
  const stocked = state.rooms.flatMap((laid) =>
    laid
      ? librariesIn(table, laid.room).filter(
          (square) => !laid.marks.some((mark) => mark.kind === 'emptied' && mark.square === square),
        )
      : [],
  );
  return state.scrolls.length - stocked.length;
}

/** Libraries that would find no scroll left are empty from the start. */
function emptyLibraries(play: Play, room: number): Mark[] {
  return librariesIn(play.table, room)
    .slice(spareScrolls(play))
    .map((square) => ({ kind: 'emptied', square }));
}

const waitingIn = ({ state }: Play, place: number): Token[] =>
  state.tokens.filter((token) => token.place === place);

export const orient: Question<'orient', ActionOf<'quarters'>> = {
  asks: () => NOBODY,
  options: () => SIDES.map((quarters) => ({ type: 'quarters', quarters })),
  answer(play, { place, room }, { quarters }) {
    const { table, state, events } = play;
    state.rooms = state.rooms.with(place, {
      room,
      quarters,
      level: 'normal',
      marks: emptyLibraries(play, room),
    });
    state.stirredIn = state.round;
    const tokens = waitingIn(play, place).map((token) => show(play, token).id);
    events?.push({ type: 'revealed', place: place + 1, room: table.rooms[room].id, quarters, tokens });
    schedule(play, { kind: 'place-tokens', place });
  },
};

function spotsFor(play: Play, { place, card, origin }: Token): number[] {
  const { table, state } = play;
  const { terrain, mist } = dungeonOf(play);
  const fixed = table.fixedTokens.find(
    (each) => origin === 'fixture' && each.place === place && each.card === card,
  );
  const cells = fixed?.squares.length
    ? fixed.squares.map((square) => cellOfSquare(table.board, place, state.rooms[place]!, square))
    : table.board.places[place].cells;
  return cells.filter(
    (cell) => (terrain[cell] === 'floor' || terrain[cell] === 'gear') && !mist[cell] && isEmpty(state, cell),
  );
}

/** The revealer places all but its own objects, which the next seat places afterwards. */
function placerOf(play: Play, token: Token): number {
  const { seat } = play.state.turn;
  return token.owner === seat && !isCharacter(play, token) ? rivalOf(play.table, seat) : seat;
}

export function nextToPlace(play: Play, place: number): Token | undefined {
  const waiting = waitingIn(play, place);
  return waiting.find((token) => placerOf(play, token) === play.state.turn.seat) ?? waiting[0];
}

export const placeTokens: Question<'place-tokens', ActionOf<'place'>> = {
  asks(play, { place }) {
    const token = nextToPlace(play, place);
    return token && spotsFor(play, token).length > 0 ? placerOf(play, token) : null;
  },
  options(play, { place }) {
    const token = nextToPlace(play, place)!;
    return spotsFor(play, token).map((cell) => ({ type: 'place', token: token.id, cell }));
  },
  answer(play, frame, { cell }) {
    const { table, state, events } = play;
    const token = nextToPlace(play, frame.place)!;
    changeToken(state, token, { at: cell, place: NONE });
    events?.push({
      type: 'placed',
      seat: table.seats[placerOf(play, token)].id,
      token: token.id,
      at: table.board.names[cell],
    });
    schedule(play, frame);
  },
  // Our ruling: a token that finds no square leaves the game, and scores nothing.
  proceed(play, frame) {
    const token = nextToPlace(play, frame.place);
    if (!token) return;
    changeToken(play.state, token, { at: GONE, place: NONE, fate: 'spent' });
    play.events?.push({ type: 'crowded-out', token: token.id, place: frame.place + 1 });
    schedule(play, frame);
  },
};
