// A room as it is drawn, read from the lines of an episode and written back to them.
import { cellName, cellNamed, type Grid, NO_CELL } from '../../core/grid';
import type { Room } from '../../generated/labyrinth';
import { type Edge, type PrintedTerrain, SQUARE_SIGNS } from './terrain';

export const ROOM_SIZE = 5;
export const ROOM_GRID: Grid = { kind: 'square', width: ROOM_SIZE, height: ROOM_SIZE };
/** The cells of ROOM_GRID. A square is a cell of a room, where a cell is one of the board. */
export const SQUARES: readonly number[] = Array.from({ length: ROOM_SIZE ** 2 }, (_, square) => square);

/** In the order of the grid's directions. */
export const SIDE_NAMES = ['east', 'south', 'west', 'north'] as const;
export const SIDES: readonly number[] = [0, 1, 2, 3];
export const opposite = (side: number): number => (side + 2) % 4;

/** How many lines a written plan has, and how many signs each. */
export const PLAN_SIZE = 2 * ROOM_SIZE + 1;

export interface Plan {
  readonly terrain: readonly PrintedTerrain[];
  readonly mist: readonly boolean[];
  /** At `edgeOf(square, side)`. An inner edge is the same from both its squares. */
  readonly edges: readonly Edge[];
}

export const edgeOf = (square: number, side: number): number => square * 4 + side;

export const TERRAIN_BY_SIGN: ReadonlyMap<string, PrintedTerrain> = new Map(
  Object.entries(SQUARE_SIGNS).map(([terrain, sign]) => [sign, terrain as PrintedTerrain]),
);

export const EDGE_BY_SIGN: ReadonlyMap<string, Edge> = new Map([
  [' ', 'open'],
  ['-', 'wall'],
  ['|', 'wall'],
  ['#', 'gate'],
  [':', 'slit'],
]);

/** Where the sign of a square, or of one of its edges, stands in a written plan. */
export function signPlace(square: number, side?: number): { line: number; column: number } {
  const line = 2 * Math.floor(square / ROOM_SIZE) + 1;
  const column = 2 * (square % ROOM_SIZE) + 1;
  if (side === undefined) return { line, column };
  return { line: line + [0, 1, 0, -1][side], column: column + [1, 0, -1, 0][side] };
}

/** A sign that is missing or unknown reads as open floor, so that a draft can always be drawn. */
export function readPlan({ plan, mist = [] }: Room): Plan {
  const signAt = (square: number, side?: number): string => {
    const { line, column } = signPlace(square, side);
    return plan[line]?.[column] ?? ' ';
  };
  const misty = mist.map((name) => cellNamed(ROOM_GRID, name)).filter((square) => square !== NO_CELL);
  return {
    terrain: SQUARES.map((square) => TERRAIN_BY_SIGN.get(signAt(square)) ?? 'floor'),
    mist: SQUARES.map((square) => misty.includes(square)),
    edges: SQUARES.flatMap((square) => SIDES.map((side) => EDGE_BY_SIGN.get(signAt(square, side)) ?? 'open')),
  };
}

export function writePlan({ terrain, mist, edges }: Plan): Required<Pick<Room, 'plan' | 'mist'>> {
  const lines = Array.from({ length: PLAN_SIZE }, () => Array<string>(PLAN_SIZE).fill('+'));
  const put = (sign: string, square: number, side?: number): void => {
    const { line, column } = signPlace(square, side);
    lines[line][column] = sign;
  };
  for (const square of SQUARES) {
    put(SQUARE_SIGNS[terrain[square]], square);
    for (const side of SIDES) {
      const signs = { open: ' ', wall: side % 2 === 0 ? '|' : '-', gate: '#', slit: ':' };
      put(signs[edges[edgeOf(square, side)]], square, side);
    }
  }
  return {
    plan: lines.map((signs) => signs.join('')),
    mist: SQUARES.filter((square) => mist[square]).map((square) => cellName(ROOM_GRID, square)),
  };
}

/** Where a square goes in so many clockwise quarter turns. A negative number turns the other way. */
export function turnedSquare(square: number, quarters: number): number {
  let [x, y] = [square % ROOM_SIZE, Math.floor(square / ROOM_SIZE)];
  for (let left = quarters & 3; left > 0; left--) [x, y] = [ROOM_SIZE - 1 - y, x];
  return y * ROOM_SIZE + x;
}

export const turnedSide = (side: number, quarters: number): number => (side + quarters) & 3;

export function turnedPlan({ terrain, mist, edges }: Plan, quarters: number): Plan {
  const sources = SQUARES.map((square) => turnedSquare(square, -quarters));
  return {
    terrain: sources.map((source) => terrain[source]),
    mist: sources.map((source) => mist[source]),
    edges: sources.flatMap((source) =>
      SIDES.map((side) => edges[edgeOf(source, turnedSide(side, -quarters))]),
    ),
  };
}
