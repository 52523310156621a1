// The lines of the low-ink map, as SVG paths in board units.
import { distanceBetween, grown } from '../../../../board/geometry';
import { cellsIn, centreOf, cornersOf } from '../../../../board/layout';
import { type Bounds, CELL_SIZE, type Point } from '../../../../board/scene';
import type { Roads } from '../../art/roads';

/** From a tile's centre to its side. A one-inch token just covers it. */
const TILE_REACH = 43;
const PERIL_REACH = 24;

/** Shapes along and across a heading from a cell's centre. */
const JOIN = [
  [TILE_REACH, -11],
  [CELL_SIZE - TILE_REACH, -11],
  [CELL_SIZE - TILE_REACH, 11],
  [TILE_REACH, 11],
];
const ARROW = [
  [28, -3],
  [42, -3],
  [42, -10],
  [57, 0],
  [42, 10],
  [42, 3],
  [28, 3],
];

export interface LineWork {
  tiles: string;
  joins: string;
  /** Perilous terrain with its arrows, and walls. */
  barriers: string;
  /** What is more than a plain tile. */
  marked: (Point & { symbol: string })[];
}

const pathOf = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;

export function lineWorkOf(roads: Roads, area: Bounds): LineWork {
  const { grid, headings } = roads;
  const work: LineWork = { tiles: '', joins: '', barriers: '', marked: [] };
  const wall = wallAcross(distanceBetween(...(cornersOf(grid, CELL_SIZE / 2) as [Point, Point])) / 2);
  for (const cell of cellsIn(grid, grown(area, CELL_SIZE))) {
    const centre = centreOf(grid, cell);
    const outline = (reach: number): string =>
      pathOf(cornersOf(grid, reach).map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y })));
    if (roads.isTile(cell)) work.tiles += outline(TILE_REACH);
    if (roads.isPeril(cell)) work.barriers += outline(PERIL_REACH);
    if (!'.#'.includes(roads.symbolOf(cell))) work.marked.push({ ...centre, symbol: roads.symbolOf(cell) });
    headings.forEach(({ x, y }, direction) => {
      const turned = (shape: number[][]): string =>
        pathOf(shape.map(([u, v]) => ({ x: centre.x + x * u - y * v, y: centre.y + y * u + x * v })));
      if (roads.isPeril(cell) && roads.isJumpable(cell, direction)) work.barriers += turned(ARROW);
      // Half of the directions: the neighbours draw the others.
      if (direction >= headings.length / 2) return;
      if (roads.isJoined(cell, direction)) work.joins += turned(JOIN);
      if (roads.isWalled(cell, direction)) work.barriers += turned(wall);
    });
  }
  return work;
}

/** A bar between two piers. */
function wallAcross(reach: number): number[][] {
  const half = [
    [6, 12 - reach],
    [11, 12 - reach],
    [11, -reach],
    [-11, -reach],
    [-11, 12 - reach],
    [-6, 12 - reach],
  ];
  return [...half, ...half.map(([u, v]) => [-u, -v])].map(([u, v]) => [CELL_SIZE / 2 + u, v]).reverse();
}
