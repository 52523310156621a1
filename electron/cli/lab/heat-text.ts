// Heat maps for a terminal: the board in shades, and the busiest cells by name.
import type { HeatMap, Inset, Report } from '../../../engine/balance/report';
import { cellName } from '../../../engine/core/grid';
import { listOf } from '../../../engine/core/words';
import { abreast, fitted, LINE_WIDTH, wrapped } from '../text-layout';

const SHADES = ['░░', '▒▒', '▓▓', '██'];
const NEVER = '· ';
const CELL_WIDTH = 2;
const MARGIN = 5;
/** A larger board would not fit the line, or the screen. */
const MOST_CELLS_ACROSS = Math.floor((LINE_WIDTH - MARGIN - 1) / CELL_WIDTH);
const HOTTEST_CELLS = 5;

/** By the root, so that a few busy cells do not make all the others look alike. */
const shadeFor = (times: number, most: number): string =>
  SHADES[Math.ceil(SHADES.length * Math.sqrt(times / most)) - 1];

function picture({ title, cells }: HeatMap, { grid, tiles }: Report['board']): string[] {
  const isTile = new Set(tiles);
  const most = Math.max(...Object.values(cells));
  const shadeOf = (name: string): string => {
    if (name in cells) return shadeFor(cells[name], most);
    return isTile.has(name) ? NEVER : ' '.repeat(CELL_WIDTH);
  };
  const columns = Array.from({ length: grid.width }, (_, column) => column);
  // The names of two letters would run together.
  const letters = columns.map((column) => cellName(grid, column).slice(-2, -1).padEnd(CELL_WIDTH));
  const rows = Array.from({ length: grid.height }, (_, row) => {
    const shades = columns.map((column) => shadeOf(cellName(grid, row * grid.width + column)));
    const shift = grid.kind === 'hex' && row % 2 === 1 ? ' ' : '';
    return `${String(row + 1).padStart(MARGIN - 1)} ${shift}${shades.join('')}`;
  });
  return [title, ' '.repeat(MARGIN) + letters.join(''), ...rows];
}

function hottest({ title, cells }: HeatMap): string[] {
  const list = Object.entries(cells)
    .sort(([, a], [, b]) => b - a)
    .slice(0, HOTTEST_CELLS)
    .map(([cell, times]) => `${cell} ${times < 0.005 ? '<0.01' : times.toFixed(2)}`);
  const text = list.length > 0 ? `${title} most, in times a game: ${list.join(', ')}.` : `${title}: nowhere.`;
  return wrapped(text, '  ');
}

export function heatLines({ heatMaps, board }: Pick<Report, 'heatMaps' | 'board'>): string[] {
  const fits = Math.max(board.grid.width, board.grid.height) <= MOST_CELLS_ACROSS;
  const drawn = heatMaps.filter(({ cells }) => fits && Object.keys(cells).length > 0);
  const key = `  ${NEVER}never   ${SHADES.join('')} from seldom to most often, on each map’s own scale`;
  return [
    '',
    ...(drawn.length > 0 ? [...abreast(drawn.map((map) => picture(map, board))), '', key] : ['Heat maps']),
    ...heatMaps.flatMap(hottest),
  ];
}

/** An inset's maps side by side under its name, with one letter to a cell. `mosts` has the top of each map's scale. */
function insetPicture({ name, grid, heatMaps }: Inset, mosts: readonly number[]): string[] {
  const rowOf = (row: number, map: number): string =>
    Array.from({ length: grid.width }, (_, column) => {
      const times = heatMaps[map].cells[cellName(grid, row * grid.width + column)];
      return (times ? shadeFor(times, mosts[map]) : NEVER)[0];
    }).join('');
  const rows = Array.from({ length: grid.height }, (_, row) =>
    heatMaps.map((_, map) => rowOf(row, map)).join('  '),
  );
  return [fitted(name, rows[0].length + 2), ...rows].map((line) => `  ${line}`);
}

export function insetLines(insets: readonly Inset[]): string[] {
  if (insets.length === 0) return [];
  const pooled = insets[0].heatMaps.map(({ id, title }, map): HeatMap => {
    const spots = insets.flatMap(({ name, heatMaps }) =>
      Object.entries(heatMaps[map].cells).map(([cell, times]) => [`${name} ${cell}`, times]),
    );
    return { id, title, cells: Object.fromEntries(spots) };
  });
  const mosts = pooled.map(({ cells }) =>
    Object.values(cells).reduce((most, times) => Math.max(most, times), 0),
  );
  const titles = listOf(pooled.map(({ title }) => title.toLowerCase()));
  return [
    '',
    ...wrapped(`Each as it is drawn, in the games that it was in: ${titles}, each on one scale for all`),
    ...abreast(insets.map((inset) => insetPicture(inset, mosts))),
    '',
    ...pooled.flatMap(hottest),
  ];
}
