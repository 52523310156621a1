// Why a move may not be made.
import { cellAt, columnOf, NO_CELL, rowOf } from '../../../core/grid';
import { count } from '../../../core/words';
import type { Board } from '../../map/board';
import { cellToward, neighboursOf } from '../../map/geometry';
import { NO_ROOM } from '../../map/spaces';
import { isBarred, isFloor, type Terrain, TOP_LEVEL } from '../../map/terrain';
import { regionsOf, withNodes } from '../../map/walks';
import { cellsOf, laid } from './laying';
import { type Move, type Size, squaresLeft, type Stage, type Works } from './works';

type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

const STAGE_OF: Record<Exclude<Move['type'], 'pass'>, Stage> = {
  room: 'rooms',
  hallway: 'hallways',
  piece: 'terrain',
};
const ONE_ROOM = 'That would make the whole dungeon one room.';
const OUTER_WALL = 'The outermost squares stay wall.';

export const centreOf = ({ grid }: Board): number => cellAt(grid, grid.width >> 1, grid.height >> 1);

/** Whether two sizes are the same room, perhaps turned. */
export const isSameRoom = ([a, b]: Size, [c, d]: Size): boolean =>
  (a === c && b === d) || (a === d && b === c);

export function isInner({ grid }: Board, cell: number): boolean {
  const [x, y] = [columnOf(grid, cell), rowOf(grid, cell)];
  return cell !== NO_CELL && x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;
}

/** The parts of a board between which nobody can walk. */
export function partsOn({ brief }: Works, board: Board): number[][] {
  return regionsOf(withNodes(board, brief.minors.includes('mining') ? board.nodes : []), brief.climb);
}

function roomRefusal({ board, rooms }: Works, move: MoveOf<'room'>): string | null {
  const cells = cellsOf(board, move);
  if (!rooms.some((size) => isSameRoom(size, move.size))) return 'No such room is left.';
  if (!cells.every((cell) => isInner(board, cell))) return OUTER_WALL;
  if (cells.some((cell) => board.terrain[cell] !== 'wall')) return 'Rooms may touch, but not overlap.';
  if (board.floor.length === 0 && !(isSameRoom(rooms[0], move.size) && cells.includes(centreOf(board))))
    return 'The largest room goes first, over the middle of the table.';
  return rooms.length === 1 && laid(board, move).rooms.length < 2 ? ONE_ROOM : null;
}

function hallwayRefusal(works: Works, move: MoveOf<'hallway'>): string | null {
  const { board } = works;
  if (!isInner(board, move.from) || !isInner(board, move.to)) return OUTER_WALL;
  const cells = cellsOf(board, move);
  if (cells.length === 0) return 'A hallway must go through rock.';
  const after = laid(board, move);
  const gain = partsOn(works, board).length - partsOn(works, after).length;
  if (gain < 0) return 'A hallway must touch a room or another hallway.';
  if (gain > 0) return null;
  const left = Math.max(0, squaresLeft(works));
  if (cells.length > left)
    return `That takes ${count(cells.length, 'square')}, with ${left || 'none'} left. Only a hallway that joins two parts may take more.`;
  return after.rooms.length < 2 ? ONE_ROOM : null;
}

/** A door stands across a hallway, or in a wall that is one square thick. */
function doorRefusal({ grid, terrain, roomAt }: Board, cell: number): string | null {
  const at = (across: number, down: number): Terrain =>
    terrain[cellToward(grid, cell, [across, down])] ?? 'wall';
  const spans = (across: number, down: number): boolean =>
    [1, -1].every(
      (way) =>
        at(way * down, way * across) === 'wall' &&
        at(way * across, way * down) !== 'wall' &&
        at(way * across, way * down) !== 'impassable',
    );
  const isBare = terrain[cell] === 'wall' || (terrain[cell] === 'floor' && roomAt[cell] === NO_ROOM);
  return isBare && (spans(1, 0) || spans(0, 1))
    ? null
    : 'A door goes across a straight hallway, or through a thin wall.';
}

function pieceRefusal(works: Works, move: MoveOf<'piece'>): string | null {
  const [{ board }, { piece, cell }] = [works, move];
  const terrain = board.terrain[cell] ?? 'wall';
  if (board.treasures.includes(cell) || board.nodes.includes(cell))
    return 'That square is kept for an objective.';
  if (piece === 'closed-door') return doorRefusal(board, cell);
  if (!isFloor(terrain)) return 'Terrain goes on the floor.';
  if (piece !== 'level' && terrain !== 'floor') return 'That square has terrain already.';
  if (piece === 'level' && board.levels[cell] === TOP_LEVEL)
    return `No square is higher than level ${TOP_LEVEL}.`;
  if (piece !== 'level' && piece !== 'impassable') return null;
  const after = laid(board, move);
  if (partsOn(works, after).length > partsOn(works, board).length)
    return 'That would cut off part of the board.';
  const isBuried = (node: number): boolean =>
    neighboursOf(board.grid, node).every(
      (next) => isBarred(after.terrain[next]) || board.nodes.includes(next),
    );
  return board.nodes.some(isBuried) ? 'That would bury an ore node.' : null;
}

function passRefusal(works: Works): string | null {
  if (works.stage === 'rooms' && works.board.rooms.length < 2) return 'A dungeon needs two rooms or more.';
  return works.stage === 'hallways' && partsOn(works, works.board).length > 1
    ? 'Every room must be joined first.'
    : null;
}

/** A sentence, or null if the move may be made. */
export function refusalOf(works: Works, move: Move): string | null {
  if (works.stage === 'done') return 'The board is finished.';
  if (move.type === 'pass') return passRefusal(works);
  if (STAGE_OF[move.type] !== works.stage) return `It is the turn of the ${works.stage}.`;
  if (move.type === 'room') return roomRefusal(works, move);
  return move.type === 'hallway' ? hallwayRefusal(works, move) : pieceRefusal(works, move);
}
