// The squares and edges of the board, as its rooms now lie.
import { NO_CELL } from '../../core/grid';
import { type Board, NONE } from '../rooms/board';
import { edgeOf, opposite, SIDES, SQUARES, turnedSide, turnedSquare } from '../rooms/plan';
import { below, type Edge, FOOTINGS, type PrintedTerrain, type Terrain } from '../rooms/terrain';
import type { LaidRoom, Mark, State, WaterLevel } from '../state';
import type { Table } from '../table';
import type { Play } from './play';

export interface Dungeon {
  // By cell.
  readonly terrain: Terrain[];
  readonly mist: boolean[];
  // At `edgeOf(cell, side)`.
  /** The cell's own edge. Between two rooms, the other cell has one too. */
  readonly edges: Edge[];
  /** The adjacent cell, or NO_CELL behind a closed edge or where there is no square. */
  readonly next: number[];

  /** By cell: the token that made the illusion there. */
  readonly makers: Map<number, number>;
  /** The cells that a tap has flooded. */
  readonly tapped: number[];
}

/** The cell on which a square of a room, as it is drawn, now lies. */
export function cellOfSquare(board: Board, place: number, { quarters }: LaidRoom, square: number): number {
  return board.places[place].cells[turnedSquare(square, quarters)];
}

function atLevel(terrain: PrintedTerrain, level: WaterLevel): Terrain {
  if (level === 'flooded') return terrain === 'gear' || FOOTINGS[terrain] === 'solid' ? terrain : 'water';
  if (level === 'normal') return terrain;
  if (terrain === 'water' || terrain === 'lava') return 'floor';
  if (terrain === 'waterfall') return 'rift';
  return FOOTINGS[terrain] === 'bridge' ? 'large-bridge' : terrain;
}

function applyMark(dungeon: Dungeon, table: Table, place: number, laid: LaidRoom, mark: Mark): void {
  const { board } = table;
  const cell = cellOfSquare(board, place, laid, mark.square);
  if ('side' in mark) {
    const side = turnedSide(mark.side, laid.quarters);
    const far = board.beyond[edgeOf(cell, side)];
    dungeon.edges[edgeOf(cell, side)] = 'open';
    if (board.placeAt[far] === place) dungeon.edges[edgeOf(far, opposite(side))] = 'open';
  } else if (mark.kind === 'broken-bridge') {
    const beneath = below(table.rooms[laid.room].plan.terrain[mark.square]) as PrintedTerrain;
    dungeon.terrain[cell] = atLevel(beneath, laid.level);
  } else if (mark.kind !== 'emptied' && dungeon.terrain[cell] === 'floor') {
    dungeon.terrain[cell] = mark.kind;
    if ('maker' in mark) dungeon.makers.set(cell, mark.maker);
    else dungeon.tapped.push(cell);
  }
}

function layRoom(dungeon: Dungeon, table: Table, place: number, laid: LaidRoom): void {
  const { terrain, mist, edges } = table.rooms[laid.room].plan;
  for (const square of SQUARES) {
    const cell = cellOfSquare(table.board, place, laid, square);
    const steams = laid.level === 'flooded' && below(terrain[square]) === 'lava';
    dungeon.terrain[cell] = atLevel(terrain[square], laid.level);
    dungeon.mist[cell] = mist[square] || steams;
    for (const side of SIDES)
      dungeon.edges[edgeOf(cell, turnedSide(side, laid.quarters))] = edges[edgeOf(square, side)];
  }
  for (const mark of laid.marks) applyMark(dungeon, table, place, laid, mark);
}

function bareTerrain({ placeAt, lineAt, hole }: Board, cell: number): Terrain {
  if (placeAt[cell] !== NONE) return 'hidden';
  if (lineAt[cell] !== NONE) return 'line';
  return cell === hole ? 'hole' : 'void';
}

function build(table: Table, rooms: State['rooms']): Dungeon {
  const { board } = table;
  const dungeon: Dungeon = {
    terrain: board.names.map((_, cell) => bareTerrain(board, cell)),
    mist: Array(board.names.length).fill(false),
    edges: Array(board.beyond.length).fill('open'),
    next: Array(board.beyond.length).fill(NO_CELL),
    makers: new Map(),
    tapped: [],
  };
  rooms.forEach((laid, place) => laid && layRoom(dungeon, table, place, laid));
  const { terrain, edges, next } = dungeon;
  const exists = (cell: number): boolean =>
    cell !== NO_CELL && terrain[cell] !== 'void' && terrain[cell] !== 'hidden';
  for (let cell = 0; cell < terrain.length; cell++) {
    if (!exists(cell)) continue;
    for (let side = 0; side < 4; side++) {
      const far = board.beyond[edgeOf(cell, side)];
      if (
        exists(far) &&
        edges[edgeOf(cell, side)] === 'open' &&
        edges[edgeOf(far, opposite(side))] === 'open'
      )
        next[edgeOf(cell, side)] = far;
    }
  }
  return dungeon;
}

/** A state's list of rooms is replaced whenever one changes, so the list itself is the key. */
const dungeons = new WeakMap<State['rooms'], Dungeon>();

/** The very same object for as long as no room changes. Never change it. */
export function dungeonOf({
  table,
  state: { rooms },
}: {
  table: Table;
  state: Pick<State, 'rooms'>;
}): Dungeon {
  let dungeon = dungeons.get(rooms);
  if (!dungeon) dungeons.set(rooms, (dungeon = build(table, rooms)));
  return dungeon;
}

export function adjacentCells(play: Play, cell: number): number[] {
  const { next } = dungeonOf(play);
  return SIDES.map((side) => next[edgeOf(cell, side)]).filter((far) => far !== NO_CELL);
}

export function areAdjacent(play: Play, a: number, b: number): boolean {
  const { next } = dungeonOf(play);
  return (
    next[edgeOf(a, 0)] === b ||
    next[edgeOf(a, 1)] === b ||
    next[edgeOf(a, 2)] === b ||
    next[edgeOf(a, 3)] === b
  );
}

/** The side of a cell on which another lies, whatever is between them, or −1. */
export function sideTowards({ beyond }: Board, from: number, to: number): number {
  return SIDES.findIndex((side) => beyond[edgeOf(from, side)] === to);
}
