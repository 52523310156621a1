import { expect, test } from 'vitest';
import { Random } from '../core/random';
import { differenceOf, NO_PAIRS, withPairs } from './pairs';

test('pairs are counted by who won them', () => {
  const pairs = withPairs(NO_PAIRS, Uint8Array.of(1, 1, 0, 0, 0), Uint8Array.of(1, 0, 1, 1, 0));
  expect(pairs).toEqual({ games: 5, kept: 1, gained: 2, lost: 1 });
});

test('when no pair differs, the interval is narrow but not empty', () => {
  const { value, low, high } = differenceOf({ games: 100, kept: 50, gained: 0, lost: 0 });
  expect(value).toBe(0);
  expect(high).toBeCloseTo(3.8415 / 103.8415, 5);
  expect(low).toBeCloseTo(-high, 9);
});

test('when every pair differs, the interval stays within what can be', () => {
  const { value, low, high } = differenceOf({ games: 10, kept: 0, gained: 10, lost: 0 });
  expect([value, high]).toEqual([1, 1]);
  expect(low).toBeCloseTo(0.445, 3);
});

test.each([
  { games: 20, gained: 300, lost: 100 },
  { games: 40, gained: 20, lost: 0 },
  { games: 200, gained: 5, lost: 5 },
  { games: 100, gained: 120, lost: 190 },
])('about 95 intervals in 100 hold the truth: %o in a thousand', ({ games, gained, lost }) => {
  const random = Random.seeded(games + gained);
  const truth = (gained - lost) / 1000;
  const held =
    Array.from({ length: 4000 }, () => {
      const tickets = Array.from({ length: games }, () => random.below(1000));
      const { low, high } = differenceOf({
        games,
        kept: 0,
        gained: tickets.filter((ticket) => ticket < gained).length,
        lost: tickets.filter((ticket) => ticket >= 1000 - lost).length,
      });
      return low <= truth && truth <= high;
    }).filter(Boolean).length / 4000;
  expect(held).toBeGreaterThan(0.93);
  // Where hardly any pair differs, a count can only err on the safe side.
  if (gained + lost > 100) expect(held).toBeLessThan(0.975);
});
