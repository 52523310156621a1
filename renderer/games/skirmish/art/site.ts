// A map as the painters read it: by column and row, and beyond its edge too.
import { cellAt, columnOf, NO_CELL, rowOf } from '../../../../engine/core/grid';
import { NO_ROOM } from '../../../../engine/skirmish/map/spaces';
import { isDoor, type Terrain } from '../../../../engine/skirmish/map/terrain';
import { type Chance, chanceAt } from '../../../board/art/noise';
import { HALF, type Pen } from '../../../board/art/pen';
import { type Bounds, CELL_SIZE, type Point } from '../../../board/scene';
import { type Palette, PALETTES } from './palettes';
import type { Scenery } from './scenery';

export interface Square {
  column: number;
  row: number;
  /** NO_CELL beyond the edge. */
  cell: number;
}

/** East, south, west and north: a side's index is also the quarter turns from east. */
export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

export const middleOfSquare = ({ column, row }: Square): Point => ({
  x: column * CELL_SIZE + HALF,
  y: row * CELL_SIZE + HALF,
});

export class Site {
  readonly palette: Palette;
  private readonly ground: NonNullable<Scenery['ground']>;

  constructor(readonly scenery: Scenery) {
    this.palette = PALETTES[scenery.board.content.theme ?? 'keep'] ?? PALETTES.keep;
    this.ground = scenery.ground ?? scenery.board;
  }

  squareAt(column: number, row: number): Square {
    return { column, row, cell: cellAt(this.scenery.board.grid, column, row) };
  }

  squareOf(cell: number): Square {
    const { grid } = this.scenery.board;
    return { column: columnOf(grid, cell), row: rowOf(grid, cell), cell };
  }

  beside({ column, row }: Square, side: number): Square {
    return this.squareAt(column + SIDES[side % 4][0], row + SIDES[side % 4][1]);
  }

  /** In reading order: those that touch an area, up to one beyond the edge. */
  squaresIn({ x, y, width, height }: Bounds): Square[] {
    const { grid } = this.scenery.board;
    const span = (from: number, length: number, most: number): number[] => {
      const first = Math.max(-1, Math.floor(from / CELL_SIZE));
      const last = Math.min(most, Math.floor((from + length) / CELL_SIZE));
      return Array.from({ length: Math.max(0, last - first + 1) }, (_, nth) => first + nth);
    };
    const columns = span(x, width, grid.width);
    return span(y, height, grid.height).flatMap((row) => columns.map((column) => this.squareAt(column, row)));
  }

  /** A dungeon has wall all round it, and an open board more of its ground. */
  terrainOf({ cell }: Square): Terrain {
    if (cell !== NO_CELL) return this.ground.terrain[cell];
    return this.scenery.board.isOpen ? 'floor' : 'wall';
  }

  levelOf({ cell }: Square): number {
    return this.ground.levels[cell] ?? 0;
  }

  isWall(square: Square): boolean {
    return this.terrainOf(square) === 'wall';
  }

  isDoorway(square: Square): boolean {
    const terrain = this.terrainOf(square);
    return isDoor(terrain) || terrain === 'broken-door';
  }

  isInRoom({ cell }: Square): boolean {
    return (this.scenery.board.roomAt[cell] ?? NO_ROOM) !== NO_ROOM;
  }

  /** A square's looks depend on its place alone, so an edit changes nothing far from it. */
  chanceOf({ column, row }: Square, purpose: number): Chance {
    return chanceAt(purpose, column, row);
  }
}

/** One go at painting a part of a map. `squares` are all that can reach into it. */
export interface Patch {
  pen: Pen;
  site: Site;
  squares: readonly Square[];
}
