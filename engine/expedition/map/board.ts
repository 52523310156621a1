import { cellName, cellNamed, directionCount, type Grid, neighbourOf, NO_CELL } from '../../core/grid';
import { type MapContent, type Tier, VOCABULARY } from '../../generated/expedition';

export const PLAIN = '.';
export const ENTRY = 'S';
export const TARGET = 'T';
export const NOTHING = '#';
export const SPAWN_SYMBOLS: Record<Tier, string> = { easy: 'E', medium: 'M', hard: 'H' };
export const TIERS: readonly Tier[] = VOCABULARY.Tier;

const TILE_SYMBOLS = '.STEMH';
const PERILS = '123456';
export const SYMBOLS = TILE_SYMBOLS + PERILS + NOTHING;

export interface Jump {
  to: number;
  rating: number;
}

/** A map as the rules see it: tiles, and the ways between them. Lists are indexed by cell. */
export interface Board {
  readonly grid: Grid;
  /** The map's characters, in reading order. */
  readonly symbols: string;
  readonly names: readonly string[];
  readonly neighbours: readonly (readonly number[])[];
  readonly jumps: readonly (readonly Jump[])[];
  readonly tiles: readonly number[];
  readonly entries: readonly number[];
  readonly targets: readonly number[];
  readonly spawns: Readonly<Record<Tier, number>>;
}

export function gridOf(map: MapContent): Grid {
  return { kind: map.grid, width: map.rows[0].length, height: map.rows.length };
}

export function isTile(symbol: string | undefined): boolean {
  return symbol !== undefined && TILE_SYMBOLS.includes(symbol);
}

/** The rating of perilous terrain, or 0 for anything else. */
export function perilOf(symbol: string | undefined): number {
  return symbol === undefined ? 0 : PERILS.indexOf(symbol) + 1;
}

/** Takes a map that has passed its checks. */
export function buildBoard(map: MapContent): Board {
  const grid = gridOf(map);
  const symbols = map.rows.join('');
  const cells = Array.from(symbols, (_, cell) => cell);
  const tiles = cells.filter((cell) => isTile(symbols[cell]));
  const cellsOf = (pair: readonly string[]): number[] => pair.map((name) => cellNamed(grid, name));

  const edge = (a: number, b: number): number => Math.min(a, b) * cells.length + Math.max(a, b);
  const walls = new Set(map.walls?.map(cellsOf).map(([a, b]) => edge(a, b)));
  const across = (cell: number, direction: number): number => {
    const next = neighbourOf(grid, cell, direction);
    return next === NO_CELL || walls.has(edge(cell, next)) ? NO_CELL : next;
  };

  const neighbours = cells.map((): number[] => []);
  const jumps = cells.map((): Jump[] => []);
  for (const tile of tiles) {
    for (let direction = 0; direction < directionCount(grid); direction++) {
      const next = across(tile, direction);
      if (isTile(symbols[next])) neighbours[tile].push(next);
      const rating = perilOf(symbols[next]);
      const beyond = rating > 0 ? across(next, direction) : NO_CELL;
      if (isTile(symbols[beyond])) jumps[tile].push({ to: beyond, rating });
    }
  }
  for (const [a, b] of map.links?.map(cellsOf) ?? []) {
    if (neighbours[a].includes(b)) continue;
    neighbours[a].push(b);
    neighbours[b].push(a);
  }

  const spawnOf = (tier: Tier): number => symbols.indexOf(SPAWN_SYMBOLS[tier]);
  return {
    grid,
    symbols,
    names: cells.map((cell) => cellName(grid, cell)),
    neighbours,
    jumps,
    tiles,
    entries: tiles.filter((tile) => symbols[tile] === ENTRY),
    targets: tiles.filter((tile) => symbols[tile] === TARGET),
    spawns: { easy: spawnOf('easy'), medium: spawnOf('medium'), hard: spawnOf('hard') },
  };
}
