import { expect, test } from 'vitest';
import { confined, MOST_ZOOM, sizeOf, storedSize, wholeOf } from './crop';

const PHOTO = { width: 8000, height: 6000 };

test('a crop starts as large as the picture allows', () => {
  expect(sizeOf(wholeOf(PHOTO), PHOTO, 2)).toEqual({ width: 8000, height: 4000 });
  expect(sizeOf(wholeOf(PHOTO), PHOTO, 0.5)).toEqual({ width: 3000, height: 6000 });
});

test('a crop cannot leave the picture', () => {
  expect(confined({ x: -50, y: 9000, zoom: 2 }, PHOTO, 2)).toEqual({ x: 2000, y: 5000, zoom: 2 });
  expect(confined({ x: 0, y: 0, zoom: 0.1 }, PHOTO, 2)).toEqual({ x: 4000, y: 2000, zoom: 1 });
  expect(confined({ x: 0, y: 0, zoom: 99 }, PHOTO, 2).zoom).toBe(MOST_ZOOM);
});

test('a photo is stored at 300 dpi, and a small picture is never enlarged', () => {
  expect(storedSize(PHOTO, 3)).toEqual({ width: 900, height: 675 });
  expect(storedSize({ width: 40, height: 0.2 }, 3)).toEqual({ width: 40, height: 1 });
});
