// Whether a saved state has every field, of the right kind, and names only what is on the table.
import { isRecord } from '../../core/schema';
import {
  exactly,
  flag,
  list,
  misfits,
  oneOf,
  orNull,
  record,
  type Shape,
  type Shapes,
  text,
  variant,
  whole,
} from '../../core/toolkit/shape';
import { DEED_NAMES } from '../actions';
import { CARD_KINDS, type CardKind } from '../content/cards';
import { EVERY_TEAM, type Frame, type FrameOf } from '../frames';
import { NONE } from '../rooms/board';
import { SQUARES } from '../rooms/plan';
import {
  type Combat,
  GONE,
  type Hand,
  type LaidRoom,
  type Mark,
  NOBODY,
  OUTCOMES,
  type Side,
  type State,
  type Token,
  type Turn,
  WATER_LEVELS,
} from '../state';
import type { Table } from '../table';

/** More steps than any card gives. The search for a legal stop goes as deep as the steps that are left. */
const MOST_STEPS = 20;

const amount = whole(0);
const side = whole(0, 1);

type Vocabulary = Record<
  'seat' | 'owner' | 'card' | 'pair' | 'room' | 'place' | 'token' | 'tokenOrNone',
  Shape
>;

/** The shapes of the numbers that mean something on one table, with so many tokens. */
function vocabularyOf({ seats, cards, pairs, rooms, board }: Table, tokens: number): Vocabulary {
  return {
    seat: whole(0, seats.length - 1),
    owner: whole(NOBODY, seats.length - 1),
    card: whole(0, cards.length - 1),
    pair: whole(0, pairs.length - 1),
    room: whole(0, rooms.length - 1),
    place: whole(0, board.places.length - 1),
    token: whole(0, tokens - 1),
    tokenOrNone: whole(NONE, tokens - 1),
  };
}

function frameShape(table: Table, { seat, owner, room, place, token, tokenOrNone }: Vocabulary): Shape {
  const fields: { [Kind in Frame['kind']]: Shapes<Omit<FrameOf<Kind>, 'kind'>> } = {
    first: { of: oneOf(['choosing', 'hiding', 'playing']), level: whole(0, table.levels - 1) },
    'secret-pair': { seat },
    'settle-pair': { seat, nth: amount },
    'open-pair': { chooser: owner },
    'split-pair': {},
    recruit: { of: oneOf(CARD_KINDS), chooser: owner, team: (value) => value === EVERY_TEAM || seat(value) },
    'line-up': { seat, nth: amount },
    'hiding-place': { seat },
    hide: { seat, place },
    'show-lines': {},
    'begin-turn': { seat },
    'action-card': {},
    act: {},
    aim: { deed: oneOf(DEED_NAMES), token, source: tokenOrNone },
    aftermath: {},
    'end-turn': {},
    move: {
      token,
      from: whole(0, table.board.names.length - 1),
      steps: amount,
      left: whole(0, MOST_STEPS),
      winged: flag,
      handled: list(token),
    },
    'draw-room': { place },
    orient: { place, room },
    'place-tokens': { place },
    'draw-scroll': { token },
    dodge: { token },
    rally: {},
    ally: { seat },
    volunteer: { token, side },
    confuse: { side },
    'combat-card': {},
  };
  return variant(fields);
}

function roomShape({ room, token }: Vocabulary): Shape {
  const onSquare = { square: oneOf(SQUARES) };
  const [onEdge, illusion] = [
    { ...onSquare, side: whole(0, 3) },
    { ...onSquare, maker: token },
  ];
  const marks: Record<Mark['kind'], object> = {
    ...{ 'open-gate': onEdge, 'broken-gate': onEdge, 'broken-wall': onEdge },
    ...{ 'broken-bridge': onSquare, emptied: onSquare, water: onSquare, lava: onSquare },
    ...{ pit: illusion, rubble: illusion },
  };
  return record<LaidRoom>({
    room,
    quarters: whole(0, 3),
    level: oneOf(WATER_LEVELS),
    marks: list(variant(marks)),
  });
}

function tokenShape({ board }: Table, { owner, card, token, tokenOrNone }: Vocabulary): Shape {
  return record<Token>({
    index: token,
    id: text,
    card,
    owner,
    at: (value) => value !== NONE && whole(GONE, board.names.length - 1)(value),
    place: whole(NONE, board.places.length - 1),
    holder: tokenOrNone,
    origin: oneOf(['team', 'fixture', 'play']),
    fate: oneOf(['escaped', 'dead', 'spent', null]),
    woundedOn: amount,
    healedOn: amount,
    pushedOn: amount,
    wallsBroken: amount,
  });
}

/** The names of the fields of a state that are missing or misshapen. */
export function misshapenFields(table: Table, state: unknown): string[] {
  const tokens = isRecord(state) && Array.isArray(state.tokens) ? state.tokens.length : 0;
  const vocabulary = vocabularyOf(table, tokens);
  const { seat, owner, card, pair, room, place, token } = vocabulary;
  const cardsOf = (kind: CardKind): Shape =>
    list((value) => card(value) && table.cards[value as number].kind === kind);
  const hand = record<Hand>({
    pairs: list(pair),
    characters: cardsOf('character'),
    objects: cardsOf('object'),
    reserve: list(card),
    actionCards: list(whole(1)),
    combatCards: list(amount),
    jumpCards: amount,
    points: amount,
  });
  const extras = list(record({ token, points: whole(1) }));
  const party = record<Side>({ seat: owner, fighters: list(token, 1), confused: flag, card: orNull(amount) });
  return misfits<State>(
    {
      actor: orNull(owner),
      outcome: orNull(oneOf(OUTCOMES)),
      stack: list(frameShape(table, vocabulary)),
      round: whole(0, table.rules.roundLimit),
      first: seat,
      turn: record<Turn>({ seat: owner, number: amount, card: amount, points: amount, extras }),
      stirredIn: whole(0, table.rules.roundLimit),
      decisive: flag,
      highestCards: exactly(table.levels, amount),
      hands: exactly(table.seats.length, hand),
      tokens: list(tokenShape(table, vocabulary)),
      combat: orNull(record<Combat>({ sides: exactly(2, party), aloof: list(token) })),
      pentacles: list(record({ place, seat })),
      pairs: list(pair),
      openPairs: list(pair),
      firstLevel: list(room),
      rooms: exactly(table.board.places.length, orNull(roomShape(vocabulary))),
      scrolls: cardsOf('object'),
    },
    state,
  );
}
