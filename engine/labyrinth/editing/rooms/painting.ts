// What the drawing tools do to a pair. Cells are those of its spread.
import { cellAt, columnOf, rowOf } from '../../../core/grid';
import { floodFrom } from '../../../editing/grid/shapes';
import type { Pair, Twin } from '../../../generated/labyrinth';
import { edgeOf, type Plan, ROOM_GRID, ROOM_SIZE, SIDES, SQUARES } from '../../rooms/plan';
import type { Edge, PrintedTerrain } from '../../rooms/terrain';
import { edgeAt, planOf, redrawn, type Seam, setEdge, sideAt, type Site, siteOf, SPREAD } from './spread';

/** Mist lies over a terrain, where any other ink replaces it. */
export type Ink = PrintedTerrain | 'mist';

const sitesOf = (cells: readonly number[]): Site[] => cells.flatMap((cell) => siteOf(cell) ?? []);

/** A room has one gear, so painting it moves it to the last of the cells. */
export function painted(pair: Pair, cells: readonly number[], ink: Ink): Pair {
  return redrawn(pair, (plans) => {
    for (const { twin, square } of sitesOf(cells).slice(ink === 'gear' ? -1 : 0)) {
      const plan = plans[twin];
      if (ink === 'gear') plan.terrain = plan.terrain.map((each) => (each === 'gear' ? 'floor' : each));
      if (ink === 'mist') plan.mist[square] = true;
      else plan.terrain[square] = ink;
    }
  });
}

export function erased(pair: Pair, cells: readonly number[], onlyMist = false): Pair {
  return redrawn(pair, (plans) => {
    for (const { twin, square } of sitesOf(cells)) {
      plans[twin].mist[square] = false;
      if (!onlyMist) plans[twin].terrain[square] = 'floor';
    }
  });
}

export function inkAt(pair: Pair, cell: number): Ink | undefined {
  const site = siteOf(cell);
  if (!site) return undefined;
  const { terrain, mist } = planOf(pair, site.twin);
  return mist[site.square] ? 'mist' : terrain[site.square];
}

export function patchAround(pair: Pair, cell: number): number[] {
  const ink = inkAt(pair, cell);
  if (!ink) return [];
  return floodFrom(
    SPREAD,
    cell,
    (from, to) => inkAt(pair, to) === ink && edgeAt(pair, [from, to]) === 'open',
  );
}

export function withEdges(pair: Pair, seams: readonly Seam[], edge: Edge): Pair {
  return redrawn(pair, (plans) => {
    for (const { twin, square, side } of seams.flatMap((seam) => sideAt(seam) ?? []))
      setEdge(plans[twin], square, side, edge);
  });
}

/** Left to right. */
export function mirroredPlan({ terrain, mist, edges }: Plan): Plan {
  const sources = SQUARES.map((square) =>
    cellAt(ROOM_GRID, ROOM_SIZE - 1 - columnOf(ROOM_GRID, square), rowOf(ROOM_GRID, square)),
  );
  return {
    terrain: sources.map((source) => terrain[source]),
    mist: sources.map((source) => mist[source]),
    // East and west change places.
    edges: sources.flatMap((source) => SIDES.map((side) => edges[edgeOf(source, (2 - side) & 3)])),
  };
}

export function withRoom(pair: Pair, twin: Twin, plan: Plan): Pair {
  return redrawn(pair, (plans) => void Object.assign(plans[twin], plan));
}
