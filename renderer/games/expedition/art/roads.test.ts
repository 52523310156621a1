import { describe, expect, it } from 'vitest';
import { cellNamed } from '../../../../engine/core/grid';
import type { MapContent } from '../../../../engine/generated/expedition';
import { between } from '../../../board/geometry';
import { centreOf } from '../../../board/layout';
import { Roads } from './roads';

const [EAST, SOUTH] = [0, 1];

function roadsOf(rows: string[], more: Partial<MapContent> = {}): Roads {
  return new Roads({ id: 'test', name: 'Test', grid: 'square', rows, ...more });
}

function isPavedBetween(roads: Roads, ...names: string[]): boolean {
  const [from, to] = names.map((name) => centreOf(roads.grid, cellNamed(roads.grid, name)));
  return roads.distanceFrom(between(from, to, 0.5)) < 0;
}

describe('the roads of a chart', () => {
  it.each(['square', 'hex'] as const)('join %s neighbours unless a wall stands between', (grid) => {
    const roads = roadsOf(['S.T3'], { grid, walls: [['c1', 'b1']] });
    expect(isPavedBetween(roads, 'a1', 'b1')).toBe(true);
    expect(isPavedBetween(roads, 'b1', 'c1')).toBe(false);
    expect(isPavedBetween(roads, 'c1', 'd1')).toBe(false);
  });

  it('pave the middle of a court, but not between squares that only share a corner', () => {
    expect(isPavedBetween(roadsOf(['S.', '.T']), 'a1', 'b2')).toBe(true);
    expect(isPavedBetween(roadsOf(['S#', '#T']), 'a1', 'b2')).toBe(false);
  });

  it('show a jump only where there is a tile on each side and no wall', () => {
    const rows = ['#.#', 'S3T', '###'];
    const peril = 4;
    expect(roadsOf(rows).isJumpable(peril, EAST)).toBe(true);
    expect(roadsOf(rows).isJumpable(peril, SOUTH)).toBe(false);
    expect(roadsOf(rows, { walls: [['a2', 'b2']] }).isJumpable(peril, EAST)).toBe(false);
  });
});
