// How the board lies on the screen. A tall one lies on its side, since windows are wide.
import { cellAt, columnOf, type Grid, NO_CELL, rowOf } from '../../../../engine/core/grid';
import type { Board } from '../../../../engine/labyrinth/rooms/board';
import type { Table } from '../../../../engine/labyrinth/table';

/** Height over width, from which it is worth turning a board. */
const TALL = 1.5;

/** Goes between the cells of the rules and those that are shown. */
export class Lie {
  /** Clockwise. */
  readonly quarters: 0 | 1;
  readonly grid: Grid;
  /** The board as it is shown, as far as painting needs it. */
  readonly board: Board;

  constructor(readonly table: Table) {
    const { board } = table;
    const { width, height } = board.grid;
    this.quarters = height > TALL * width ? 1 : 0;
    this.grid = this.quarters ? { ...board.grid, width: height, height: width } : board.grid;
    const all = (cells: readonly number[]): number[] =>
      cells.map((cell) => this.shown(cell)).sort((a, b) => a - b);
    this.board = {
      ...board,
      grid: this.grid,
      places: board.places.map((place) => ({ ...place, cells: all(place.cells) })),
      lines: board.lines.map((line) => ({ ...line, cells: all(line.cells), spots: all(line.spots) })),
      hole: this.shown(board.hole),
    };
  }

  shown(cell: number): number {
    const { grid } = this.table.board;
    if (!this.quarters || cell === NO_CELL) return cell;
    return cellAt(this.grid, grid.height - 1 - rowOf(grid, cell), columnOf(grid, cell));
  }

  real(shown: number): number {
    const { grid } = this.table.board;
    if (!this.quarters) return shown;
    return cellAt(grid, rowOf(this.grid, shown), grid.height - 1 - columnOf(this.grid, shown));
  }
}
