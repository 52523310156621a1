import { describe, expect, it } from 'vitest';
import { NO_CELL, areNeighbours, cellName, cellNamed, type Grid } from '../../engine/core/grid';
import { contains, distanceBetween } from './geometry';
import { boundsOf, cellToward, cellUnder, cellsIn, centreOf, cornersOf } from './layout';
import { CELL_SIZE } from './scene';

describe.each(['square', 'hex'] as const)('a %s layout', (kind) => {
  const grid: Grid = { kind, width: 5, height: 4 };
  const cells = Array.from({ length: 20 }, (_, cell) => cell);

  it("puts cells one cell apart exactly when they are the engine's neighbours", () => {
    for (const a of cells) {
      for (const b of cells) {
        const gap = distanceBetween(centreOf(grid, a), centreOf(grid, b));
        expect(Math.abs(gap - CELL_SIZE) < 1e-6).toBe(areNeighbours(grid, a, b));
      }
    }
  });

  it('finds a cell right into its corners, and no farther', () => {
    for (const cell of cells) {
      const centre = centreOf(grid, cell);
      const foundAt = (reach: number): number[] =>
        cornersOf(grid, reach).map(({ x, y }) => cellUnder(grid, { x: centre.x + x, y: centre.y + y }));
      expect(new Set(foundAt(49.5))).toEqual(new Set([cell]));
      expect(foundAt(50.5)).not.toContain(cell);
    }
  });

  it('finds nothing beyond any edge', () => {
    const { width, height } = boundsOf(grid);
    for (const [x, y] of [
      [-1, 150],
      [width + 1, 150],
      [150, -1],
      [200, height + 1],
    ]) {
      expect(cellUnder(grid, { x, y })).toBe(NO_CELL);
    }
  });

  it('lists the cells of an area', () => {
    const area = { x: 140, y: 120, width: 170, height: 140 };
    const inside = cells.filter((cell) => contains(area, centreOf(grid, cell)));
    expect(inside).toHaveLength(4);
    expect(cellsIn(grid, area)).toEqual(expect.arrayContaining(inside));
    expect(cellsIn(grid, area)).not.toContain(0);
  });

  it.each([
    ['c2', 'left', 'b2'],
    ['c2', 'right', 'd2'],
    ['c2', 'up', 'c1'],
    ['c2', 'down', 'c3'],
    ['a2', 'left', 'a2'],
    ['e2', 'right', 'e2'],
    ['c1', 'up', 'c1'],
    ['c4', 'down', 'c4'],
  ] as const)('goes from %s %s to %s', (from, heading, to) => {
    expect(cellName(grid, cellToward(grid, cellNamed(grid, from), heading))).toBe(to);
  });
});
