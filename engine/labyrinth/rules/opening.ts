// The position before any choice, and the second half of the set-up: tokens go on the lines and into the rooms.
import type { ActionOf } from '../actions';
import { without } from '../content/supply';
import type { Frame } from '../frames';
import { NONE } from '../rooms/board';
import { type Hand, NOBODY, type State, WAITING } from '../state';
import { rivalOf, type Table } from '../table';
import { musterFrames, secretOf, takesTurns } from './mustering';
import { changeHand, distinct, type Play, type Procedure, type Question, schedule } from './play';
import { addToken, onBoard, show } from './tokens';

function handOf({ supplies, rules, fixedTokens }: Table, seat: number): Hand {
  const [characters, objects] = [supplies.character.given[seat], supplies.object.given[seat]];
  const fixed = fixedTokens.filter(({ fromEachTeam }) => fromEachTeam).map(({ card }) => card);
  const { actionCards, combatCards, jumpCards } = rules;
  const reserve = without([...characters, ...objects], fixed);
  return { pairs: [], characters, objects, reserve, actionCards, combatCards, jumpCards, points: 0 };
}

/** The steps of the set-up, given the seat that chooses first, or NOBODY while chance has yet to pick one. */
export function setUpFrames(table: Table, chooser: number): Frame[] {
  return [
    ...(chooser === NOBODY
      ? [{ kind: 'first', of: 'choosing', level: 0 } as const]
      : musterFrames(table, chooser)),
    ...Array.from({ length: table.levels }, (_, level): Frame => ({ kind: 'first', of: 'hiding', level })),
    { kind: 'show-lines' },
    { kind: 'first', of: 'playing', level: 0 },
  ];
}

export function openingPosition(table: Table): State {
  const { board, seats, supplies } = table;
  const state: State = {
    actor: null,
    outcome: null,
    stack: [],
    round: 0,
    first: 0,
    turn: { seat: NOBODY, number: 0, card: 0, points: 0, extras: [] },
    stirredIn: 0,
    decisive: false,
    highestCards: Array(table.levels).fill(0),
    hands: seats.map((_, seat) => handOf(table, seat)),
    tokens: [],
    combat: null,
    pentacles: [],
    pairs: supplies.pair.given[0],
    openPairs: supplies.pair.given[0],
    firstLevel: [],
    rooms: board.places.map(() => null),
    scrolls: table.scrolls,
  };
  const play = { table, state };
  for (const { place, card, fromEachTeam } of table.fixedTokens) {
    for (const owner of fromEachTeam ? seats.keys() : [NOBODY])
      addToken(state, { card, owner, at: WAITING, place, origin: 'fixture' });
  }
  if (table.grail !== NONE)
    show(play, addToken(state, { card: table.grail, owner: NOBODY, at: board.hole, origin: 'fixture' }));
  schedule(play, ...setUpFrames(table, takesTurns(table) ? NOBODY : 0));
  return state;
}

export const first: Question<'first', ActionOf<'seat'>> = {
  asks: () => NOBODY,
  options: ({ table }, { of, level }) =>
    table.seats.flatMap(({ role }, seat) => {
      const may = {
        choosing: true,
        hiding: table.board.lines[seat].level === level,
        playing: role !== 'blocker',
      };
      return may[of] ? { type: 'seat', seat } : [];
    }),
  answer(play, { of }, { seat }) {
    play.events?.push({ type: 'first', seat: play.table.seats[seat].id, of });
    if (of === 'choosing') return schedule(play, ...musterFrames(play.table, seat));
    if (of === 'playing') play.state.first = seat;
    schedule(play, { kind: of === 'hiding' ? 'hiding-place' : 'begin-turn', seat });
  },
};

function inReserve({ table, state }: Play, seat: number, kind: string): number[] {
  return distinct(state.hands[seat].reserve).filter((card) => table.cards[card].kind === kind);
}

function putDown({ state }: Play, seat: number, card: number, at: number, place = NONE): void {
  changeHand(state, seat, { reserve: without(state.hands[seat].reserve, [card]) });
  addToken(state, { card, owner: seat, at, place, origin: 'team' });
}

export const lineUp: Question<'line-up', ActionOf<'start'>> = {
  asks: (play, { seat }) => (inReserve(play, seat, 'character').length > 0 ? seat : null),
  options: (play, { seat }) => inReserve(play, seat, 'character').map((card) => ({ type: 'start', card })),
  answer(play, { seat, nth }, { card }) {
    const { table, events } = play;
    const cell = table.board.lines[seat].spots[nth];
    putDown(play, seat, card, cell);
    const secret = secretOf(table, seat, table.cards[card].id);
    events?.push({ type: 'lined-up', seat: table.seats[seat].id, at: table.board.names[cell], ...secret });
  },
};

export function spareCapacity({ table, state }: Play, place: number): number {
  const hidden = state.tokens.filter((token) => token.place === place && token.origin === 'team');
  return table.board.places[place].capacity - hidden.length;
}

/** Rooms for objects only are filled first, so that no character is left without a room. */
function hidingPlaces(play: Play, seat: number): number[] {
  const { places, lines } = play.table.board;
  if (play.state.hands[seat].reserve.length === 0) return [];
  const open = [...places.keys()].filter(
    (place) => places[place].level === lines[seat].level && spareCapacity(play, place) > 0,
  );
  const forObjects = open.filter((place) => places[place].objectsOnly);
  return forObjects.length > 0 && inReserve(play, seat, 'object').length > 0
    ? forObjects
    : without(open, forObjects);
}

/** The room comes before the token, so that no secret ever waits on the stack. */
export const hidingPlace: Question<'hiding-place', ActionOf<'room'>> = {
  asks: (play, { seat }) => (hidingPlaces(play, seat).length > 0 ? seat : null),
  options: (play, { seat }) => hidingPlaces(play, seat).map((place) => ({ type: 'room', place })),
  answer(play, { seat }, { place }) {
    play.events?.push({ type: 'hiding-place', seat: play.table.seats[seat].id, place: place + 1 });
    schedule(play, { kind: 'hide', seat, place });
  },
  proceed(play, { seat }) {
    for (let next = rivalOf(play.table, seat); next !== seat; next = rivalOf(play.table, next))
      if (hidingPlaces(play, next).length > 0) return schedule(play, { kind: 'hiding-place', seat: next });
  },
};

export const hide: Question<'hide', ActionOf<'hide'>> = {
  asks: (_, { seat }) => seat,
  options(play, { seat, place }) {
    const characters = play.table.board.places[place].objectsOnly ? [] : inReserve(play, seat, 'character');
    return [...characters, ...inReserve(play, seat, 'object')].map((card) => ({ type: 'hide', card }));
  },
  answer(play, { seat, place }, { card }) {
    const { table, events } = play;
    putDown(play, seat, card, WAITING, place);
    const secret = secretOf(table, seat, table.cards[card].id);
    events?.push({ type: 'hidden', seat: table.seats[seat].id, place: place + 1, ...secret });
    schedule(play, { kind: 'hiding-place', seat: rivalOf(table, seat) });
  },
};

export const showLines: Procedure<'show-lines'> = {
  proceed(play) {
    const { table, state, events } = play;
    const shown = state.tokens
      .filter((token) => onBoard(token) && !token.id)
      .map((token) => show(play, token));
    events?.push({
      type: 'lines-shown',
      tokens: shown.map(({ id, at }) => ({ token: id, at: table.board.names[at] })),
    });
  },
};
