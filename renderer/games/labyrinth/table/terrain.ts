// The rooms and lines, painted as they lie on the screen.
import { cellAt } from '../../../../engine/core/grid';
import type { State } from '../../../../engine/labyrinth/state';
import { withRulers } from '../../../board/rulers';
import type { Bounds, Terrain } from '../../../board/scene';
import { areaOfCells, terrainOf } from '../art/terrain';
import type { Lie } from './lie';

export function areaOf({ board }: Lie, place: number): Bounds {
  return areaOfCells(board, board.places[place].cells);
}

export function terrainOn(lie: Lie, { rooms, tokens }: Pick<State, 'rooms' | 'tokens'>): Terrain {
  const { table, board, quarters } = lie;
  const laid = rooms.map((room) => room && { ...room, quarters: (room.quarters + quarters) & 3 });
  const [across, down] = quarters ? [/\d+/, /\D+/] : [/\D+/, /\d+/];
  const nameAt = (column: number, row: number): string =>
    table.board.names[lie.real(cellAt(board.grid, column, row))];
  return withRulers(terrainOf({ ...table, board }, laid, { tokens }), {
    column: (column) => across.exec(nameAt(column, 0))![0],
    row: (row) => down.exec(nameAt(0, row))![0],
  });
}
