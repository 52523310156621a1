// A layout, laid on the smallest grid that holds it.
import { cellAt, cellName, type Grid, neighbourOf, NO_CELL } from '../../core/grid';
import type { Layout, Line } from '../../generated/labyrinth';
import { ROOM_SIZE, SIDES, SQUARES } from './plan';

export const NONE = -1;

/** Where a room lies. Players know it by its index plus one. */
export interface BoardPlace {
  /** By square, as a room lies before it is turned. */
  readonly cells: readonly number[];
  readonly capacity: number;
  readonly objectsOnly: boolean;
  /** Counted from 0. */
  readonly level: number;
  /** The places that touch it along at least one square. */
  readonly neighbours: readonly number[];
}

export interface BoardLine {
  readonly cells: readonly number[];
  /** Where characters start, the innermost first, so that a smaller team stands in the middle. */
  readonly spots: readonly number[];
  readonly level: number;
  /** The places that it touches. */
  readonly places: readonly number[];
}

export interface Board {
  readonly grid: Grid;
  /** The layout's coordinates of the cell a1. */
  readonly origin: { readonly x: number; readonly y: number };
  readonly places: readonly BoardPlace[];
  /** By seat. */
  readonly lines: readonly BoardLine[];
  readonly hole: number;

  // By cell, with NONE where there is none.
  readonly names: readonly string[];
  readonly placeAt: readonly number[];
  readonly squareAt: readonly number[];
  readonly lineAt: readonly number[];
  /** At `edgeOf(cell, side)`: the next cell, or NO_CELL off the grid. */
  readonly beyond: readonly number[];
}

export interface Coordinates {
  x: number;
  y: number;
}

export function roomCoordinates({ x, y }: Coordinates): Coordinates[] {
  return SQUARES.map((square) => ({ x: x + (square % ROOM_SIZE), y: y + Math.floor(square / ROOM_SIZE) }));
}

export function lineCoordinates({ x, y, runs, length }: Line): Coordinates[] {
  return Array.from({ length }, (_, step) => (runs === 'east' ? { x: x + step, y } : { x, y: y + step }));
}

export function cellOf({ grid, origin }: Pick<Board, 'grid' | 'origin'>, { x, y }: Coordinates): number {
  return cellAt(grid, x - origin.x, y - origin.y);
}

export function spotsOn(cells: readonly number[]): number[] {
  const [inner, outer] = cells.length >= 8 ? [3, 1] : [1, 0];
  return [inner, cells.length - 1 - inner, outer, cells.length - 1 - outer].map((index) => cells[index]);
}

function frameAround(all: readonly Coordinates[]): Pick<Board, 'grid' | 'origin'> {
  const [xs, ys] = all.length > 0 ? [all.map(({ x }) => x), all.map(({ y }) => y)] : [[0], [0]];
  const origin = { x: Math.min(...xs), y: Math.min(...ys) };
  const [width, height] = [Math.max(...xs) - origin.x + 1, Math.max(...ys) - origin.y + 1];
  return { origin, grid: { kind: 'square', width, height } };
}

export function buildBoard(layout: Layout): Board {
  const [rooms, lines] = [layout.places.map(roomCoordinates), layout.lines.map(lineCoordinates)];
  const frame = frameAround([...rooms.flat(), ...lines.flat(), ...(layout.hole ? [layout.hole] : [])]);
  const { grid } = frame;
  const cells = Array.from({ length: grid.width * grid.height }, (_, cell) => cell);
  const toCells = (each: Coordinates[]): number[] => each.map((spot) => cellOf(frame, spot));
  const [roomCells, lineCells] = [rooms.map(toCells), lines.map(toCells)];

  const [placeAt, squareAt, lineAt] = [0, 1, 2].map(() => cells.map(() => NONE));
  roomCells.forEach((room, place) =>
    room.forEach((cell, square) => ([placeAt[cell], squareAt[cell]] = [place, square])),
  );
  lineCells.forEach((line, seat) => line.forEach((cell) => (lineAt[cell] = seat)));

  const around = (cell: number): number[] => SIDES.map((side) => neighbourOf(grid, cell, side));
  const touchedBy = (own: number[]): number[] => {
    const outside = own.flatMap(around).filter((cell) => cell !== NO_CELL && !own.includes(cell));
    const places = new Set(outside.map((cell) => placeAt[cell]));
    return [...places].filter((place) => place !== NONE).sort((a, b) => a - b);
  };
  return {
    ...frame,
    places: layout.places.map(({ capacity, objectsOnly = false, level = 1 }, place) => ({
      cells: roomCells[place],
      capacity,
      objectsOnly,
      level: level - 1,
      neighbours: touchedBy(roomCells[place]),
    })),
    lines: layout.lines.map(({ level = 1 }, seat) => ({
      cells: lineCells[seat],
      spots: spotsOn(lineCells[seat]),
      level: level - 1,
      places: touchedBy(lineCells[seat]),
    })),
    hole: layout.hole ? cellOf(frame, layout.hole) : NO_CELL,
    names: cells.map((cell) => cellName(grid, cell)),
    placeAt,
    squareAt,
    lineAt,
    beyond: cells.flatMap(around),
  };
}
