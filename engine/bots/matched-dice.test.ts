import { expect, test } from 'vitest';
import type { Game } from '../core/game';
import { MatchedDice } from './matched-dice';

/** A state is what the next roll is for. The last face is twice as likely as the others. */
const loaded = {
  options: () => [0, 1, 2],
  weights: () => [1, 1, 2],
  tactics: { roundOf: ({ round }) => round, purposeOf: ({ purpose }) => purpose },
} as unknown as Game<{ round: number; purpose: number }, number>;

const at = (round: number, purpose: number) => ({ round, purpose });
const keys = (length: number) => Array.from({ length }, (_, key) => key);
const share = (rolls: unknown[], wanted: unknown) =>
  rolls.filter((roll) => roll === wanted).length / rolls.length;

test.each([0, 7])('run %i is fair, and one roll says nothing of the next', (run) => {
  const pairs = keys(8000).map((key) => {
    const dice = new MatchedDice(key, run);
    return `${dice.roll(loaded, at(1, 0))}${dice.roll(loaded, at(1, 0))}`;
  });
  expect(share(pairs, '22')).toBeCloseTo(1 / 4, 1.5);
  expect(share(pairs, '02')).toBeCloseTo(1 / 8, 1.5);
  expect(share(pairs, '11')).toBeCloseTo(1 / 16, 1.5);
});

test('an extra roll for something else moves no other', () => {
  for (const key of keys(20)) {
    const [plain, delayed] = [new MatchedDice(key), new MatchedDice(key)];
    delayed.roll(loaded, at(1, 5));
    for (const moment of [at(1, 0), at(1, 0), at(2, 5)])
      expect(delayed.roll(loaded, moment)).toBe(plain.roll(loaded, moment));
  }
});

test('the runs of one key cover the faces far more evenly than chance would', () => {
  const misses = keys(40).map((key) => {
    const rolls = keys(200).map((run) => new MatchedDice(key, run).roll(loaded, at(1, key)));
    return Math.abs(share(rolls, 2) - 0.5);
  });
  // Unrelated rolls would miss by 0.028 on average.
  expect(misses.reduce((sum, miss) => sum + miss) / misses.length).toBeLessThan(0.01);
});
