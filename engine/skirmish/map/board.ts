// A map as the rules read it. It is lenient, so that the editor can draw a draft: the checks say what is wrong.
import { cellName, cellNamed, columnOf, type Grid, NO_CELL, rowOf } from '../../core/grid';
import type { MapContent } from '../../generated/skirmish';
import { neighboursOf } from './geometry';
import { type Spaces, spacesOf } from './spaces';
import { isDoor, isFloor, type Terrain, terrainOfSign, TOP_LEVEL } from './terrain';

export interface Board extends Spaces {
  readonly content: MapContent;
  readonly grid: Grid;
  readonly isOpen: boolean;
  /** By cell, as are the next three. */
  readonly names: readonly string[];
  readonly terrain: readonly Terrain[];
  readonly levels: readonly number[];
  readonly neighbours: readonly (readonly number[])[];
  /** The cells that are neither wall nor door. */
  readonly floor: readonly number[];
  readonly doors: readonly number[];
  readonly strongholds: readonly number[];
  readonly treasures: readonly number[];
  readonly nodes: readonly number[];
}

export function gridOf({ rows }: Pick<MapContent, 'rows'>): Grid {
  return { kind: 'square', width: Math.max(1, ...rows.map(({ length }) => length)), height: rows.length };
}

/** Each once, and without those that are off the grid. */
export function cellsNamed(grid: Grid, names: readonly string[] = []): number[] {
  return [...new Set(names.map((name) => cellNamed(grid, name)))].filter((cell) => cell !== NO_CELL);
}

export function buildBoard(content: MapContent): Board {
  const grid = gridOf(content);
  const cells = Array.from({ length: grid.width * grid.height }, (_, cell) => cell);
  const signAt = (rows: readonly string[] | undefined, cell: number): string | undefined =>
    rows?.[rowOf(grid, cell)]?.[columnOf(grid, cell)];
  const terrain = cells.map((cell) => terrainOfSign(signAt(content.rows, cell)) ?? 'wall');
  return {
    content,
    grid,
    isOpen: content.open ?? false,
    names: cells.map((cell) => cellName(grid, cell)),
    terrain,
    levels: cells.map((cell) => Math.min(TOP_LEVEL, Number(signAt(content.levels, cell)) || 0)),
    neighbours: cells.map((cell) => neighboursOf(grid, cell)),
    floor: cells.filter((cell) => isFloor(terrain[cell])),
    doors: cells.filter((cell) => isDoor(terrain[cell])),
    ...spacesOf(grid, terrain),
    strongholds: cellsNamed(grid, content.strongholds),
    treasures: cellsNamed(grid, content.treasures),
    nodes: cellsNamed(grid, content.nodes),
  };
}
