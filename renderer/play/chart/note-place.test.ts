import { expect, it } from 'vitest';
import type { Point } from '../../board/scene';
import { placeNote } from './note-place';

const NOTE = { width: 200, height: 80 };
const BOARD = { width: 750, height: 580 };
const TILE = 50;

const tiles = (...cells: number[][]) => cells.map(([column, row]) => ({ x: column * TILE, y: row * TILE }));
const place = (route: Point[], others: Point[] = []) =>
  placeNote(NOTE, BOARD, { at: route.at(-1)!, route, others, clearance: 30 });
const hidden = (spot: Point, centres: Point[]) =>
  centres.filter(
    ({ x, y }) =>
      Math.abs(x - spot.x - NOTE.width / 2) < (NOTE.width + TILE) / 2 &&
      Math.abs(y - spot.y - NOTE.height / 2) < (NOTE.height + TILE) / 2,
  );

it('a note with nothing in its way stands above its tile', () => {
  expect(place(tiles([6, 6]))).toEqual({ x: 200, y: 190 });
});

it('a note keeps off a route that turns a corner, and inside the board', () => {
  for (const route of [
    tiles([7, 3], [7, 4], [7, 5], [7, 6], [6, 6]),
    tiles([2, 3], [1, 3], [1, 2], [2, 2], [2, 1], [1, 1]),
    tiles([13, 9], [14, 9], [14, 10], [14, 11], [13, 11]),
  ]) {
    const spot = place(route);
    expect(hidden(spot, route)).toEqual([]);
    expect(spot.x >= 0 && spot.x + NOTE.width <= BOARD.width).toBe(true);
    expect(spot.y >= 0 && spot.y + NOTE.height <= BOARD.height).toBe(true);
  }
});

it('a note leaves other destinations in sight where it can', () => {
  const others = tiles([6, 5], [7, 4]);
  expect(hidden(place(tiles([6, 6]), others), others)).toEqual([]);
});
