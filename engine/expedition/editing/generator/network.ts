// The first stage: a sketch on a coarse grid of crossroads, which says only what is joined to what.
import type { Grid } from '../../../core/grid';
import type { Random } from '../../../core/random';
import type { Recipe } from './recipe';
import { around, gapBetween, share } from './ways';

export interface Network {
  /** Its cells are the crossroads. */
  grid: Grid;
  /** Each runs through crossroads. The first leads from the entry to the target. */
  roads: number[][];
  deadEnds: number[];
}

/** Cells from one crossroads to the next. The least leaves a road just room to bend without touching another. */
const SPACING = { least: 3.4, most: 10, perCell: 0.08 };
const CANDIDATES = 16;
const LONGEST_BRANCH = 7;
/** A branch may save this many crossroads at most, or nobody would take the other way. */
const GREATEST_SAVING = 2;

export function sketchNetwork(recipe: Recipe, random: Random): Network {
  // Larger maps get longer roads rather than only more of them, or they would look like towns.
  const roominess = Math.max(0, Math.sqrt(recipe.width * recipe.height) - 14);
  const spacing = Math.min(SPACING.most, SPACING.least + roominess * SPACING.perCell);
  const across = (side: number): number => Math.max(3, Math.round((side - 1) / spacing) + 1);
  const grid = { kind: recipe.grid, width: across(recipe.width), height: across(recipe.height) };
  const size = grid.width * grid.height;
  const start = random.pick([0, grid.width - 1, size - grid.width, size - 1]);
  const main = mainRoad(grid, start, recipe.winding, random);
  const sketch = new Sketch(grid, main, random);

  const wanted = 1 + Math.round((recipe.loops * size) / 7);
  for (let tries = 0; tries < size * 30 && sketch.roads.length <= wanted; tries++) sketch.tryBranch();
  const deadEnds = sketch.addDeadEnds(Math.round(size / 14));
  return { grid, roads: sketch.roads, deadEnds };
}

/** Of several walks to the opposite corner, the one that is nearest to the wanted length and leaves least land far away. */
function mainRoad(grid: Grid, start: number, winding: number, random: Random): number[] {
  const everywhere = Array.from({ length: grid.width * grid.height }, (_, crossroads) => crossroads);
  const straight = grid.width + grid.height - 2;
  const wanted = straight + winding * Math.max(3, everywhere.length * 0.72 - straight);
  const flawOf = (road: number[]): number => {
    const gaps = everywhere.map((each) => Math.min(...road.map((on) => gapBetween(grid, each, on))));
    return Math.abs(road.length - wanted) / wanted + Math.max(...gaps) / straight;
  };
  return Array.from({ length: CANDIDATES }, () =>
    walk(grid, start, everywhere.length - 1 - start, 0.6 - share(random), random),
  )
    .map((road) => ({ road, flaw: flawOf(road) }))
    .sort((a, b) => a.flaw - b.flaw)[0].road;
}

/** Depth first, and drawn to the goal by `pull`. One below 0 drives it away. */
function walk(grid: Grid, start: number, goal: number, pull: number, random: Random): number[] {
  const road = [start];
  const seen = new Set(road);
  while (road[road.length - 1] !== goal) {
    const here = road[road.length - 1];
    // A triangle of crossroads would be drawn as a blot.
    const isSharp = (next: number): boolean =>
      road.length > 1 && around(grid, road[road.length - 2]).includes(next);
    const [best] = around(grid, here)
      .filter((next) => !seen.has(next))
      .map((next) => ({
        next,
        score: gapBetween(grid, next, goal) * pull + share(random) + (isSharp(next) ? 0.5 : 0),
      }))
      .sort((a, b) => a.score - b.score);
    if (best) seen.add(road[road.push(best.next) - 1]);
    else road.pop();
  }
  return road;
}

class Sketch {
  readonly roads: number[][] = [];
  private readonly joins = new Map<number, number[]>();
  /** How far along the journey each crossroads lies. */
  private readonly progress = new Map<number, number>();
  private readonly used: number[] = [];

  constructor(
    private readonly grid: Grid,
    private readonly main: number[],
    private readonly random: Random,
  ) {
    this.add(main, 0, main.length - 1);
  }

  /** Wanders off a road, and keeps the walk if it meets a road again where that makes a fair alternative. */
  tryBranch(): void {
    const { grid, progress, random } = this;
    const branch = [random.pick(this.used)];
    if (!this.canFork(branch[0])) return;
    const from = progress.get(branch[0])!;
    while (branch.length <= LONGEST_BRANCH) {
      const options = around(grid, branch[branch.length - 1]).filter(
        (next) => !branch.includes(next) && (!progress.has(next) || this.canEnd(branch, next)),
      );
      if (options.length === 0) return;
      const next = random.pick(options);
      branch.push(next);
      if (progress.has(next)) return this.add(branch, from, progress.get(next)!);
    }
  }

  addDeadEnds(most: number): number[] {
    const ends: number[] = [];
    for (const fork of this.random.shuffled(this.used)) {
      const free = around(this.grid, fork).filter((next) => !this.progress.has(next));
      if (ends.length >= most || free.length === 0 || !this.canFork(fork)) continue;
      ends.push(this.random.pick(free));
      this.add([fork, ends[ends.length - 1]], this.progress.get(fork)!, this.progress.get(fork)!);
    }
    return ends;
  }

  private canFork(crossroads: number): boolean {
    return this.joins.get(crossroads)!.length < 3 && crossroads !== this.main[this.main.length - 1];
  }

  private canEnd(branch: number[], end: number): boolean {
    const bypassed = Math.abs(this.progress.get(end)! - this.progress.get(branch[0])!);
    const isFair = bypassed >= 2 && Math.abs(bypassed - branch.length) <= GREATEST_SAVING;
    return (
      isFair &&
      this.canFork(end) &&
      bypassed + branch.length >= 4 &&
      !this.joins.get(end)!.includes(branch[0])
    );
  }

  private add(road: number[], from: number, to: number): void {
    this.roads.push(road);
    road.forEach((crossroads, index) => {
      if (!this.progress.has(crossroads)) {
        this.progress.set(crossroads, from + ((to - from) * index) / (road.length - 1));
        this.joins.set(crossroads, []);
        this.used.push(crossroads);
      }
      this.joins
        .get(crossroads)!
        .push(...[road[index - 1], road[index + 1]].filter((each) => each !== undefined));
    });
  }
}
