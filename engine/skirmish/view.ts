// What a seat may see, in ids and names that any program can read.
import { columnOf, rowOf } from '../core/grid';
import type { Counter, MinorObjective, Objective } from '../generated/skirmish';
import type { Stats } from './content/vocabulary';
import type { Facing } from './events';
import type { Frame } from './frames';
import { FACINGS } from './map/geometry';
import type { Terrain } from './map/terrain';
import { ENDS } from './map/zones';
import { zoneOf } from './rules/deploying';
import { idOrNull, nameOf, nameOrNull } from './rules/pieces';
import { type Play, topFrame } from './rules/play';
import { concealed } from './secrets';
import { NONE, type Piece, type State } from './state';
import { SEATS, type Table } from './table';

/** A decision goes by the kind of its frame, except where that names a step of the rules and not what is asked. */
const DECISION_NAMES: Partial<Record<Frame['kind'], string>> = {
  die: 'roll',
  end: 'zone',
  perform: 'fork',
  window: 'reaction',
};

export interface PieceView {
  id: string;
  name: string;
  seat: string;
  points: number;
  stats: Stats;
  weapons: string[];
  abilities: string[];
  /** Null in reserve, and once it is gone. */
  at: string | null;
  facing: Facing;
  fate: Piece['fate'];
  /** In reserve: the turn in which it may come, 0 before deployment. */
  due: number | null;
  endurance: number;
  mana: number;
  injuries: number;
  counters: Record<Counter, number>;
  ore: number;
  activated: boolean;
  boons: Piece['boons'];
  warpedBy: string | null;
}

export interface View {
  /** It is 0 during the set-up. */
  turn: number;
  lastTurn: number;
  phase: number;
  objective: Objective;
  minors: MinorObjective[];
  attacker: string | null;
  /** What is being decided, or null at the end. */
  decision: { kind: string } | null;
  active: string | null;
  /** During a move: who moves, and the movement that is left. */
  moving: { piece: string; left: number } | null;
  /** The actions and reactions being resolved, the innermost last. */
  uses: { piece: string; ability: string | null; target: string | null }[];
  /** Those that have been rolled and not yet used. */
  dice: number[];
  seats: {
    id: string;
    battlegroup: string;
    quota: number;
    planned: number | null;
    zone: string[];
    meteor: string | null;
  }[];
  /** The map as it was drawn, in an episode's notation, and the squares that differ from it now. */
  map: { open: boolean; rows: string[]; levels: string[] };
  changes: { at: string; x: number; y: number; terrain: Terrain; level: number }[];
  doorInjuries: { at: string; injuries: number }[];
  gates: { at: string; kind: 'entry' | 'exit'; seat: string }[];
  abysses: { at: string; owner: string }[];
  nodes: string[];
  tokens: { at: string; token: State['finds'][number] }[];
  stronghold: string[];
  defendersEnd: (typeof ENDS)[number] | null;
  /** Null unless the seat may know. */
  runner: string | null;
  pieces: PieceView[];
}

function pieceView(play: Play, piece: Piece): PieceView {
  const { id, character, side, points, stats, arms, abilities } = play.table.members[piece.index];
  const { at, fate, endurance, mana, injuries, counters, ore, activated, boons } = piece;
  return {
    ...{ id, name: character.name, seat: SEATS[side], points, stats },
    weapons: arms.map((arm) => arm.id),
    abilities: abilities.map((ability) => ability.id),
    at: nameOrNull(play, at),
    facing: FACINGS[piece.facing],
    fate,
    due: at === NONE && fate === null ? piece.due : null,
    ...{ endurance, mana, injuries, counters, ore, activated, boons },
    warpedBy: idOrNull(play, piece.warpedBy),
  };
}

export function viewOf(table: Table, whole: State, viewer: number): View {
  const state = concealed(whole, viewer);
  const play = { table, state };
  const { board, rules, members } = table;
  const names = (cells: readonly number[] = []): string[] => cells.map((cell) => nameOf(play, cell));
  const frame = topFrame(state);
  return {
    ...{
      turn: state.turn,
      lastTurn: table.lastTurn,
      phase: state.phase,
      objective: rules.objective,
      minors: rules.minors,
    },
    attacker: SEATS[state.attacker] ?? null,
    decision: frame ? { kind: DECISION_NAMES[frame.kind] ?? frame.kind } : null,
    active: idOrNull(play, state.active?.piece ?? NONE),
    moving: frame && 'move' in frame ? { piece: members[frame.move.piece].id, left: frame.move.left } : null,
    uses: state.uses.map(({ user, ability, target }) => ({
      piece: members[user].id,
      ability: ability || null,
      target: idOrNull(play, target),
    })),
    dice: [...state.dice],
    seats: state.sides.map(({ planned, meteor }, side) => ({
      id: SEATS[side],
      battlegroup: table.battlegroups[side].name,
      quota: state.quotas[side],
      planned: planned || null,
      zone: names(zoneOf(play, side)),
      meteor: nameOrNull(play, meteor?.cell ?? NONE),
    })),
    map: { open: board.isOpen, rows: board.content.rows, levels: board.content.levels ?? [] },
    changes: state.changes.map(({ cell, terrain, level }) => ({
      at: nameOf(play, cell),
      x: columnOf(board.grid, cell),
      y: rowOf(board.grid, cell),
      terrain,
      level,
    })),
    doorInjuries: state.dents.map(({ cell, injuries }) => ({ at: nameOf(play, cell), injuries })),
    gates: state.gates.map(({ cell, kind, side }) => ({ at: nameOf(play, cell), kind, seat: SEATS[side] })),
    abysses: state.abysses.map(({ cell, owner }) => ({ at: nameOf(play, cell), owner: members[owner].id })),
    nodes: names(rules.minors.includes('mining') ? board.nodes : []),
    tokens: state.finds.map((token, spot) => ({ at: nameOf(play, board.treasures[spot]), token })),
    stronghold: names(board.rooms[state.stronghold]),
    defendersEnd: ENDS[state.end] ?? null,
    runner: idOrNull(play, state.runner),
    pieces: state.pieces.map((piece) => pieceView(play, piece)),
  };
}
