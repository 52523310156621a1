import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areNeighbours, cellName, cellNamed, type Grid } from '../../core/grid';
import { flip, type Motion, pivotOf, shift, turn } from './motions';
import { resizing } from './resizing';
import { floodFrom, lineBetween, rectangleBetween } from './shapes';
import { type Spot, spotOf, stepsBetween } from './spots';

const RUNS = { seed: 3, numRuns: 200 };
const kinds = fc.constantFrom('square' as const, 'hex' as const);
const spots = fc.record({ column: fc.integer({ min: -9, max: 9 }), row: fc.integer({ min: -9, max: 9 }) });
const shapes = fc.array(spots, { minLength: 1, maxLength: 8 });
const SQUARES: Grid = { kind: 'square', width: 4, height: 4 };
const named = (cells: number[]) => cells.map((cell) => cellName(SQUARES, cell)).join(' ');
// Adding 0 turns −0 into 0.
const plain = (shape: Spot[]) => shape.map(({ column, row }) => [column + 0, row + 0]);

test('a line is a shortest walk between its ends', () => {
  const side = fc.integer({ min: 1, max: 14 });
  fc.assert(
    fc.property(kinds, side, side, fc.nat(), fc.nat(), (kind, width, height, a, b) => {
      const grid = { kind, width, height };
      const [from, to] = [a % (width * height), b % (width * height)];
      const line = lineBetween(grid, from, to);
      expect([line[0], line.at(-1)]).toEqual([from, to]);
      expect(line).toHaveLength(stepsBetween(kind, spotOf(grid, from), spotOf(grid, to)) + 1);
      expect(line.slice(1).every((cell, index) => areNeighbours(grid, line[index], cell))).toBe(true);
    }),
    RUNS,
  );
});

test('a diagonal on squares is a staircase', () => {
  expect(named(lineBetween(SQUARES, 0, cellNamed(SQUARES, 'c3')))).toBe('a1 b1 b2 c2 c3');
});

test('a rectangle is solid or hollow, from any corner', () => {
  expect(named(rectangleBetween(SQUARES, 5, 0))).toBe('b2 a2 b1 a1');
  expect(named(rectangleBetween(SQUARES, 0, 10, true))).toBe('a1 b1 c1 a2 c2 a3 b3 c3');
});

test('a flood goes only where it may', () => {
  expect(named(floodFrom(SQUARES, 0, (_, to) => to < 3 || to === 7))).toBe('c1 b1 a1');
});

test('every motion lands on whole cells and keeps all distances', () => {
  fc.assert(
    fc.property(kinds, shapes, spots, spots, (kind, shape, from, to) => {
      const pivot = pivotOf(kind, shape);
      const margins = { top: to.row, left: to.column, right: 9, bottom: 9 };
      const motions = [
        shift(kind, from, to),
        flip(kind, shape, pivot, 'horizontal'),
        flip(kind, shape, pivot, 'vertical'),
        turn(kind, shape, pivot, 1),
        turn(kind, shape, pivot, -1),
        resizing({ kind, width: 10, height: 10 }, margins, shape).motion,
      ];
      const distances = (all: Spot[]) => all.flatMap((a) => all.map((b) => stepsBetween(kind, a, b)));
      for (const motion of motions) {
        expect(plain(shape.map(motion)).flat().every(Number.isInteger)).toBe(true);
        expect(distances(shape.map(motion))).toEqual(distances(shape));
      }
      expect(plain([motions[0](from)])).toEqual(plain([to]));
    }),
    RUNS,
  );
});

test('a full turn, a turn and its opposite, and two flips all end where they began', () => {
  fc.assert(
    fc.property(kinds, shapes, (kind, start) => {
      type Step = (shape: Spot[], pivot: Spot) => Motion;
      const after = (...steps: Step[]) => {
        let [shape, pivot] = [start, pivotOf(kind, start)];
        for (const step of steps) {
          const motion = step(shape, pivot);
          [shape, pivot] = [shape.map(motion), motion(pivot)];
        }
        return plain(shape);
      };
      const right: Step = (shape, pivot) => turn(kind, shape, pivot, 1);
      expect(after(...Array(kind === 'hex' ? 6 : 4).fill(right))).toEqual(plain(start));
      expect(after(right, (shape, pivot) => turn(kind, shape, pivot, -1))).toEqual(plain(start));
      for (const axis of ['horizontal', 'vertical'] as const) {
        const over: Step = (shape, pivot) => flip(kind, shape, pivot, axis);
        expect(after(over, over)).toEqual(plain(start));
      }
    }),
    RUNS,
  );
});

test.each([
  ['square', { column: 2, row: 3 }],
  ['hex', { column: 2, row: 3 }],
] as const)('on a %s grid, turning right takes east to the next neighbour clockwise', (kind, expected) => {
  const pivot = { column: 2, row: 2 };
  expect(turn(kind, [pivot], pivot, 1)({ column: 3, row: 2 })).toEqual(expected);
});
