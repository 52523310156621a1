// A pair laid open on one grid, with a bare cell all round each twin. So a border edge, too, lies between two cells.
import { cellAt, columnOf, type Grid, neighbourOf, NO_CELL, rowOf } from '../../../core/grid';
import type { Pair, Room, Twin } from '../../../generated/labyrinth';
import { TWIN_FIELDS, TWINS } from '../../content/catalogue';
import {
  edgeOf,
  opposite,
  type Plan,
  readPlan,
  ROOM_GRID,
  ROOM_SIZE,
  SIDES,
  SQUARES,
  writePlan,
} from '../../rooms/plan';
import type { Edge } from '../../rooms/terrain';

export const SPREAD: Grid = { kind: 'square', width: 2 * ROOM_SIZE + 3, height: ROOM_SIZE + 2 };

/** A square of one of the twins. */
export interface Site {
  twin: Twin;
  square: number;
}

/** The side that two cells of the spread share. */
export type Seam = readonly [number, number];

export type DraftPlan = { -readonly [Part in keyof Plan]: Plan[Part][number][] };

export function cellFor({ twin, square }: Site): number {
  const left = 1 + TWINS.indexOf(twin) * (ROOM_SIZE + 1);
  return cellAt(SPREAD, left + columnOf(ROOM_GRID, square), 1 + rowOf(ROOM_GRID, square));
}

const SITES = new Map(
  TWINS.flatMap((twin) => SQUARES.map((square) => [cellFor({ twin, square }), { twin, square }])),
);

/** Nothing for a bare cell. */
export const siteOf = (cell: number): Site | undefined => SITES.get(cell);

export const cellsOf = (twin: Twin): number[] => SQUARES.map((square) => cellFor({ twin, square }));

export function sideAt([a, b]: Seam): (Site & { side: number }) | undefined {
  const [inner, outer] = siteOf(a) ? [a, b] : [b, a];
  const site = siteOf(inner);
  const side = SIDES.find((each) => neighbourOf(SPREAD, inner, each) === outer);
  return site && side !== undefined ? { ...site, side } : undefined;
}

export const planOf = (pair: Pair, twin: Twin): Plan => readPlan(pair[TWIN_FIELDS[twin]]);

export function edgeAt(pair: Pair, seam: Seam): Edge | undefined {
  const at = sideAt(seam);
  return at && planOf(pair, at.twin).edges[edgeOf(at.square, at.side)];
}

export function setEdge({ edges }: DraftPlan, square: number, side: number, edge: Edge): void {
  const other = neighbourOf(ROOM_GRID, square, side);
  edges[edgeOf(square, side)] = edge;
  if (other !== NO_CELL) edges[edgeOf(other, opposite(side))] = edge;
}

export function withPlan(room: Room, drawn: Plan): Room {
  const { plan, mist } = writePlan(drawn);
  const next: Room = { ...room, plan, mist };
  if (mist.length === 0) delete next.mist;
  return next;
}

/** `change` alters the twins' plans. A room that it leaves alone stays the very same, and so does such a pair. */
export function redrawn(pair: Pair, change: (plans: Record<Twin, DraftPlan>) => void): Pair {
  const draft = (twin: Twin): DraftPlan => planOf(pair, twin) as DraftPlan;
  const plans = { clockwise: draft('clockwise'), 'counter-clockwise': draft('counter-clockwise') };
  change(plans);
  return TWINS.filter((twin) => JSON.stringify(plans[twin]) !== JSON.stringify(draft(twin))).reduce(
    (next, twin) => ({ ...next, [TWIN_FIELDS[twin]]: withPlan(pair[TWIN_FIELDS[twin]], plans[twin]) }),
    pair,
  );
}
