import { expect, test } from 'vitest';
import { count, listOf, percent, signed } from './words';

test('counts, lists and signs', () => {
  expect([0, 1, 2].map((amount) => count(amount, 'die', 'dice'))).toEqual(['0 dice', '1 die', '2 dice']);
  expect([[], ['a'], ['a', 'b'], ['a', 'b', 'c']].map((items) => listOf(items))).toEqual([
    '',
    'a',
    'a and b',
    'a, b and c',
  ]);
  expect([-1, 0, 2].map(signed)).toEqual(['−1', '+0', '+2']);
});

test('a percentage reads as certain only when it is', () => {
  expect([0, 0.001, 0.583, 0.999, 1 - 1e-12].map(percent)).toEqual(['0%', '1%', '58%', '99%', '100%']);
});
