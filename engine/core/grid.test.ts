import { expect, test } from 'vitest';
import { cellName, cellNamed, directionCount, type Grid, neighbourOf, NO_CELL } from './grid';

const WIDE: Grid = { kind: 'square', width: 128, height: 3 };

test('cells are named as in a spreadsheet, and each name leads back to its cell', () => {
  expect([0, 25, 26, 52, 127, 128].map((cell) => cellName(WIDE, cell))).toEqual([
    'a1',
    'z1',
    'aa1',
    'ba1',
    'dx1',
    'a2',
  ]);
  for (let cell = 0; cell < 3 * 128; cell++) expect(cellNamed(WIDE, cellName(WIDE, cell))).toBe(cell);
});

test.each(['dy1', 'a4', 'a0', 'a01', 'A1', '1a', ''])('“%s” names no cell', (name) => {
  expect(cellNamed(WIDE, name)).toBe(NO_CELL);
});

test.each(['square', 'hex'] as const)(
  'on a %s grid the opposite direction leads back, and no way wraps round',
  (kind) => {
    const grid = { kind, width: 4, height: 4 };
    const directions = directionCount(grid);
    let ways = 0;
    for (let cell = 0; cell < 16; cell++) {
      for (let direction = 0; direction < directions; direction++) {
        const next = neighbourOf(grid, cell, direction);
        if (next === NO_CELL) continue;
        expect(neighbourOf(grid, next, (direction + directions / 2) % directions)).toBe(cell);
        ways++;
      }
    }
    expect(ways / 2).toBe(kind === 'square' ? 24 : 33);
  },
);
