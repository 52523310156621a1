import { describe, expect, it } from 'vitest';
import { contains } from '../geometry';
import type { Bounds, Point } from '../scene';
import { Field } from './field';
import { noise } from './noise';

describe('a field', () => {
  it('traces an atoll as an outer and an inner shore', () => {
    const atoll = ({ x, y }: Point): number => 15 - Math.abs(Math.hypot(x, y) - 60);
    const loops = new Field({ x: -100, y: -100, width: 200, height: 200 }, 5, atoll).loopsAt(0);
    const radii = loops.map((loop) => [...new Set(loop.map(({ x, y }) => Math.round(Math.hypot(x, y))))]);
    expect(radii).toEqual([[75], [45]]);
  });

  it('gives two areas the same outline where they overlap', () => {
    const shared = { x: 130, y: 40, width: 170, height: 200 };
    const outlineFrom = (area: Bounds): string[] =>
      new Field(area, 12.5, ({ x, y }) => noise(1, x / 40, y / 40))
        .loopsAt(0.5)
        .flat()
        .filter((point) => contains(shared, point))
        .map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`)
        .sort();
    const first = outlineFrom({ x: -7, y: 3, width: 307, height: 237 });
    expect(first.length).toBeGreaterThan(20);
    expect(outlineFrom({ ...shared, width: 400, height: 333 })).toEqual(first);
  });
});
