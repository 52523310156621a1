// Where a side may deploy. A zone is widened by one space at a time until the side fits.
import { columnOf, rowOf } from '../../core/grid';
import { type Board, cellsNamed } from './board';
import { neighboursOf, spacesFrom } from './geometry';
import { isBarred, isFloor } from './terrain';

export const ENDS = ['first', 'second'] as const;

export const standable = ({ floor, terrain }: Board): number[] =>
  floor.filter((cell) => !isBarred(terrain[cell]));

/** The two ends for Long ways: the map's own, or else the outermost rows of the longer axis, west or north first. */
export function endsOf(board: Board, depth: number): number[][] {
  const { grid, content } = board;
  if (content.zones) return ENDS.map((end) => cellsNamed(grid, content.zones![end]));
  const cells = standable(board);
  const spans = [columnOf, rowOf].map((along) => {
    const places = cells.map((cell) => along(grid, cell));
    return { places, least: Math.min(...places), most: Math.max(...places) };
  });
  const [wide, high] = spans.map(({ least, most }) => most - least);
  const { places, least, most } = spans[wide >= high ? 0 : 1];
  return [
    cells.filter((_, nth) => places[nth] < least + depth),
    cells.filter((_, nth) => places[nth] > most - depth),
  ];
}

/** The squares within `spaces` of some cells, or more if a side of `size` needs them. */
export function zoneNear(board: Board, cells: readonly number[], spaces: number, size: number): number[] {
  const away = spacesFrom(board.grid, cells);
  const room = standable(board).filter((cell) => away[cell] < Infinity);
  const needed = room.map((cell) => away[cell]).sort((a, b) => a - b)[size - 1] ?? Infinity;
  return room.filter((cell) => away[cell] <= Math.max(spaces, needed));
}

/** The squares at least `spaces` from some cells, or fewer if a side of `size` needs them. */
export function zoneAwayFrom(board: Board, cells: readonly number[], spaces: number, size: number): number[] {
  const away = spacesFrom(board.grid, cells);
  const room = standable(board).filter((cell) => away[cell] > 0);
  const needed = room.map((cell) => away[cell]).sort((a, b) => b - a)[size - 1] ?? 1;
  return room.filter((cell) => away[cell] >= Math.min(spaces, needed));
}

/** The wall squares that an entry point or an exit can replace, beside any of some floor squares. */
export function doorSpots({ grid, terrain }: Board, beside: readonly number[]): number[] {
  const open = beside.filter((cell) => isFloor(terrain[cell]) && !isBarred(terrain[cell]));
  const walls = open
    .flatMap((cell) => neighboursOf(grid, cell, true))
    .filter((cell) => terrain[cell] === 'wall');
  return [...new Set(walls)].sort((a, b) => a - b);
}
