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

interface Gait {
  asMinion?: boolean;
  /** What a jump counts as. */
  jump?: number;
  /** Cells beyond this may count as unreachable, which saves searching most of a large map. */
  reach?: number;
}

/** The distances from any one tile. */
export function fieldsOn(board: Board, gait?: Gait): (tile: number) => DistanceField {
  const capacity = Math.ceil(CACHED_DISTANCES / board.symbols.length);
  return boundedCache(capacity, (tile) => measure(board, [tile], gait));
}

export function distancesOn(board: Board): Distances {
  return {
    from: fieldsOn(board),
    minionFrom: fieldsOn(board, { asMinion: true }),
    toTarget: measure(board, board.targets),
  };
}

/** A board's walks laid out flat, since on a large map the search is most of a game's time. */
interface Network {
  /** The neighbours of a cell lie in `ends` from its start up to that of the next cell. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** 1 where a jump starts. */
  readonly ledges: Uint8Array;
  /** Scratch space. */
  readonly queue: Int32Array;
}

const networks = new WeakMap<Board, Network>();

function networkOf(board: Board): Network {
  const known = networks.get(board);
  if (known) return known;
  const { neighbours, jumps } = board;
  const starts = new Int32Array(neighbours.length + 1);
  neighbours.forEach(({ length }, cell) => (starts[cell + 1] = starts[cell] + length));
  const network = {
    starts,
    ends: Int32Array.from(neighbours.flat()),
    ledges: Uint8Array.from(jumps, ({ length }) => Number(length > 0)),
    queue: new Int32Array(neighbours.length),
  };
  networks.set(board, network);
  return network;
}

/** Dijkstra's search, one distance at a time. With only two lengths of move, plain queues stay sorted. */
export function measure(
  board: Board,
  sources: readonly number[],
  { asMinion = false, jump = asMinion ? 1 : JUMP_DISTANCE, reach = UNREACHABLE }: Gait = {},
): DistanceField {
  const { starts, ends, ledges, queue } = networkOf(board);
  const field = new Int32Array(queue.length).fill(UNREACHABLE);
  const landings = sources.map((tile) => ({ tile, distance: 0 }));
  let queued = 0;
  let walked = 0;
  let landed = 0;
  for (let distance = 0; walked < queued || landed < landings.length; distance++) {
    if (walked === queued) distance = landings[landed].distance;
    if (distance > reach) break;
    for (; landed < landings.length && landings[landed].distance === distance; landed++) {
      const { tile } = landings[landed];
      if (field[tile] !== UNREACHABLE) continue;
      field[tile] = distance;
      queue[queued++] = tile;
    }
    for (const last = queued; walked < last; walked++) {
      const tile = queue[walked];
      for (let way = starts[tile], end = starts[tile + 1]; way < end; way++) {
        const neighbour = ends[way];
        if (field[neighbour] !== UNREACHABLE) continue;
        field[neighbour] = distance + 1;
        queue[queued++] = neighbour;
      }
      if (ledges[tile] === 0) continue;
      for (const { to, rating } of board.jumps[tile]) {
        if (!asMinion || rating === 1) landings.push({ tile: to, distance: distance + jump });
      }
    }
  }
  return field;
}
