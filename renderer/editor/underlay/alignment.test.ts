import { expect, test } from 'vitest';
import { alignmentOf, evened, extended, fitted, placeOf, stretchOf, withCornerMoved } from './alignment';

const PICTURE = { width: 1000, height: 600 };
const GRID = { kind: 'square', width: 8, height: 4 } as const;

test('a grid on a scan with margins gives the picture’s place in tile widths', () => {
  const frame = { x: -450, y: -200, width: 800, height: 400 };
  expect(placeOf({ grid: GRID, rotation: 0, frame }, PICTURE)).toEqual({
    left: -0.5,
    top: -1,
    width: 10,
    height: 6,
  });
});

test('a picture on its side keeps its own width and height, about the same centre', () => {
  const turned = fitted({ ...GRID, width: 6, height: 10 }, PICTURE, 270);
  expect(placeOf(turned, PICTURE)).toEqual({ left: -2, top: 2, width: 10, height: 6, rotation: -90 });
});

test.each([0.5, -88, 179])('aligning again at %d° starts where the picture lies', (rotation) => {
  const place = { left: -1.25, top: 0.5, width: 11, height: 6.4, rotation };
  expect(placeOf(alignmentOf({ ...GRID, kind: 'hex' }, PICTURE, place), PICTURE)).toEqual(place);
});

test('a corner moves alone, and cannot cross the opposite one', () => {
  const frame = { x: 0, y: 0, width: 100, height: 100 };
  expect(withCornerMoved(frame, { x: 0, y: 1 }, { x: 10, y: 20 })).toEqual({
    x: 10,
    y: 0,
    width: 90,
    height: 120,
  });
  expect(withCornerMoved(frame, { x: 0, y: 0 }, { x: 500, y: 0 })).toMatchObject({ x: 92, width: 8 });
});

test('more rows squeeze the cells, unless the grid is extended or evened', () => {
  const start = fitted(GRID, PICTURE);
  const grid = { ...GRID, height: 8 };
  expect(stretchOf({ ...start, grid })).toBe(2);
  expect(placeOf(extended(start, grid), PICTURE)).toEqual(placeOf(start, PICTURE));
  expect(evened({ ...start, grid })).toEqual(extended(start, grid));
});
