import { boundedCache } from '../../core/cache';
import { OUTPOST } from '../state';
import type { Board } from './board';
import type { DistanceField } from './distances';

/** One way to spend a die. It doubles as the action, so that listing the options allocates little. */
export interface Step {
  readonly type: 'move';
  readonly die: number;
  readonly from: number;
  readonly to: number;
  readonly by: 'walk' | 'jump' | 'portal';
  /** The tiles entered, ending with `to`. */
  readonly route: readonly number[];
}

const CACHED_STEP_LISTS = 4096;

export function walk(die: number, from: number, route: readonly number[]): Step {
  return { type: 'move', die, from, to: route[route.length - 1], by: 'walk', route: route.slice() };
}

export function leap(die: number, from: number, to: number, by: 'jump' | 'portal'): Step {
  return { type: 'move', die, from, to, by, route: [to] };
}

/** On so short a list, a loop that the compiler can inline beats `includes`. */
export function isOn(tiles: readonly number[], tile: number): boolean {
  for (let index = 0; index < tiles.length; index++) if (tiles[index] === tile) return true;
  return false;
}

/** Visits every walk of exactly `length` tiles that enters no tile twice. The route is reused, so copy what you keep. */
export function forEachWalk(
  board: Board,
  from: number,
  length: number,
  visit: (route: readonly number[]) => void,
): void {
  const route: number[] = [];
  const extend = (choices: readonly number[]): void => {
    for (const tile of choices) {
      if (tile === from || isOn(route, tile)) continue;
      route.push(tile);
      if (route.length === length) visit(route);
      else extend(board.neighbours[tile]);
      route.pop();
    }
  };
  extend(from === OUTPOST ? board.entries : board.neighbours[from]);
}

/** The walks of exactly `die` tiles that go straight to a goal and on beyond it, one for each destination. */
export function overshoots(board: Board, distances: DistanceField, from: number, die: number): Step[] {
  const steps: Step[] = [];
  const route: number[] = [];
  const extend = (last: number, passed: boolean): void => {
    for (const tile of board.neighbours[last]) {
      if (passed ? tile === from || isOn(route, tile) : distances[tile] >= distances[last]) continue;
      route.push(tile);
      if (route.length < die) extend(tile, passed || distances[tile] === 0);
      else if (!steps.some(({ to }) => to === tile)) steps.push(walk(die, from, route));
      route.pop();
    }
  };
  extend(from, false);
  return steps;
}

/** Where a die can land from a tile or the outpost, whatever stands there: one step for each destination. */
export function landingsOn(board: Board): (from: number, die: number) => readonly Step[] {
  const cached = boundedCache(CACHED_STEP_LISTS, (key) => landings(board, (key >> 3) + OUTPOST, key & 7));
  return (from, die) => cached(((from - OUTPOST) << 3) | die);
}

function landings(board: Board, from: number, die: number): Step[] {
  const steps = new Map<number, Step>();
  // Jumps come first: where a walk ends on the same tile, the jump is the route without hazards.
  for (const { to, rating } of board.jumps[from] ?? []) {
    if (rating === die) steps.set(to, leap(die, from, to, 'jump'));
  }
  forEachWalk(board, from, die, (route) => {
    const to = route[die - 1];
    if (!steps.has(to)) steps.set(to, walk(die, from, route));
  });
  return [...steps.values()].sort((a, b) => a.to - b.to);
}

/** The hazards that a route passes over, in order. Its last tile is not passed over. */
export function hazardsOn(route: readonly number[], hazards: readonly number[]): number[] {
  const passed: number[] = [];
  for (let index = 0; index < route.length - 1; index++) {
    if (isOn(hazards, route[index])) passed.push(route[index]);
  }
  return passed;
}

/** The same step by the route with the fewest tests; if tied, the one whose first differing hazard is earlier. */
export function safestRoute(board: Board, step: Step, hazards: readonly number[]): Step {
  let safest = step;
  let fewest = hazardsOn(step.route, hazards);
  if (fewest.length === 0) return step;
  forEachWalk(board, step.from, step.die, (route) => {
    if (route[step.die - 1] !== step.to) return;
    const passed = hazardsOn(route, hazards);
    const differs = passed.findIndex((tile, index) => tile !== fewest[index]);
    const tiedButEarlier =
      passed.length === fewest.length && differs >= 0 && passed[differs] < fewest[differs];
    if (passed.length < fewest.length || tiedButEarlier) {
      safest = walk(step.die, step.from, route);
      fewest = passed;
    }
  });
  return safest;
}
