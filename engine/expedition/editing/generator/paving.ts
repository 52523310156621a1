// The second stage: the sketch becomes tiles.
import { cellAt, columnOf, type Grid, rowOf } from '../../../core/grid';
import type { Random } from '../../../core/random';
import type { Network } from './network';
import type { Recipe } from './recipe';
import { around, cheapestWay, gapBetween, share } from './ways';

export interface Paving {
  grid: Grid;
  tiles: Set<number>;
  entry: number;
  target: number;
  deadEnds: number[];
}

/** What a step costs the road builder. Touching another road is dear, since that makes blots and unplanned shortcuts. */
const COSTS = { open: 2, rough: 22, paved: 18, touching: 30, crowding: 14 };

export function pave(network: Network, recipe: Recipe, random: Random): Paving {
  const grid = { kind: recipe.grid, width: recipe.width, height: recipe.height };
  const places = placeCrossroads(network.grid, grid, random);
  const roughness = Array.from({ length: grid.width * grid.height }, () =>
    Math.round((share(random) < 0.35 ? COSTS.rough : share(random) * 3) * (0.4 + 0.6 * recipe.winding)),
  );
  const tiles = new Set<number>();
  const planned = network.roads.flat().map((crossroads) => places[crossroads]);
  const reserved = new Map(
    planned.flatMap((place) => [place, ...around(grid, place)].map((cell) => [cell, place])),
  );

  for (const road of network.roads) {
    for (let leg = 1; leg < road.length; leg++) {
      const [start, goal] = [places[road[leg - 1]], places[road[leg]]];
      const costOf = (from: number, to: number): number => {
        if (tiles.has(to)) return COSTS.paved;
        const touched = around(grid, to).filter((cell) => tiles.has(cell) && cell !== from && cell !== goal);
        const isCrowding = ![start, goal].includes(reserved.get(to) ?? goal);
        return (
          COSTS.open + roughness[to] + touched.length * COSTS.touching + (isCrowding ? COSTS.crowding : 0)
        );
      };
      for (const cell of cheapestWay(grid, start, goal, costOf)) tiles.add(cell);
    }
  }
  const [main] = network.roads;
  const [entry, target] = [places[main[0]], places[main[main.length - 1]]];
  const deadEnds = network.deadEnds.map((crossroads) => places[crossroads]);
  removeStubs(grid, tiles, new Set([entry, target, ...deadEnds]));
  return { grid, tiles, entry, target, deadEnds };
}

/** Spreads them from edge to edge, and moves each a little where that brings it too near to no other. */
function placeCrossroads(coarse: Grid, grid: Grid, random: Random): number[] {
  const stagger = coarse.kind === 'hex' ? 0.5 : 0;
  const places = Array.from({ length: coarse.width * coarse.height }, (_, crossroads) => {
    const row = rowOf(coarse, crossroads);
    const across = (columnOf(coarse, crossroads) + (row % 2) * stagger) / (coarse.width - 1 + stagger);
    return cellAt(
      grid,
      Math.round(across * (grid.width - 1)),
      Math.round((row / (coarse.height - 1)) * (grid.height - 1)),
    );
  });
  const spacing = Math.min(grid.width / (coarse.width - 1), grid.height / (coarse.height - 1));
  const rounds = Array.from({ length: Math.round(spacing ** 2 / 4) }, () => [...places.keys()]);
  for (const crossroads of rounds.flat()) {
    const moved = random.pick(around(grid, places[crossroads]));
    if (
      around(coarse, crossroads).every(
        (other) => gapBetween(grid, moved, places[other]) > Math.max(2.2, spacing * 0.6),
      )
    )
      places[crossroads] = moved;
  }
  return places;
}

/** A road that left a crossroads the way it came leaves a stub behind. */
function removeStubs(grid: Grid, tiles: Set<number>, kept: Set<number>): void {
  const waiting = [...tiles];
  for (const tile of waiting) {
    const joined = around(grid, tile).filter((cell) => tiles.has(cell));
    if (joined.length === 1 && !kept.has(tile) && tiles.delete(tile)) waiting.push(joined[0]);
  }
}
