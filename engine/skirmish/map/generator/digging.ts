// Turns a plan into walls, floor and doors.
import { cellAt, type Grid } from '../../../core/grid';
import type { Random } from '../../../core/random';
import { neighboursOf } from '../geometry';
import type { DrawnTerrain } from '../terrain';
import type { Link, Plan, Plot } from './plots';

export interface Digging {
  readonly grid: Grid;
  /** By cell. */
  readonly terrain: DrawnTerrain[];
}

/** So many in a hundred. */
const DOUBLE_DOORS = 45;
const CUT_CORNERS = 25;
const DOORWAYS: readonly DrawnTerrain[] = ['closed-door', 'open-door', 'floor', 'floor', 'floor'];

const run = (first: number, length: number): number[] => Array.from({ length }, (_, nth) => first + nth);

export function cellsOfPlot(grid: Grid, { corner, size }: Plot): number[] {
  return run(corner[1], size[1]).flatMap((row) =>
    run(corner[0], size[0]).map((column) => cellAt(grid, column, row)),
  );
}

function digLink(
  { grid, terrain }: Digging,
  { from, to, axis }: Link,
  shutsRooms: boolean,
  random: Random,
): void {
  const linesOf = ({ corner, size }: Plot): number[] => run(corner[1 - axis], size[1 - axis]);
  const shared = linesOf(from).filter((line) => linesOf(to).includes(line));
  const start = from.corner[axis] + from.size[axis];
  const cellsAlong = (line: number): number[] =>
    run(start, to.corner[axis] - start).map((step) =>
      axis === 0 ? cellAt(grid, step, line) : cellAt(grid, line, step),
    );

  const line = random.pick(shared);
  const cells = cellsAlong(line);
  if (cells.length === 1 && shared.includes(line + 1) && random.below(100) < DOUBLE_DOORS) {
    for (const cell of [...cells, ...cellsAlong(line + 1)]) terrain[cell] = 'closed-door';
    return;
  }
  for (const cell of cells) terrain[cell] = 'floor';
  const doorways = [...(from.isRoom ? [cells[0]] : []), ...(to.isRoom ? [cells.at(-1)!] : [])];
  // Two doors in a row would look like a mistake, so they stand only where every room must be shut.
  for (const cell of cells.length === 2 && !shutsRooms ? doorways.slice(0, 1) : doorways)
    terrain[cell] = shutsRooms ? 'closed-door' : random.pick(DOORWAYS);
}

/** Walls up some corners of the larger rooms, so that they are not all oblongs. */
function cutCorners({ grid, terrain }: Digging, plot: Plot, random: Random): void {
  const [width, height] = plot.size;
  if (width < 4 || height < 4) return;
  const cells = cellsOfPlot(grid, plot);
  for (const corner of [0, width - 1, -width, -1].map((nth) => cells.at(nth)!)) {
    const walls = neighboursOf(grid, corner, true).filter((cell) => terrain[cell] === 'wall');
    if (walls.length === 2 && random.below(100) < CUT_CORNERS) terrain[corner] = 'wall';
  }
}

export function dig({ plots, links, hub, size }: Plan, shutsRooms: boolean, random: Random): Digging {
  const grid: Grid = { kind: 'square', width: size[0], height: size[1] };
  const digging = { grid, terrain: new Array<DrawnTerrain>(grid.width * grid.height).fill('wall') };
  for (const cell of plots.flatMap((plot) => cellsOfPlot(grid, plot))) digging.terrain[cell] = 'floor';
  for (const link of links) digLink(digging, link, shutsRooms, random);
  for (const plot of plots) if (plot !== hub) cutCorners(digging, plot, random);
  return digging;
}
