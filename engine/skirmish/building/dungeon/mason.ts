// A bot's turn at building. It does not know yet who will attack, so it aims at a fair and lively board.
import { columnOf, rowOf } from '../../../core/grid';
import type { Random } from '../../../core/random';
import { buildBoard } from '../../map/board';
import { scatterTerrain } from '../../map/generator/furnishing';
import { cellToward, spacesFrom } from '../../map/geometry';
import { guidelineFor, terrainCells } from '../../map/guidelines';
import { openingsOf } from '../../map/spaces';
import { isDoor } from '../../map/terrain';
import { chooseHallway } from './hallways';
import { cellsOf } from './laying';
import { centreOf, isInner, refusalOf } from './refusals';
import { after } from './turns';
import { type Move, PASS, type Piece, type Size, terrainPool, type Works } from './works';

/** Of the places for a room, it takes the best of so many. Fewer would be more erratic. */
const PLACES_WEIGHED = 8;
/** One turn in so many it hangs a door, and as often it raises a square. */
const NOW_AND_THEN = 5;

type RoomMove = Extract<Move, { type: 'room' }>;

function chooseRoom(works: Works, random: Random): Move {
  const { board, rooms, brief } = works;
  const { grid, floor } = board;
  const centre = centreOf(board);
  if (floor.length === 0) {
    const [size] = rooms;
    return { type: 'room', size, corner: cellToward(grid, centre, [-(size[0] >> 1), -(size[1] >> 1)]) };
  }
  const [long, short] = random.pick(rooms);
  const away = spacesFrom(grid, floor);
  const places = (
    [
      [long, short],
      [short, long],
    ] satisfies Size[]
  )
    .flatMap((size) => board.names.map((_, corner): RoomMove => ({ type: 'room', size, corner })))
    .map((move) => ({ move, cells: cellsOf(board, move) }))
    .filter(({ cells }) => cells.every((cell) => isInner(board, cell) && away[cell] > 0));
  // Two or three squares of rock, along a whole side, leave a short and straight hallway.
  const isHandy = ({ cells }: (typeof places)[number]): boolean => {
    const gap = Math.min(...cells.map((cell) => away[cell])) - 1;
    const faces = (cell: number): boolean =>
      [1, -1, grid.width, -grid.width].some(
        (step) => away[cell] === gap + 1 && away[cell + step * (gap + 1)] === 0,
      );
    return gap >= 2 && gap <= 3 && cells.filter(faces).length >= 2;
  };
  const offCentre = (cells: number[], along: typeof columnOf): number =>
    Math.abs(cells.reduce((sum, cell) => sum + along(grid, cell), 0) / cells.length - along(grid, centre));
  const merit = ({ cells }: (typeof places)[number]): number => {
    const lopsided = offCentre([...floor, ...cells], columnOf) + offCentre([...floor, ...cells], rowOf);
    const stretch =
      brief.objective === 'breakthrough' ? offCentre(cells, columnOf) - offCentre(cells, rowOf) : 0;
    return stretch / 3 - lopsided;
  };
  const handy = random
    .shuffled(places.filter(isHandy))
    .slice(0, PLACES_WEIGHED)
    .sort((a, b) => merit(b) - merit(a));
  return [...handy, ...random.shuffled(places)].find(({ move }) => !refusalOf(works, move))?.move ?? PASS;
}

/** It stops at the low end of the supplement's advice, and leaves the rest of the pool to the other side. */
function choosePiece(works: Works, random: Random): Move {
  const { board, brief } = works;
  const { least, most } = guidelineFor(brief.pointLimit).terrain;
  if (terrainCells(board).length >= (terrainPool(works) * least) / most) return PASS;
  const moves: Move[] = [];
  if (random.below(NOW_AND_THEN) === 0) {
    const openings = board.rooms.flatMap((room) => openingsOf(board.grid, board.terrain, room));
    const lonely = openings.filter(
      (cell) => !board.neighbours[cell].some((next) => isDoor(board.terrain[next])),
    );
    moves.push(
      ...random.shuffled(lonely).map((cell): Move => ({ type: 'piece', piece: 'closed-door', cell })),
    );
  }
  const { terrain } = buildBoard(scatterTerrain(board.content, 1, random));
  const cell = terrain.findIndex((each, nth) => each !== board.terrain[nth]);
  if (cell >= 0)
    moves.push({
      type: 'piece',
      cell,
      piece: random.below(NOW_AND_THEN) ? (terrain[cell] as Piece) : 'level',
    });
  return moves.find((move) => !refusalOf(works, move)) ?? PASS;
}

/** A move that is not refused, for works that are not done. */
export function chooseMove(works: Works, random: Random): Move {
  if (works.stage === 'rooms') return chooseRoom(works, random);
  return works.stage === 'hallways' ? chooseHallway(works, random) : choosePiece(works, random);
}

/** Takes both sides' turns for as long as `goesOn`, and at most to the end. */
export function builtOn(begun: Works, random: Random, goesOn: (works: Works) => boolean = () => true): Works {
  let works = begun;
  while (works.stage !== 'done' && goesOn(works)) works = after(works, chooseMove(works, random));
  return works;
}
