import { expect, test, vi } from 'vitest';
import type { MapContent } from '../../../../engine/generated/expedition';
import { contains } from '../../../board/geometry';
import { changesBetween } from './changes';
import { planChart } from './plan';

// Motifs are drawn with the browser's paths, and no test here paints.
vi.mock('./themes', () => ({ themeOf: ({ theme }: MapContent) => theme }));

const MAP: MapContent = { id: 'm', name: 'M', grid: 'square', rows: Array(30).fill('#'.repeat(30)) };
const PLAN = planChart(MAP);
const [NEAR, FAR] = [
  { x: 150, y: 50 },
  { x: 1500, y: 1500 },
];
const changesTo = (edit: Partial<MapContent>) => changesBetween(PLAN, planChart({ ...MAP, ...edit }, PLAN));

test.each<[string, Partial<MapContent>]>([
  ['a tile', { rows: MAP.rows.with(0, '#.'.padEnd(30, '#')) }],
  ['a wall', { walls: [['a1', 'b1']] }],
  ['a link', { links: [['b1', 'ad30']] }],
  ['a label', { labels: [{ at: 'b1', text: 'Mill' }] }],
])('%s changes the chart only where it is', (_, edit) => {
  const changes = changesTo(edit)!;
  expect([NEAR, FAR].map((point) => changes.some((area) => contains(area, point)))).toEqual([true, false]);
});

test('a token changes nothing, and a theme everything', () => {
  expect(changesTo({ tokens: [{ at: 'a1', kind: 'ruin' }] })).toEqual([]);
  expect(changesTo({ theme: 'coast' })).toBeUndefined();
});

test('a compass that is painted over leaves the land, and its lines stay', () => {
  const before = planChart({ ...MAP, rows: MAP.rows.slice(0, 10) });
  const after = planChart({ ...MAP, rows: MAP.rows.slice(0, 10).with(9, '.'.repeat(30)) }, before);
  expect([before, after].map(({ land, compass }) => contains(land, compass))).toEqual([true, false]);
  expect(after.bearings).toEqual(before.bearings);
});
