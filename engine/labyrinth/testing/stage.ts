// Sets up a position in a few words, for tests to play written actions on.
import { CARD_KINDS, LISTS } from '../content/cards';
import { gameOn } from '../game';
import { NONE } from '../rooms/board';
import { runToDecision } from '../rules/machine';
import { openingPosition } from '../rules/opening';
import { changeHand, type Play, schedule } from '../rules/play';
import { judgePentacles } from '../rules/scoring';
import { addToken, cardOf, changeToken, show } from '../rules/tokens';
import { type Hand, NOBODY, type Token, WAITING } from '../state';
import { NEUTRAL, seatNamed } from '../table';
import { cellWritten, Scene } from './scene';
import { type Scenery, stagedTable } from './staged-table';

export { FACE_DOWN, HALLS } from './staged-table';
export type { Scene };

export interface Staging extends Scenery {
  /**
   * Each is an id, a square, and perhaps `wounded` and its load: `blue:paladin 1,1 +sword +yellow:rope`. A load with no
   * colour has its carrier's, and a carried character is wounded. `yellow:troll in 3` lies face down in room 3.
   */
  tokens?: string[];
  /** Whose turn it is. By default the first seat's. */
  seat?: string;
  /** Its action points, by default 5. With 0 it has yet to play an action card. */
  points?: number;
  /** By default 2. */
  round?: number;
  /** By seat, as in `{ blue: { points: 4, combatCards: [0] } }`. */
  hands?: Record<string, Partial<Hand>>;
}

/** The number of a turn before any that is staged. */
const EARLIER = 1;

function enter(play: Play, id: string, fields: Pick<Token, 'at'> & Partial<Token>): Token {
  const { table, state } = play;
  const [colour, name] = id.split(':');
  const [owner, card] = [seatNamed(table, colour), table.cards.findIndex((each) => each.id === name)];
  if (card < 0 || (owner === NOBODY && colour !== NEUTRAL)) throw new Error(`There is no token “${id}”.`);
  if (card === table.grail)
    return changeToken(
      state,
      state.tokens.find((each) => each.card === card)!,
      fields,
    );
  const isTeam = owner !== NOBODY && !table.cards[card].content.neutral;
  const token = addToken(state, { card, owner, origin: isTeam ? 'team' : 'play', ...fields });
  return token.at === WAITING ? token : show(play, token);
}

function put(play: Play, written: string): void {
  const [id, where, ...rest] = written.split(' ');
  if (where === 'in') return void enter(play, id, { at: WAITING, place: Number(rest[0]) - 1 });
  const at = cellWritten(play.table, where);
  const carrier = enter(play, id, { at, woundedOn: rest.includes('wounded') ? EARLIER : 0 });
  for (const word of rest.filter((each) => each !== 'wounded')) {
    const name = word.replace(/^\+/, '');
    const held = enter(play, name.includes(':') ? name : `${id.split(':')[0]}:${name}`, {
      at,
      holder: carrier.index,
    });
    if (cardOf(play, held).kind === 'character') changeToken(play.state, held, { woundedOn: EARLIER });
  }
}

function dealHands({ table, state }: Play, { hands = {} }: Staging): void {
  table.seats.forEach(({ id }, seat) => {
    const own = state.tokens.filter(({ owner, origin }) => owner === seat && origin !== 'play');
    const lists = CARD_KINDS.map((kind) => [
      LISTS[kind],
      own.map(({ card }) => card).filter((card) => table.cards[card].kind === kind),
    ]);
    changeHand(state, seat, { ...Object.fromEntries(lists), reserve: [], ...hands[id] });
  });
}

function layRooms({ table, state }: Play, roomIds: (string | null)[]): void {
  const rooms = roomIds.map((id) => table.rooms.findIndex((room) => room.id === id));
  state.rooms = rooms.map((room) =>
    room === NONE ? null : { room, quarters: 0, level: 'normal', marks: [] },
  );
  if (table.levels > 1) state.firstLevel = state.pairs.map((pair) => 2 * pair);
}

/** Throws if the position is impossible. Every action card may be played, and all four are in each hand. */
export function stage(staging: Staging = {}): Scene {
  const { tokens = [], points = 5, round = 2 } = staging;
  const { table, roomIds } = stagedTable(staging);
  const state = openingPosition(table);
  const play = { table, state };
  layRooms(play, roomIds);
  for (const written of tokens) put(play, written);
  dealHands(play, staging);
  judgePentacles(play);

  const seat = staging.seat ? seatNamed(table, staging.seat) : 0;
  const number = EARLIER + (round - 1) * table.seats.length + seat + 1;
  state.turn = { seat, number, card: points, points, extras: [] };
  state.round = state.stirredIn = round;
  state.highestCards = state.highestCards.map(() => Math.max(...table.rules.actionCards));
  state.stack = [];
  schedule(
    play,
    ...(points > 0 ? [] : [{ kind: 'action-card' } as const]),
    { kind: 'act' },
    { kind: 'end-turn' },
  );
  runToDecision(play);
  return new Scene(gameOn(table), state).checked();
}
