import { cellName, cellNamed } from '../../../core/grid';
import { floodFrom } from '../../../editing/grid/shapes';
import type { MapContent, TokenKind } from '../../../generated/expedition';
import { isTile, NOTHING, PLAIN, SPAWN_SYMBOLS } from '../../map/board';
import { draftGrid, featuresOf, symbolAt, withFeatures, withSymbols } from './draft';

/** All that one cell holds. A token brings the plain tile that it lies on. */
export interface Ink {
  symbol: string;
  token?: TokenKind;
}

const SPAWNS = Object.values(SPAWN_SYMBOLS);

export function inkAt(map: MapContent, cell: number): Ink {
  const grid = draftGrid(map);
  const name = cellName(grid, cell);
  return { symbol: symbolAt(map, grid, cell), token: map.tokens?.find(({ at }) => at === name)?.kind };
}

/** A map has one spawn tile of each tier, so that ink marks only the last of the cells. */
export function inkedCells(cells: readonly number[], { symbol }: Ink): readonly number[] {
  return SPAWNS.includes(symbol) ? cells.slice(-1) : cells;
}

/** Replaces what cells hold, and takes away what can no longer be there. A spawn tile leaves its old place. */
export function overwritten(map: MapContent, symbols: ReadonlyMap<number, string>): MapContent {
  const grid = draftGrid(map);
  const placed = new Set(symbols.values());
  const vacated = SPAWNS.filter((spawn) => placed.has(spawn)).flatMap((spawn) =>
    map.rows.flatMap((row, index) =>
      row.includes(spawn)
        ? [...row].flatMap((symbol, column) => (symbol === spawn ? index * grid.width + column : []))
        : [],
    ),
  );
  const now = (name: string): string | undefined => symbols.get(cellNamed(grid, name));
  const { walls, links, tokens } = featuresOf(map);
  return withFeatures(
    withSymbols(map, [...vacated.map((cell): [number, string] => [cell, PLAIN]), ...symbols]),
    {
      walls: walls.filter((wall) => wall.every((side) => now(side) !== NOTHING)),
      links: links.filter((link) => link.every((end) => isTile(now(end) ?? PLAIN))),
      tokens: tokens.filter(({ at }) => now(at) === undefined),
    },
  );
}

export function painted(map: MapContent, cells: readonly number[], ink: Ink): MapContent {
  const grid = draftGrid(map);
  const { symbol, token: kind } = ink;
  const fresh = new Set(inkedCells(cells, ink));
  for (const token of featuresOf(map).tokens) {
    const cell = cellNamed(grid, token.at);
    if (token.kind === kind && symbolAt(map, grid, cell) === symbol) fresh.delete(cell);
  }
  const result = overwritten(map, new Map([...fresh].map((cell) => [cell, symbol])));
  if (!kind) return result;
  const added = [...fresh].map((cell) => ({ at: cellName(grid, cell), kind }));
  return withFeatures(result, { tokens: [...featuresOf(result).tokens, ...added] });
}

/** Leaves nothing on the cells, not even a label. */
export function erased(map: MapContent, cells: readonly number[]): MapContent {
  const grid = draftGrid(map);
  const gone = new Set(cells);
  return withFeatures(painted(map, cells, { symbol: NOTHING }), {
    labels: featuresOf(map).labels.filter(({ at }) => !gone.has(cellNamed(grid, at))),
  });
}

/** The cells like this one that it is joined to. Walls hold a fill back. */
export function patchAround(map: MapContent, start: number): number[] {
  const grid = draftGrid(map);
  const { walls, tokens } = featuresOf(map);
  const kinds = new Map(tokens.map(({ at, kind }) => [cellNamed(grid, at), kind]));
  const edge = (a: number, b: number): number => Math.min(a, b) * grid.width * grid.height + Math.max(a, b);
  const walled = new Set(walls.map(([a, b]) => edge(cellNamed(grid, a), cellNamed(grid, b))));
  const symbol = symbolAt(map, grid, start);
  return floodFrom(
    grid,
    start,
    (from, to) =>
      symbolAt(map, grid, to) === symbol && kinds.get(to) === kinds.get(start) && !walled.has(edge(from, to)),
  );
}
