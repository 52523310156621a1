import type { Grid } from '../../../engine/core/grid';
import { neighboursOf } from '../../../engine/editing/grid/shapes';
import { between, distanceBetween } from '../../board/geometry';
import { cellUnder, centreOf } from '../../board/layout';
import type { Point } from '../../board/scene';

/** The side that two cells share. */
export type Edge = readonly [number, number];

/** How near, in board units, a drag must pass to the middle of an edge. Any wider would catch the edges across it. */
const CATCH = { square: 28, hex: 24 };
const SAMPLE_STEP = 8;

function distanceTo(grid: Grid, [a, b]: Edge, point: Point): number {
  return distanceBetween(between(centreOf(grid, a), centreOf(grid, b), 0.5), point);
}

export function edgeNearest(grid: Grid, point: Point): Edge | undefined {
  const cell = cellUnder(grid, point);
  if (cell < 0) return undefined;
  const edges = neighboursOf(grid, cell).map((other): Edge => [Math.min(cell, other), Math.max(cell, other)]);
  return edges.sort((a, b) => distanceTo(grid, a, point) - distanceTo(grid, b, point))[0];
}

/** The edges that a drag from one point to another runs along. One may come more than once. */
export function edgesAlong(grid: Grid, from: Point, to: Point): Edge[] {
  const steps = Math.ceil(distanceBetween(from, to) / SAMPLE_STEP) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => between(from, to, step / steps)).flatMap((point) => {
    const edge = edgeNearest(grid, point);
    return edge && distanceTo(grid, edge, point) < CATCH[grid.kind] ? [edge] : [];
  });
}
