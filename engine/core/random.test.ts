import { expect, test } from 'vitest';
import type { Game } from './game';
import { Random } from './random';

const dice = (random: Random, length = 12) => Array.from({ length }, () => 1 + random.below(6)).join('');

test('a seed gives the same dice in every release, so that a shared seed is a shared game', () => {
  expect(dice(Random.seeded(1))).toBe('361241561156');
});

test('the streams of a seed differ, and a saved state goes on where it was', () => {
  expect(dice(Random.seeded(1, 1))).not.toBe(dice(Random.seeded(1)));
  const random = Random.seeded(7);
  dice(random);
  expect(dice(new Random(random.state))).toBe(dice(random));
});

test('neighbouring seeds open with fair dice', () => {
  const openings = Array.from({ length: 6000 }, (_, seed) => dice(Random.seeded(seed), 1));
  for (const face of '123456')
    expect(Math.abs(openings.filter((each) => each === face).length - 1000)).toBeLessThan(110);
});

test('chance is answered by its weights', () => {
  const game = { options: () => ['rare', 'common'], weights: () => [1, 3] } as unknown as Game;
  const random = Random.seeded(1);
  const draws = Array.from({ length: 4000 }, () => random.roll(game, null));
  expect(draws.filter((card) => card === 'rare').length / 4000).toBeCloseTo(0.25, 1);
});
