import { expect, test } from 'vitest';
import { boundedCache } from './cache';

test('a result is computed once, until it is the oldest of too many', () => {
  const computed: number[] = [];
  const double = boundedCache(2, (key) => {
    computed.push(key);
    return 2 * key;
  });
  expect([0, 1, 0, 2, 1, 0].map((key) => double(key))).toEqual([0, 2, 0, 4, 2, 0]);
  expect(computed).toEqual([0, 1, 2, 0]);
});
