// Rooms are shuffled and turned, so what happens is counted twice: on the layout, and in each room as it is drawn.
import type { HeatMap, Inset, Report } from '../../balance/report';
import { cellName } from '../../core/grid';
import { NONE } from '../rooms/board';
import { ROOM_GRID, SQUARES } from '../rooms/plan';
import type { Evidence } from './figures';
import { type Heat, HEATS, squareSlot } from './scorer';

const TITLES: Record<Heat, string> = { walked: 'Steps', fought: 'Fights', died: 'Deaths' };
const SQUARE_NAMES = SQUARES.map((square) => cellName(ROOM_GRID, square));

function heatMapsOn(names: readonly string[], timesAt: (heat: Heat, cell: number) => number): HeatMap[] {
  return HEATS.map((id) => ({
    id,
    title: TITLES[id],
    cells: Object.fromEntries(
      names.map((name, cell) => [name, timesAt(id, cell)] as const).filter(([, times]) => times > 0),
    ),
  }));
}

export function heatOf({
  table,
  counts,
  summary,
  rooms,
}: Evidence): Pick<Report, 'board' | 'heatMaps' | 'insets'> {
  const { grid, names, placeAt, lineAt, hole } = table.board;
  const insets = rooms.flatMap(({ id, name, link, index }): Inset[] => {
    const games = counts.revealed.games(index);
    const timesAt = (heat: Heat, square: number): number =>
      counts[`${heat}Squares`].total(squareSlot(index, square)) / games;
    return games === 0
      ? []
      : [{ id, name, link, games, grid: ROOM_GRID, heatMaps: heatMapsOn(SQUARE_NAMES, timesAt) }];
  });
  return {
    board: {
      grid,
      tiles: names.filter((_, cell) => placeAt[cell] !== NONE || lineAt[cell] !== NONE || cell === hole),
    },
    heatMaps: heatMapsOn(names, (heat, cell) => counts[`${heat}Cells`].total(cell) / summary.games),
    insets,
  };
}
