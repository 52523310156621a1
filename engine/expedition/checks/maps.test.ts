import { expect, test } from 'vitest';
import type { MapContent } from '../../generated/expedition';
import { checkMap } from './maps';

const problemsOf = (map: Partial<MapContent>) =>
  checkMap({ id: 'm', name: 'M', grid: 'square', rows: [], ...map }, '/maps/0');

test('all that is wrong with an unfinished map is told at once, with its cell and without map letters', () => {
  const problems = problemsOf({
    rows: ['S.#T#E'],
    walls: [['b1', 'b7']],
    links: [['a1', 'c1']],
    tokens: [{ at: 'd1', kind: 'ruin' }],
  });
  expect(problems.map(({ code, cell }) => [code, cell])).toEqual([
    ['spawn-tiles', undefined],
    ['spawn-tiles', undefined],
    ['bad-wall', 'b1'],
    ['bad-link', 'c1'],
    ['bad-token', 'd1'],
    ['unreachable-target', 'd1'],
    ['unreachable-spawn', 'f1'],
  ]);
  for (const { message } of [...problems, ...problemsOf({ rows: ['#'] })])
    expect(message).not.toMatch(/\(.\)|#/);
});

test('without an entry, nothing is said to be out of reach', () => {
  expect(problemsOf({ rows: ['EMH#T'] }).map(({ code }) => code)).toEqual(['no-entry']);
});

test('faults in the rows point at their cell', () => {
  expect(problemsOf({ rows: ['SEMHT', '..🙂..', '..'] })).toMatchObject([
    { code: 'map-symbol', cell: 'c2' },
    { code: 'map-ragged', cell: 'c3' },
  ]);
});
