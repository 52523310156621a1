import {
  NO_CELL,
  cellAt,
  cellNamed,
  directionCount,
  neighbourOf,
  type Grid,
} from '../../../../engine/core/grid';
import type { MapContent } from '../../../../engine/generated/expedition';
import { distanceBetween, grown, polar } from '../../../board/geometry';
import { cellsIn, centreAt, centreOf, columnNear, rowNear } from '../../../board/layout';
import { CELL_SIZE, type Point } from '../../../board/scene';

/** From the middle of the road to its edge. */
export const ROAD_REACH = 41;
/** Distances from the road are not measured beyond this, which keeps the search to nine cells. */
const FAR = 125;

const UNKNOWN = -1;

const TILE_SYMBOLS = '.STEMH';
const PERIL_SYMBOLS = '123456';

/** What lies on each cell of a map, and which cells are joined. */
export class Roads {
  readonly grid: Grid;
  /** A unit vector for each direction of the grid. */
  readonly headings: Point[];
  private readonly symbols: string;
  /** For each cell, one bit a direction. */
  private readonly walls: Uint8Array;
  /** Worked out when first asked for, since an edit repaints only a few cells. */
  private readonly joins: Int8Array;

  constructor(map: MapContent) {
    const width = Math.max(...map.rows.map((row) => row.length));
    const grid = { kind: map.grid, width, height: map.rows.length };
    const count = directionCount(grid);
    this.grid = grid;
    this.headings = Array.from({ length: count }, (_, direction) => polar(direction / count, 1));
    this.symbols = map.rows.map((row) => row.padEnd(width, '#')).join('');
    this.walls = new Uint8Array(this.symbols.length);
    for (const pair of map.walls ?? []) {
      const [a, b] = pair.map((name) => cellNamed(grid, name));
      this.walls[a] |= this.directionsWhere((direction) => neighbourOf(grid, a, direction) === b);
      this.walls[b] |= this.directionsWhere((direction) => neighbourOf(grid, b, direction) === a);
    }
    this.joins = new Int8Array(this.symbols.length).fill(UNKNOWN);
  }

  /** The cells that hold something else, or have other walls, on a map of the same size. */
  cellsUnlike(other: Roads): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.symbols.length; cell++) {
      if (this.symbols[cell] !== other.symbols[cell] || this.walls[cell] !== other.walls[cell])
        cells.push(cell);
    }
    return cells;
  }

  symbolOf(cell: number): string {
    return cell === NO_CELL ? '#' : this.symbols[cell];
  }

  isTile(cell: number): boolean {
    return TILE_SYMBOLS.includes(this.symbolOf(cell));
  }

  isPeril(cell: number): boolean {
    return PERIL_SYMBOLS.includes(this.symbolOf(cell));
  }

  isWalled(cell: number, direction: number): boolean {
    return (this.walls[cell] & (1 << direction)) !== 0;
  }

  isJoined(cell: number, direction: number): boolean {
    if (this.joins[cell] === UNKNOWN)
      this.joins[cell] = this.isTile(cell) ? this.directionsWhere((way) => this.opensOnTile(cell, way)) : 0;
    return (this.joins[cell] & (1 << direction)) !== 0;
  }

  /** Whether a jump runs straight over perilous terrain in this direction. */
  isJumpable(cell: number, direction: number): boolean {
    const opposite = (direction + this.headings.length / 2) % this.headings.length;
    return this.opensOnTile(cell, direction) && this.opensOnTile(cell, opposite);
  }

  /** How far a point is from the edge of the road. On the road, it is negative. */
  distanceFrom(point: Point): number {
    let least = FAR ** 2;
    const middleRow = rowNear(this.grid, point.y);
    for (let row = middleRow - 1; row <= middleRow + 1; row++) {
      const middleColumn = columnNear(this.grid, point.x, row);
      for (let column = middleColumn - 1; column <= middleColumn + 1; column++) {
        const cell = cellAt(this.grid, column, row);
        if (!this.isTile(cell)) continue;
        const centre = centreAt(this.grid, column, row);
        least = Math.min(least, this.squaredDistance(cell, point.x - centre.x, point.y - centre.y));
      }
    }
    return Math.sqrt(least) - ROAD_REACH;
  }

  perilDistanceFrom(point: Point): number {
    const near = cellsIn(this.grid, grown({ ...point, width: 0, height: 0 }, FAR));
    const perils = near.filter((cell) => this.isPeril(cell));
    return (
      Math.min(FAR, ...perils.map((cell) => distanceBetween(point, centreOf(this.grid, cell)))) - ROAD_REACH
    );
  }

  /** From an offset to the spokes that run from a tile's centre halfway to each joined neighbour. */
  private squaredDistance(cell: number, x: number, y: number): number {
    if (this.isPaved(cell, x, y)) return 0;
    const toCentre = x * x + y * y;
    let least = toCentre;
    for (let direction = 0; direction < this.headings.length; direction++) {
      const along = x * this.headings[direction].x + y * this.headings[direction].y;
      if (along <= 0 || !this.isJoined(cell, direction)) continue;
      least = Math.min(least, toCentre - along ** 2 + Math.max(0, along - CELL_SIZE / 2) ** 2);
    }
    return Math.max(0, least);
  }

  /** Four joined squares make a court. Their spokes alone would leave a hole in its middle. */
  private isPaved(cell: number, x: number, y: number): boolean {
    if (this.grid.kind !== 'square' || x < 0 || y < 0 || x > CELL_SIZE || y > CELL_SIZE) return false;
    const [east, south] = [0, 1];
    return (
      this.isJoined(cell, east) &&
      this.isJoined(cell, south) &&
      this.isJoined(cell + 1, south) &&
      this.isJoined(cell + this.grid.width, east)
    );
  }

  private opensOnTile(cell: number, direction: number): boolean {
    return !this.isWalled(cell, direction) && this.isTile(neighbourOf(this.grid, cell, direction));
  }

  private directionsWhere(holds: (direction: number) => boolean): number {
    return this.headings.reduce(
      (bits, _, direction) => (holds(direction) ? bits | (1 << direction) : bits),
      0,
    );
  }
}
