import { boundedCache } from '../../core/cache';
import { OUTPOST } from '../state';
import type { Board } from './board';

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

/**
 * Visits every walk of exactly `length` tiles that enters no tile twice. `mayEnter` can cut a branch short.
 * The route handed to the callbacks is reused, so copy what you keep.
 */
export function forEachWalk(
  board: Board,
  from: number,
  length: number,
  visit: (route: readonly number[]) => void,
  mayEnter?: (tile: number, route: readonly number[]) => boolean,
): void {
  const route: number[] = [];
  const extend = (choices: readonly number[]): void => {
    for (const tile of choices) {
      if (tile === from || route.includes(tile) || mayEnter?.(tile, route) === false) continue;
      route.push(tile);
      if (route.length === length) visit(route);
      else extend(board.neighbours[tile]);
      route.pop();
    }
  };
  extend(from === OUTPOST ? board.entries : board.neighbours[from]);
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
  return route.filter((tile, index) => index < route.length - 1 && hazards.includes(tile));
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
