// How one gets about in a room by itself, with no token in it.
import { neighbourOf, NO_CELL } from '../../core/grid';
import { edgeOf, type Plan, ROOM_GRID, ROOM_SIZE, SIDE_NAMES, SIDES, SQUARES, turnedSquare } from './plan';
import { FOOTINGS } from './terrain';

/** `on foot` is for an ordinary, light character. `with means` opens portcullises and jumps single obstacles. */
export type Gait = 'on foot' | 'with means';

const NORTH = SIDE_NAMES.indexOf('north');

/** The square at a side's nth edge, counted clockwise from 0. */
export function borderSquare(side: number, nth: number): number {
  return turnedSquare(nth, side - NORTH);
}

export function isWalkable({ terrain }: Plan, square: number): boolean {
  const footing = FOOTINGS[terrain[square]];
  return footing === 'ground' || footing === 'bridge';
}

/** The squares at which one can walk in from a side. */
export function doorsOf(plan: Plan, side: number): number[] {
  return SQUARES.slice(0, ROOM_SIZE)
    .map((nth) => borderSquare(side, nth))
    .filter((square) => plan.edges[edgeOf(square, side)] === 'open' && isWalkable(plan, square));
}

function beside({ edges }: Plan, square: number, gait: Gait): number[] {
  return SIDES.filter((side) => {
    const edge = edges[edgeOf(square, side)];
    return edge === 'open' || (edge === 'gate' && gait === 'with means');
  })
    .map((side) => neighbourOf(ROOM_GRID, square, side))
    .filter((next) => next !== NO_CELL);
}

/** Where one step or one jump from a square can end. */
export function stepsFrom(plan: Plan, square: number, gait: Gait): number[] {
  const near = beside(plan, square, gait);
  const jumped = near.filter((next) => gait === 'with means' && FOOTINGS[plan.terrain[next]] === 'obstacle');
  return [...near, ...jumped.flatMap((next) => beside(plan, next, gait))].filter((next) =>
    isWalkable(plan, next),
  );
}

/** The walkable squares, in groups that cannot reach each other, the largest first. */
export function regionsOf(plan: Plan, gait: Gait): number[][] {
  const regions: number[][] = [];
  for (const start of SQUARES) {
    if (!isWalkable(plan, start) || regions.some((region) => region.includes(start))) continue;
    const region = new Set([start]);
    for (const square of region) for (const next of stepsFrom(plan, square, gait)) region.add(next);
    regions.push([...region].sort((a, b) => a - b));
  }
  return regions.sort((a, b) => b.length - a.length);
}
