// What a seat may see, as `play --json` prints it. Null stands for a card or a pair that it may not.
import { type DeedName, SIDE_IDS } from './actions';
import type { FightingSide } from './events';
import type { Frame } from './frames';
import { SIDE_NAMES, turnedSide } from './rooms/plan';
import { tallyOf } from './rules/combat';
import { cellOfSquare } from './rules/dungeon';
import { type Play, topFrame } from './rules/play';
import { scoreOf } from './rules/scoring';
import { concealed } from './secrets';
import { GONE, type Mark, type State, type Token, UNSEEN, type WaterLevel } from './state';
import { ownerId, type Table } from './table';

export interface SeatView {
  id: string;
  /** With a pentacle's point and a partner's. */
  score: number;
  actionCards: number[];
  combatCards: number[];
  jumpCards: number;
  characters: (string | null)[];
  objects: (string | null)[];
  /** Not on the board yet. */
  reserve: (string | null)[];
}

export interface RoomView {
  place: number;
  /** The cell of its north-west corner. */
  corner: string;
  /** Null while it is face down. */
  room: string | null;
  quarters: number;
  level: WaterLevel;
  marks: { kind: Mark['kind']; at: string; side?: string }[];
}

export interface TokenView {
  /** Null while it is face down. */
  id: string | null;
  owner: string;
  card: string | null;
  /** A cell, or null while it waits in `place` and once it is gone. */
  at: string | null;
  place: number | null;
  holder: string | null;
  wounded: boolean;
  fate: Token['fate'];
}

export interface View {
  round: number;
  target: number;
  /** What is being decided, or null at the end. */
  decision: Frame['kind'] | null;
  /** The deed that is being aimed, or the move that is under way. */
  acting: { token: string; deed: DeedName; stepsLeft: number | null } | null;
  /** Null during the set-up. */
  turn: { seat: string; card: number; points: number; extras: { token: string; points: number }[] } | null;
  seats: SeatView[];
  pairs: (string | null)[];
  /** With two levels, the rooms on the first. Their twins are on the second. */
  firstLevel: string[];
  rooms: RoomView[];
  tokens: TokenView[];
  /** A card that is not known counts 0 in its side's total. */
  combat: Record<string, Omit<FightingSide, 'card'> & { card: number | null }> | null;
}

function roomViews({ table: { board, rooms }, state }: Play): RoomView[] {
  return state.rooms.map((laid, place) => ({
    place: place + 1,
    corner: board.names[board.places[place].cells[0]],
    room: laid && rooms[laid.room].id,
    quarters: laid?.quarters ?? 0,
    level: laid?.level ?? 'normal',
    marks: (laid?.marks ?? []).map((mark) => ({
      kind: mark.kind,
      at: board.names[cellOfSquare(board, place, laid!, mark.square)],
      ...('side' in mark && { side: SIDE_NAMES[turnedSide(mark.side, laid!.quarters)] }),
    })),
  }));
}

function actingView(state: State): View['acting'] {
  const frame = topFrame(state);
  if (frame?.kind !== 'aim' && frame?.kind !== 'move') return null;
  const token = state.tokens[frame.token].id;
  if (frame.kind === 'aim') return { token, deed: frame.deed, stepsLeft: null };
  return { token, deed: frame.winged ? 'stride' : 'move', stepsLeft: frame.left };
}

function combatView(play: Play): View['combat'] {
  const sides = play.state.combat?.sides.map(({ card }, side) => {
    const tally = tallyOf(play, side);
    const isKnown = tally.seat === null || (card !== null && card !== UNSEEN);
    return [SIDE_IDS[side], { ...tally, card: isKnown ? tally.card : null }];
  });
  return sides ? Object.fromEntries(sides) : null;
}

export function viewOf(table: Table, whole: State, viewer: number): View {
  const state = concealed(table, whole, viewer);
  const play = { table, state };
  const { turn, tokens } = state;
  const cardId = (card: number): string | null => table.cards[card]?.id ?? null;
  return {
    round: state.round,
    target: table.target,
    decision: topFrame(state)?.kind ?? null,
    acting: actingView(state),
    turn:
      turn.number === 0
        ? null
        : {
            seat: table.seats[turn.seat].id,
            card: turn.card,
            points: turn.points,
            extras: turn.extras.map(({ token, points }) => ({ token: tokens[token].id, points })),
          },
    seats: state.hands.map((hand, seat) => ({
      id: table.seats[seat].id,
      score: scoreOf(play, seat),
      actionCards: [...hand.actionCards],
      combatCards: [...hand.combatCards],
      jumpCards: hand.jumpCards,
      characters: hand.characters.map(cardId),
      objects: hand.objects.map(cardId),
      reserve: hand.reserve.map(cardId),
    })),
    pairs: state.pairs.map((pair) => table.pairs[pair]?.id ?? null),
    firstLevel: state.firstLevel.map((room) => table.rooms[room].id),
    rooms: roomViews(play),
    tokens: tokens.map((token) => ({
      id: token.id || null,
      owner: ownerId(table, token.owner),
      card: cardId(token.card),
      at: table.board.names[token.at] ?? null,
      place: token.place < 0 ? null : token.place + 1,
      holder: tokens[token.holder]?.id ?? null,
      wounded: token.woundedOn > 0 && token.at !== GONE,
      fate: token.fate,
    })),
    combat: combatView(play),
  };
}
