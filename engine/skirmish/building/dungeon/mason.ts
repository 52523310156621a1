// A bot's turn at building. It does not know yet who will attack, so it aims at a fair and lively board.
import { columnOf, type Grid, rowOf } from '../../../core/grid';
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

/** Two or three squares of rock, along at least two of its squares, leave a short and straight hallway. */
function isHandy({ width }: Grid, away: readonly number[], cells: readonly number[]): boolean {
  const nearest = Math.min(...cells.map((cell) => away[cell]));
  const faces = (cell: number): boolean =>
    away[cell] === nearest && [1, -1, width, -width].some((step) => away[cell + step * nearest] === 0);
  return nearest >= 3 && nearest <= 4 && cells.filter(faces).length >= 2;
}

/** It keeps the dungeon balanced about its middle, and stretches it for Breakthrough. */
function meritOf({ board, brief }: Works, cells: readonly number[]): number {
  const { grid, floor } = board;
  const offCentre = (some: readonly number[]): number[] =>
    [columnOf, rowOf].map((along) =>
      Math.abs(
        some.reduce((sum, cell) => sum + along(grid, cell), 0) / some.length - along(grid, centreOf(board)),
      ),
    );
  const [[across, down], [leanAcross, leanDown]] = [offCentre(cells), offCentre([...floor, ...cells])];
  return (brief.objective === 'breakthrough' ? (across - down) / 3 : 0) - leanAcross - leanDown;
}

function chooseRoom(works: Works, random: Random): Move {
  const { board, rooms } = works;
  const { grid, floor } = board;
  if (floor.length === 0) {
    const [size] = rooms;
    return {
      type: 'room',
      size,
      corner: cellToward(grid, centreOf(board), [-(size[0] >> 1), -(size[1] >> 1)]),
    };
  }
  const [long, short] = random.pick(rooms);
  const away = spacesFrom(grid, floor);
  const sizes: Size[] = [
    [long, short],
    [short, long],
  ];
  const moves = random.shuffled(
    sizes.flatMap((size) => away.map((_, corner): Move => ({ type: 'room', size, corner }))),
  );
  const handy: { move: Move; merit: number }[] = [];
  for (const move of moves) {
    const cells = cellsOf(board, move);
    if (cells.every((cell) => isInner(board, cell)) && isHandy(grid, away, cells))
      handy.push({ move, merit: meritOf(works, cells) });
    if (handy.length === PLACES_WEIGHED) break;
  }
  const best = handy.sort((a, b) => b.merit - a.merit).map(({ move }) => move);
  return [...best, ...moves].find((move) => !refusalOf(works, move)) ?? PASS;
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
