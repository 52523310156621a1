// A part of a pair, taken up to be moved, turned or pasted.
import { NO_CELL } from '../../../core/grid';
import type { Motion } from '../../../editing/grid/motions';
import { neighboursOf } from '../../../editing/grid/shapes';
import { cellOf, type Spot, spotOf } from '../../../editing/grid/spots';
import type { Pair } from '../../../generated/labyrinth';
import { TWINS } from '../../content/catalogue';
import type { Edge, PrintedTerrain } from '../../rooms/terrain';
import { erased, withEdges } from './painting';
import { cellsOf, edgeAt, planOf, redrawn, type Seam, setEdge, sideAt, siteOf, SPREAD } from './spread';

export interface Clip {
  squares: { spot: Spot; terrain: PrintedTerrain; mist: boolean }[];
  edges: { spots: Spot[]; edge: Edge }[];
}

/** The edges between the cells. A whole room brings its border too, but a part of one leaves it standing. */
function seamsAmong(cells: readonly number[]): Seam[] {
  const whole = TWINS.map(cellsOf)
    .filter((room) => room.every((cell) => cells.includes(cell)))
    .flat();
  return cells.filter(siteOf).flatMap((cell) =>
    neighboursOf(SPREAD, cell)
      .filter((other) => cells.includes(other) || whole.includes(cell))
      .map((other): Seam => [cell, other]),
  );
}

export function copied(pair: Pair, cells: readonly number[]): Clip {
  return {
    squares: cells.filter(siteOf).map((cell) => {
      const { twin, square } = siteOf(cell)!;
      const { terrain, mist } = planOf(pair, twin);
      return { spot: spotOf(SPREAD, cell), terrain: terrain[square], mist: mist[square] };
    }),
    edges: seamsAmong(cells).map((seam) => ({
      spots: seam.map((cell) => spotOf(SPREAD, cell)),
      edge: edgeAt(pair, seam)!,
    })),
  };
}

export function lifted(pair: Pair, cells: readonly number[]): { clip: Clip; rest: Pair } {
  return { clip: copied(pair, cells), rest: withEdges(erased(pair, cells), seamsAmong(cells), 'open') };
}

export function moved({ squares, edges }: Clip, motion: Motion): Clip {
  return {
    squares: squares.map((square) => ({ ...square, spot: motion(square.spot) })),
    edges: edges.map(({ spots, edge }) => ({ spots: spots.map(motion), edge })),
  };
}

/** What falls outside the rooms is left out. */
export function dropped(pair: Pair, { squares, edges }: Clip): Pair {
  return redrawn(pair, (plans) => {
    for (const { spot, terrain, mist } of squares) {
      const site = siteOf(cellOf(SPREAD, spot));
      if (!site) continue;
      plans[site.twin].terrain[site.square] = terrain;
      plans[site.twin].mist[site.square] = mist;
    }
    for (const { spots, edge } of edges) {
      const [a, b] = spots.map((spot) => cellOf(SPREAD, spot));
      const at = a === NO_CELL || b === NO_CELL ? undefined : sideAt([a, b]);
      if (at) setEdge(plans[at.twin], at.square, at.side, edge);
    }
  });
}
