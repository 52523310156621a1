import { expect, test } from 'vitest';
import { placeWindow } from './placement';

const laptop = { x: 0, y: 0, width: 1366, height: 740 };
const monitor = { x: 1366, y: 0, width: 2560, height: 1400 };

test('a first window suits the main screen', () => {
  expect(placeWindow(undefined, [laptop, monitor])).toEqual({
    width: 1280,
    height: 720,
    useContentSize: true,
  });
  expect(placeWindow(undefined, [monitor, laptop])).toMatchObject({ width: 1600, height: 900 });
});

test('a window returns to its screen, or to the main one if that is gone', () => {
  const last = { x: 1500, y: 100, width: 1800, height: 1000 };
  expect(placeWindow(last, [laptop, monitor])).toEqual(last);
  expect(placeWindow(last, [laptop])).toEqual({ width: 1366, height: 740 });
});

test.each([
  [100, -200],
  [100, 730],
  [-1090, 100],
])('a window at %i, %i, whose title bar is out of reach, is centred', (x, y) => {
  expect(placeWindow({ x, y, width: 1100, height: 700 }, [laptop])).toEqual({ width: 1100, height: 700 });
});
