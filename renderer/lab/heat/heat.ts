import type { HeatMap } from '../../../engine/balance/report';
import { cellNamed, type Grid } from '../../../engine/core/grid';

export interface Spot {
  name: string;
  cell: number;
  /** In a game. */
  times: number;
  /** From 0 to 1, which is the top of the scale. */
  heat: number;
}

/** Heat is the root of a cell's share of the most, so that a few busy cells do not make all the others look alike. */
export function timesAt(heat: number, most: number): number {
  return heat ** 2 * most;
}

export function mostOf(heatMaps: readonly HeatMap[]): number {
  return heatMaps
    .flatMap(({ cells }) => Object.values(cells))
    .reduce((most, times) => Math.max(most, times), 0);
}

/** The busiest first. `most` is the top of a scale that it shares with others. */
export function spotsOf({ cells }: HeatMap, grid: Grid, most?: number): Spot[] {
  const busiest = Object.entries(cells).sort(([, a], [, b]) => b - a);
  return busiest.map(([name, times]) => ({
    name,
    cell: cellNamed(grid, name),
    times,
    heat: Math.sqrt(times / (most ?? busiest[0][1])),
  }));
}
