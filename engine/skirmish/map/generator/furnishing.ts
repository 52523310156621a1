// Puts objective spots and terrain into rooms, never so as to block a way.
import type { Grid } from '../../../core/grid';
import type { Random } from '../../../core/random';
import type { MapContent } from '../../../generated/skirmish';
import { type Board, buildBoard } from '../board';
import { cellToward, neighboursOf, type Offset } from '../geometry';
import { NO_ROOM } from '../spaces';
import { type DrawnTerrain, SIGNS, type Terrain } from '../terrain';
import { type Footing, regionsOf, withNodes } from '../walks';

const TREASURES = 5;
const NODES = 3;
/** Nothing that is generated is steeper. */
const CLIMB = 1;

interface Piece {
  readonly terrain: DrawnTerrain;
  readonly level?: number;
  readonly shape: readonly Offset[];
  /** How likely it is, against the others. */
  readonly weight: number;
}

// prettier-ignore
const [SINGLE, WIDE, TALL, BLOCK]: Offset[][] = [
  [[0, 0]],
  [[0, 0], [1, 0]],
  [[0, 0], [0, 1]],
  [[0, 0], [1, 0], [0, 1], [1, 1]],
];

const PIECES: readonly Piece[] = [
  { terrain: 'cover', shape: SINGLE, weight: 12 },
  { terrain: 'impassable', shape: SINGLE, weight: 6 },
  { terrain: 'hazard', shape: SINGLE, weight: 4 },
  { terrain: 'obstacle', shape: SINGLE, weight: 2 },
  { terrain: 'obstacle', shape: WIDE, weight: 2 },
  { terrain: 'obstacle', shape: TALL, weight: 2 },
  { terrain: 'floor', level: 1, shape: BLOCK, weight: 3 },
  { terrain: 'spring', shape: SINGLE, weight: 1 },
];
const TRIES_A_SQUARE = 30;

export function rowsOfSigns({ width, height }: Grid, signs: readonly string[]): string[] {
  return Array.from({ length: height }, (_, row) => signs.slice(row * width, (row + 1) * width).join(''));
}

/** The bare squares of a room that are not just inside one of its ways in. */
function quietCells({ grid, terrain, levels, roomAt }: Board, room: readonly number[]): number[] {
  const isWayIn = (cell: number): boolean => roomAt[cell] === NO_ROOM && terrain[cell] !== 'wall';
  return room.filter(
    (cell) =>
      terrain[cell] === 'floor' && levels[cell] === 0 && !neighboursOf(grid, cell, true).some(isWayIn),
  );
}

const partsOf = (footing: Footing, nodes: readonly number[]): number =>
  regionsOf(withNodes(footing, nodes), CLIMB).length;

/** Spreads the treasure spots and the ore nodes evenly over the rooms. */
export function placeSpots(board: Board, random: Random): Required<Pick<MapContent, 'treasures' | 'nodes'>> {
  const [treasures, nodes]: number[][] = [[], []];
  const isFree = (cell: number): boolean => !treasures.includes(cell) && !nodes.includes(cell);
  const spread = (list: number[], amount: number, suits: (cell: number) => boolean): void => {
    const rooms = random.shuffled(board.rooms);
    for (let nth = 0; list.length < amount && nth < amount * rooms.length; nth++) {
      const cell = random.shuffled(quietCells(board, rooms[nth % rooms.length])).find(suits);
      if (cell !== undefined) list.push(cell);
    }
  };
  const isLonely = (cell: number): boolean => board.neighbours[cell].every((next) => !nodes.includes(next));
  spread(nodes, NODES, (cell) => isFree(cell) && isLonely(cell) && partsOf(board, [...nodes, cell]) === 1);
  spread(treasures, TREASURES, isFree);
  const named = (cells: number[]): string[] => cells.sort((a, b) => a - b).map((cell) => board.names[cell]);
  return { treasures: named(treasures), nodes: named(nodes) };
}

/** Adds up to so many squares of terrain to the rooms of any sound map, clear of its doorways and spots. */
export function scatterTerrain(map: MapContent, squares: number, random: Random): MapContent {
  const board = buildBoard(map);
  const { grid, nodes, treasures } = board;
  const footing = { ...board, terrain: [...board.terrain], levels: [...board.levels] };
  const parts = partsOf(board, nodes);
  const quiet = board.rooms.flatMap((room) => quietCells(board, room));
  const free = new Set(quiet.filter((cell) => !nodes.includes(cell) && !treasures.includes(cell)));
  const barsTheWay = (cell: number): boolean =>
    board.neighbours[cell].some((next) => nodes.includes(next)) ||
    partsOf(footing, [...nodes, cell]) > parts ||
    partsOf(footing, [cell]) > partsOf(footing, []);
  const touches = (cell: number, kind: Terrain): boolean =>
    board.neighbours[cell].some((next) => footing.terrain[next] === kind);

  let left = squares;
  for (let tries = squares * TRIES_A_SQUARE; left > 0 && free.size > 0 && tries > 0; tries--) {
    const { terrain, level = 0, shape } = PIECES[random.weighted(PIECES.map(({ weight }) => weight))];
    const corner = random.pick([...free]);
    const cells = shape.map((offset) => cellToward(grid, corner, offset));
    if (cells.length > left || !cells.every((cell) => free.has(cell))) continue;
    if (terrain !== 'floor' && cells.some((cell) => touches(cell, terrain))) continue;
    if (terrain === 'spring' && footing.terrain.includes('spring')) continue;
    if (terrain === 'impassable' && barsTheWay(corner)) continue;
    for (const cell of cells) {
      [footing.terrain[cell], footing.levels[cell]] = [terrain, level];
      free.delete(cell);
    }
    left -= cells.length;
  }
  const rows = rowsOfSigns(
    grid,
    footing.terrain.map((terrain) => SIGNS[terrain as DrawnTerrain]),
  );
  const levels = rowsOfSigns(
    grid,
    footing.levels.map((level) => String(level || '.')),
  );
  return { ...map, rows, ...(footing.levels.some((level) => level > 0) && { levels }) };
}
