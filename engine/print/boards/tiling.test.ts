import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Box, turned } from '../sizes';
import { coreOf, neighboursOf, OVERLAP, tile, type Tiling, windowOf } from './tiling';

const PITCH = 81;
const BORDER = 50;
const WINDOW = { width: 539, height: 723 };
const WINDOWS = [WINDOW, turned(WINDOW)];

const cell = ([column, row]: number[]): Box => ({
  x: BORDER + column * PITCH,
  y: BORDER + row * PITCH,
  width: PITCH,
  height: PITCH,
});
const sheetOf = (columns: number, rows: number) => ({
  width: columns * PITCH + 2 * BORDER,
  height: rows * PITCH + 2 * BORDER,
});
const everyCell = (columns: number, rows: number) =>
  Array.from({ length: columns * rows }, (_, index) => cell([index % columns, Math.floor(index / columns)]));
const tileFull = (columns: number, rows: number) =>
  tile(sheetOf(columns, rows), everyCell(columns, rows), WINDOWS);

const shared = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));
const covered = (tiling: Tiling, box: Box) =>
  tiling.parts.reduce((sum, part) => sum + shared(coreOf(tiling, part), box), 0);

function reachable(tiling: Tiling) {
  const numbers = new Set([1]);
  for (const number of numbers)
    for (const next of Object.values(neighboursOf(tiling, tiling.parts[number - 1]))) numbers.add(next);
  return numbers.size;
}

test('every tile is whole once the pages are joined, and they all hang together', () => {
  const cells = fc.array(fc.tuple(fc.nat(49), fc.nat(39)), { minLength: 1, maxLength: 25 });
  fc.assert(
    fc.property(cells, (places) => {
      const features = places.map(cell);
      const tiling = tile(sheetOf(50, 40), features, WINDOWS);
      for (const feature of features) expect(covered(tiling, feature)).toBeCloseTo(PITCH ** 2, 3);
      expect(reachable(tiling)).toBe(tiling.parts.length);
    }),
    { seed: 4, numRuns: 40 },
  );
});

test('neighbours name each other, show the same strip, and are joined along its middle', () => {
  const tiling = tileFull(20, 14);
  let joins = 0;
  tiling.parts.forEach((part, index) => {
    const { right, bottom } = neighboursOf(tiling, part);
    for (const [number, back, axis, length, side] of [
      [right, 'left', 'x', 'width', 'y'],
      [bottom, 'top', 'y', 'height', 'x'],
    ] as const) {
      if (!number) continue;
      joins++;
      const other = tiling.parts[number - 1];
      const [mine, theirs] = [windowOf(tiling, part), windowOf(tiling, other)];
      expect(neighboursOf(tiling, other)[back]).toBe(index + 1);
      expect(mine[axis] + mine[length] - theirs[axis]).toBeCloseTo(OVERLAP);
      expect(theirs[side]).toBe(mine[side]);
      expect(coreOf(tiling, other)[axis]).toBeCloseTo(theirs[axis] + OVERLAP / 2);
    }
  });
  expect([tiling.parts.length, joins]).toEqual([8, 10]);
});

test('the pages are turned whichever way takes fewer', () => {
  expect(tileFull(8, 5)).toMatchObject({ window: WINDOWS[1], parts: { length: 1 } });
  expect(tileFull(5, 8)).toMatchObject({ window: WINDOWS[0], parts: { length: 1 } });
});

test('the border is printed whole where it can be, but gets no page of its own', () => {
  const roomy = tileFull(14, 10);
  const sheet = sheetOf(14, 10);
  expect(roomy.parts).toHaveLength(4);
  expect(covered(roomy, { x: 0, y: 0, ...sheet })).toBeCloseTo(sheet.width * sheet.height);
  expect(tileFull(6, 8).parts).toHaveLength(1);
});

test('the empty middle of a ring is left out', () => {
  const isOnRing = ({ x, y }: Box) => [x, y].some((at) => at === BORDER || at === BORDER + 29 * PITCH);
  const tiling = tile(sheetOf(30, 30), everyCell(30, 30).filter(isOnRing), WINDOWS);
  expect(tiling.columns * tiling.rows).toBe(20);
  expect(tiling.parts).toHaveLength(14);
});

test('an island is joined by one row of empty pages', () => {
  const tiling = tile(sheetOf(40, 40), [cell([0, 0]), cell([33, 0])], WINDOWS);
  expect(tiling.parts).toEqual([0, 1, 2, 3].map((column) => ({ column, row: 0 })));
});

test('the largest map is tiled', () => {
  const tiling = tileFull(128, 128);
  expect(tiling.parts).toHaveLength(21 * 15);
  expect(covered(tiling, cell([127, 127]))).toBeCloseTo(PITCH ** 2);
});
