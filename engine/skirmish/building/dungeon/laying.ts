// What a move does to the board.
import { cellAt, columnOf, type Grid, NO_CELL, rowOf } from '../../../core/grid';
import { span } from '../../../core/numbers';
import { type Board, buildBoard } from '../../map/board';
import { rowsOfSigns } from '../../map/generator/furnishing';
import { cellToward } from '../../map/geometry';
import { type DrawnTerrain, SIGNS, type Terrain } from '../../map/terrain';
import type { Move } from './works';

function pathOf(grid: Grid, from: number, to: number, downFirst: boolean): number[] {
  const [[x0, y0], [x1, y1]] = [from, to].map((cell) => [columnOf(grid, cell), rowOf(grid, cell)]);
  const across = span(x0, x1).map((x) => cellAt(grid, x, downFirst ? y1 : y0));
  const down = span(y0, y1).map((y) => cellAt(grid, downFirst ? x0 : x1, y));
  return [...new Set(downFirst ? [...down, ...across] : [...across, ...down])];
}

/** The squares that a move covers, with NO_CELL for each beyond the edge. A hallway covers only the rock on its way. */
export function cellsOf({ grid, terrain }: Board, move: Move): number[] {
  switch (move.type) {
    case 'room': {
      const [width, height] = move.size;
      return span(0, width * height - 1).map((nth) =>
        move.corner === NO_CELL
          ? NO_CELL
          : cellToward(grid, move.corner, [nth % width, Math.floor(nth / width)]),
      );
    }
    case 'hallway':
      return pathOf(grid, move.from, move.to, move.downFirst).filter((cell) => terrain[cell] === 'wall');
    case 'piece':
      return [move.cell];
    case 'pass':
      return [];
  }
}

export function redrawn(board: Board, terrain: readonly Terrain[], levels = board.levels): Board {
  const { levels: _levels, ...content } = board.content;
  const rows = rowsOfSigns(
    board.grid,
    terrain.map((each) => SIGNS[each as DrawnTerrain]),
  );
  const heights = rowsOfSigns(
    board.grid,
    levels.map((level) => String(level || '.')),
  );
  return buildBoard({ ...content, rows, ...(levels.some(Boolean) && { levels: heights }) });
}

export function covered(board: Board, cells: readonly number[], terrain: DrawnTerrain): Board {
  const wanted = new Set(cells);
  return redrawn(
    board,
    board.terrain.map((each, cell) => (wanted.has(cell) ? terrain : each)),
  );
}

export function laid(board: Board, move: Move): Board {
  if (move.type === 'pass') return board;
  if (move.type !== 'piece') return covered(board, cellsOf(board, move), 'floor');
  if (move.piece !== 'level') return covered(board, [move.cell], move.piece);
  return redrawn(board, board.terrain, board.levels.with(move.cell, board.levels[move.cell] + 1));
}

/** Without the rock that lies further than one square from the floor. For a board with nothing but its rows. */
export function cropped({ content, grid, floor }: Board): Board {
  const [[left, right], [top, bottom]] = [columnOf, rowOf].map((along) => {
    const places = floor.map((cell) => along(grid, cell));
    return [Math.min(...places) - 1, Math.max(...places) + 2];
  });
  return buildBoard({
    ...content,
    rows: content.rows.slice(top, bottom).map((row) => row.slice(left, right)),
  });
}
