// What a seat may see, as `play --json` prints it. Null stands for a card or a pair that it may not.
import { type DeedName, SIDE_IDS } from './actions';
import type { FightingSide } from './events';
import type { Frame } from './frames';
import type { Board } from './rooms/board';
import { edgeOf, SIDE_NAMES, SIDES, turnedSide, writePlan } from './rooms/plan';
import type { PrintedTerrain } from './rooms/terrain';
import { tallyOf } from './rules/combat';
import { cellOfSquare, type Dungeon, dungeonOf } from './rules/dungeon';
import { type Play, topFrame } from './rules/play';
import { scoreOf } from './rules/scoring';
import { concealed } from './secrets';
import { GONE, type Mark, type State, type Token, UNSEEN, type WaterLevel } from './state';
import { ownerId, type Table } from './table';

export interface SeatView {
  id: string;
  /** The cells of its starting line. */
  line: string[];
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
  /** In an episode's notation, as the room now lies, with its level and its marks. Null while it is face down. */
  plan: readonly string[] | null;
  /** The cells in mist. */
  mist: readonly string[];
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
  decision: { kind: Frame['kind'] } | null;
  /** The deed that is being aimed, or the move that is under way. */
  acting: { token: string; deed: DeedName; stepsLeft: number | null } | null;
  /** Null during the set-up. */
  turn: { seat: string; card: number; points: number; extras: { token: string; points: number }[] } | null;
  seats: SeatView[];
  /** The cell of the hole, if the layout has one. */
  hole: string | null;
  pairs: (string | null)[];
  /** With two levels, the rooms on the first. Their twins are on the second. */
  firstLevel: string[];
  rooms: RoomView[];
  tokens: TokenView[];
  /** A card that is not known counts 0 in its side's total. */
  combat: Record<string, Omit<FightingSide, 'card'> & { card: number | null }> | null;
}

type Ground = Pick<RoomView, 'plan' | 'mist'>;

/** The dungeon is the same object for as long as no room changes, so the plans are written only then. */
const grounds = new WeakMap<Dungeon, Ground[]>();

function groundOf({ terrain, mist, edges }: Dungeon, { names }: Board, cells: readonly number[]): Ground {
  if (terrain[cells[0]] === 'hidden') return { plan: null, mist: [] };
  const { plan } = writePlan({
    // Rubble has no sign of its own.
    terrain: cells.map((cell) => (terrain[cell] === 'rubble' ? 'obstacle' : terrain[cell]) as PrintedTerrain),
    mist: [],
    edges: cells.flatMap((cell) => SIDES.map((side) => edges[edgeOf(cell, side)])),
  });
  return { plan, mist: cells.filter((cell) => mist[cell]).map((cell) => names[cell]) };
}

function groundsOf(play: Play): Ground[] {
  const [dungeon, { board }] = [dungeonOf(play), play.table];
  if (!grounds.has(dungeon))
    grounds.set(
      dungeon,
      board.places.map(({ cells }) => groundOf(dungeon, board, cells)),
    );
  return grounds.get(dungeon)!;
}

function roomViews(play: Play): RoomView[] {
  const {
    table: { board, rooms },
    state,
  } = play;
  return state.rooms.map((laid, place) => ({
    place: place + 1,
    corner: board.names[board.places[place].cells[0]],
    room: laid && rooms[laid.room].id,
    quarters: laid?.quarters ?? 0,
    level: laid?.level ?? 'normal',
    ...groundsOf(play)[place],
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
  const frame = topFrame(state);
  return {
    round: state.round,
    target: table.target,
    decision: frame ? { kind: frame.kind } : null,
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
      line: table.board.lines[seat].cells.map((cell) => table.board.names[cell]),
      score: scoreOf(play, seat),
      actionCards: [...hand.actionCards],
      combatCards: [...hand.combatCards],
      jumpCards: hand.jumpCards,
      characters: hand.characters.map(cardId),
      objects: hand.objects.map(cardId),
      reserve: hand.reserve.map(cardId),
    })),
    hole: table.board.names[table.board.hole] ?? null,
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
