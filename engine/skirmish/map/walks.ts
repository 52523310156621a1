// Where a character can get to on foot, given time to open the doors.
import { columnOf } from '../../core/grid';
import type { Board } from './board';
import { isBarred, isDoor } from './terrain';

export type Footing = Pick<Board, 'grid' | 'terrain' | 'levels' | 'neighbours'>;

const isPassable = ({ terrain }: Footing, cell: number): boolean =>
  isDoor(terrain[cell]) || !isBarred(terrain[cell]);

function cutsWall({ grid, terrain }: Footing, from: number, to: number): boolean {
  const across = columnOf(grid, to) - columnOf(grid, from);
  return terrain[from + across] === 'wall' || terrain[to - across] === 'wall';
}

/** The neighbours that can be walked to, and back from. `climb` is the levels that a step may rise. */
function stepsFrom(footing: Footing, from: number, climb: number): number[] {
  const { neighbours, levels } = footing;
  return neighbours[from].filter(
    (to) =>
      isPassable(footing, to) && Math.abs(levels[to] - levels[from]) <= climb && !cutsWall(footing, from, to),
  );
}

/** The parts of a map between which nobody can walk there and back, the largest first. */
export function regionsOf(footing: Footing, climb: number): number[][] {
  const seen = new Set<number>();
  const regions: number[][] = [];
  footing.terrain.forEach((_, start) => {
    if (seen.has(start) || !isPassable(footing, start)) return;
    const region = new Set([start]);
    for (const cell of region) for (const next of stepsFrom(footing, cell, climb)) region.add(next);
    for (const cell of region) seen.add(cell);
    regions.push([...region]);
  });
  return regions.sort((a, b) => b.length - a.length);
}

/** The fewest steps from any of some cells to any of some others, or Infinity. */
export function stepsBetween(
  footing: Footing,
  starts: readonly number[],
  goals: readonly number[],
  climb: number,
): number {
  const wanted = new Set(goals);
  const steps = new Map(starts.filter((cell) => isPassable(footing, cell)).map((cell) => [cell, 0]));
  for (const [cell, taken] of steps) {
    if (wanted.has(cell)) return taken;
    for (const next of stepsFrom(footing, cell, climb)) if (!steps.has(next)) steps.set(next, taken + 1);
  }
  return Infinity;
}

/** As it is in Miner’s Life for Me. */
export function withNodes(footing: Footing, nodes: readonly number[]): Footing {
  return { ...footing, terrain: footing.terrain.map((each, cell) => (nodes.includes(cell) ? 'node' : each)) };
}
