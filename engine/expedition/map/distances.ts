import { boundedCache } from '../../core/cache';
import type { Board } from './board';

/** So large that any walk is preferred to a jump. */
export const JUMP_DISTANCE = 100;
export const UNREACHABLE = 2 ** 30 - 1;

/** The distance of every cell from one place. */
export type DistanceField = Int32Array;

/** All pairs of a large map do not fit, so each cache holds about this many numbers. */
const CACHED_DISTANCES = 4_000_000;

export interface Distances {
  from(tile: number): DistanceField;
  /** A minion jumps rating 1 as one move, and nothing else. */
  minionFrom(tile: number): DistanceField;
  readonly toTarget: DistanceField;
}

export function distancesOn(board: Board): Distances {
  const capacity = Math.ceil(CACHED_DISTANCES / board.symbols.length);
  return {
    from: boundedCache(capacity, (tile) => measure(board, [tile])),
    minionFrom: boundedCache(capacity, (tile) => measure(board, [tile], true)),
    toTarget: measure(board, board.targets),
  };
}

/** Dijkstra's search. With only two lengths of move, two plain queues stay sorted and need no heap. */
export function measure(
  board: Board,
  sources: readonly number[],
  asMinion = false,
  jump = JUMP_DISTANCE,
): DistanceField {
  const field = new Int32Array(board.symbols.length).fill(UNREACHABLE);
  const walked: number[] = [];
  const jumped: { tile: number; distance: number }[] = [];
  const walkTo = (tile: number, distance: number): void => {
    if (distance >= field[tile]) return;
    field[tile] = distance;
    walked.push(tile);
  };
  for (const source of sources) walkTo(source, 0);

  let nextWalked = 0;
  let nextJumped = 0;
  while (nextWalked < walked.length || nextJumped < jumped.length) {
    const landing = jumped[nextJumped];
    // A landing joins the walkers once they have caught up with it.
    if (landing && (nextWalked === walked.length || landing.distance <= field[walked[nextWalked]] + 1)) {
      walkTo(landing.tile, landing.distance);
      nextJumped++;
      continue;
    }
    const tile = walked[nextWalked++];
    for (const neighbour of board.neighbours[tile]) walkTo(neighbour, field[tile] + 1);
    for (const { to, rating } of board.jumps[tile]) {
      if (!asMinion) jumped.push({ tile: to, distance: field[tile] + jump });
      else if (rating === 1) walkTo(to, field[tile] + 1);
    }
  }
  return field;
}
