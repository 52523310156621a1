// Chance and path-finding, as the generator's stages share them.
import { columnOf, directionCount, type Grid, neighbourOf, NO_CELL, rowOf } from '../../../core/grid';
import type { Random } from '../../../core/random';

/** From 0 up to, but without, 1. */
export function share(random: Random): number {
  return random.below(1_000_000) / 1_000_000;
}

export function around(grid: Grid, cell: number): number[] {
  const cells: number[] = [];
  for (let direction = 0; direction < directionCount(grid); direction++) {
    const next = neighbourOf(grid, cell, direction);
    if (next !== NO_CELL) cells.push(next);
  }
  return cells;
}

/** As the crow flies, in cells. */
export function gapBetween(grid: Grid, a: number, b: number): number {
  return Math.sqrt((columnOf(grid, a) - columnOf(grid, b)) ** 2 + (rowOf(grid, a) - rowOf(grid, b)) ** 2);
}

/** Keeps the cells that lie at least `gap` from each one kept before. */
export function spreadOut<Item>(
  grid: Grid,
  items: Item[],
  cellOf: (item: Item) => number,
  gap: number,
  most: number,
): Item[] {
  const kept: Item[] = [];
  for (const item of items) {
    if (kept.length >= most) break;
    if (kept.every((other) => gapBetween(grid, cellOf(other), cellOf(item)) >= gap)) kept.push(item);
  }
  return kept;
}

/** A whole number above 0, or Infinity for a step that cannot be taken. */
export type StepCost = (from: number, to: number) => number;

/** Dijkstra's search, with a bucket for each cost. It stops at `goal`, if there is one. */
export function search(
  grid: Grid,
  start: number,
  costOf: StepCost,
  goal = NO_CELL,
): Map<number, { cost: number; from: number }> {
  const reached = new Map([[start, { cost: 0, from: NO_CELL }]]);
  const buckets: (number[] | undefined)[] = [[start]];
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const cell of buckets[cost] ?? []) {
      if (cell === goal) return reached;
      if (reached.get(cell)!.cost < cost) continue;
      for (const next of around(grid, cell)) {
        const total = cost + costOf(cell, next);
        if (total >= (reached.get(next)?.cost ?? Infinity)) continue;
        reached.set(next, { cost: total, from: cell });
        (buckets[total] ??= []).push(next);
      }
    }
  }
  return reached;
}

/** With both its ends. The goal must be within reach. */
export function cheapestWay(grid: Grid, start: number, goal: number, costOf: StepCost): number[] {
  const reached = search(grid, start, costOf, goal);
  const way: number[] = [];
  for (let cell = goal; cell !== NO_CELL; cell = reached.get(cell)!.from) way.push(cell);
  return way.reverse();
}
