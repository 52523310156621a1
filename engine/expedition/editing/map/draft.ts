// Reading and rewriting a map that may have any problem. What an edit leaves alone keeps its identity, so that the
// history shares it.
import { areNeighbours, cellNamed, type Grid, NO_CELL } from '../../../core/grid';
import type { MapContent } from '../../../generated/expedition';
import { isTile, NOTHING, PLAIN, SYMBOLS } from '../../map/board';
import { TOKEN_KINDS } from '../../rules/tokens';

export type Pair = [string, string];
export type Features = Required<Pick<MapContent, 'walls' | 'links' | 'tokens' | 'labels'>>;

const FEATURES = ['walls', 'links', 'tokens', 'labels'] as const;
const NONE: never[] = [];

/** As wide as the longest row, and never without a cell. */
export function draftGrid({ grid, rows }: MapContent): Grid {
  const width = rows.reduce((widest, row) => Math.max(widest, charactersOf(row).length), 1);
  return { kind: grid === 'hex' ? 'hex' : 'square', width, height: Math.max(1, rows.length) };
}

/** A stray emoji is one cell, though it is two units of a string. */
function charactersOf(row: string): ArrayLike<string> {
  return /[\ud800-\udfff]/.test(row) ? [...row] : row;
}

export function symbolAt({ rows }: MapContent, { width }: Grid, cell: number): string {
  return charactersOf(rows[Math.floor(cell / width)] ?? '')[cell % width] ?? NOTHING;
}

/** Every cell that is not empty, with its symbol, in reading order. */
export function filledCells(map: MapContent, { width }: Grid): Map<number, string> {
  const filled = new Map<number, string>();
  map.rows.forEach((row, index) =>
    [...row].forEach((symbol, column) => symbol !== NOTHING && filled.set(index * width + column, symbol)),
  );
  return filled;
}

export function withSymbols(map: MapContent, symbols: Iterable<[cell: number, symbol: string]>): MapContent {
  const { width, height } = draftGrid(map);
  const opened = new Map<number, string[]>();
  for (const [cell, symbol] of symbols) {
    const index = Math.floor(cell / width);
    if (!opened.has(index)) {
      const row = [...(map.rows[index] ?? '')];
      opened.set(index, [...row, ...NOTHING.repeat(width - row.length)]);
    }
    opened.get(index)![cell % width] = symbol;
  }
  const rows = Array.from({ length: height }, (_, index) => {
    const [before = '', after = before] = [map.rows[index], opened.get(index)?.join('')];
    return after === before ? before : after;
  });
  return isSameList(rows, map.rows) ? map : { ...map, rows };
}

export function featuresOf({
  walls = NONE,
  links = NONE,
  tokens = NONE,
  labels = NONE,
}: MapContent): Features {
  return { walls, links, tokens, labels };
}

/** A list that is emptied leaves the file. */
export function withFeatures(map: MapContent, features: Partial<Features>): MapContent {
  const changed = FEATURES.filter((key) => features[key] && !isSameList(features[key], map[key] ?? NONE));
  if (changed.length === 0) return map;
  const result = { ...map, ...Object.fromEntries(changed.map((key) => [key, features[key]])) };
  for (const key of changed) if (result[key]!.length === 0) delete result[key];
  return result;
}

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((entry, index) => entry === b[index]);
}

/** The same for a pair whichever way round it is written. */
export function pairKey([a, b]: readonly string[]): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

export function canStand(grid: Grid, wall: Pair): boolean {
  const [a, b] = wall.map((name) => cellNamed(grid, name));
  return wall.length === 2 && a !== NO_CELL && b !== NO_CELL && areNeighbours(grid, a, b);
}

/** The map without whatever is out of place, and with its rows made even. It is safe to draw and to measure. */
export function tidied(map: MapContent): MapContent {
  const grid = draftGrid(map);
  const stranger = new RegExp(`[^${SYMBOLS}]`, 'gu');
  const rows = Array.from({ length: grid.height }, (_, index) =>
    (map.rows[index] ?? '').replace(stranger, NOTHING).padEnd(grid.width, NOTHING),
  );
  const even = isSameList(rows, map.rows) && grid.kind === map.grid ? map : { ...map, grid: grid.kind, rows };
  const under = (name: string): string => symbolAt(even, grid, cellNamed(grid, name));
  const { walls, links, tokens, labels } = featuresOf(map);
  const taken = new Set<string>();
  return withFeatures(even, {
    walls: walls.filter((wall) => canStand(grid, wall)),
    links: links.filter(
      (link) => link.length === 2 && link[0] !== link[1] && link.every((end) => isTile(under(end))),
    ),
    tokens: tokens.filter(
      ({ at, kind }) => under(at) === PLAIN && TOKEN_KINDS.includes(kind) && !taken.has(at) && taken.add(at),
    ),
    labels: labels.filter(({ at }) => cellNamed(grid, at) !== NO_CELL),
  });
}
