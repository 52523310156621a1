import { expect, test } from 'vitest';
import { lookUpIn } from '../core/ruleset';
import { SETUP, sketchEpisode } from '../expedition/testing/episodes';
import type { ExpeditionEpisode } from '../generated/expedition';
import { compare, type Comparison } from './comparing';
import { comparisonSummary, figuresOf } from './comparison-text';
import { Ledger } from './ledger';
import { type Batch, type Trial, trialOf } from './playing';
import { formulaCrew } from './testing/formula-crew';

function withHealth(health: number): Trial {
  const episode = sketchEpisode();
  episode.champions[0] = { ...episode.champions[0], health };
  return trialOf(SETUP, lookUpIn([episode]), { champions: 'quick' });
}

/** A point of health is worth ten points, up to eight. */
const crewOf = (size: number) =>
  formulaCrew(size, ({ content }) => Math.min(8, (content[0] as ExpeditionEpisode).champions[0].health) / 10);

const gamesIn = (asked: Batch[]): number => asked.reduce((sum, { first, end }) => sum + end - first, 0);

test.each([
  [6, 'easier', 0.1],
  [3, 'harder', -0.2],
])('health %i is %s, with any number of workers', async (health, verdict, truth) => {
  const trials = [withHealth(5), withHealth(health)] as const;
  const comparison = (await compare(trials, 1000, crewOf(1)))!;
  expect(comparison.verdict).toBe(verdict);
  const [, least, most] = / by (\d+) to (\d+) points\.$/.exec(comparisonSummary(comparison))!;
  expect(Number(least)).toBeLessThan(Number(most));
  expect(comparison.difference.low).toBeLessThan(truth);
  expect(comparison.difference.high).toBeGreaterThan(truth);
  expect(await compare(trials, 1000, crewOf(3))).toEqual(comparison);
});

test('an edit that alters no game is unclear, and no edit is the same', async () => {
  const idle = (await compare([withHealth(8), withHealth(9)], 1000, crewOf(2)))!;
  expect(idle.verdict).toBe('unclear');
  expect(comparisonSummary(idle)).toMatch(/^The same games were won.* −0.4 to \+0.4 points\.$/);

  const { crew, asked } = crewOf(2);
  const same = await compare([withHealth(5), withHealth(5)], 1000, { crew });
  expect(same).toMatchObject({ verdict: 'same', changes: [], difference: { low: 0, high: 0 } });
  expect(gamesIn(asked)).toBe(1000);
});

test('with a ledger, no game is played twice and the result is the same', async () => {
  const [{ crew, asked }, ledger] = [crewOf(2), new Ledger()];
  const healths = (before: number, after: number, games: number) =>
    compare([withHealth(before), withHealth(after)], games, { crew }, undefined, ledger);
  await healths(5, 6, 500);
  await healths(6, 7, 500);
  const undone = await healths(7, 6, 300);
  expect(gamesIn(asked)).toBe(1500);
  expect(undone).toEqual(await compare([withHealth(7), withHealth(6)], 300, crewOf(1)));

  await Promise.all([healths(2, 3, 400), healths(3, 4, 400)]);
  expect(gamesIn(asked)).toBe(1500 + 1200);

  // Beyond what the ledger keeps.
  expect(await healths(5, 6, 21_000)).toEqual(
    await compare([withHealth(5), withHealth(6)], 21_000, crewOf(1)),
  );
});

test('a stop gives the games so far', async () => {
  const signal = { aborted: false };
  const trials = [withHealth(5), withHealth(6)] as const;
  const stopped = await compare(trials, 1e6, { ...crewOf(1), signal }, ({ games }) => {
    signal.aborted = games >= 100;
  });
  expect(stopped!.games).toBeLessThan(1000);
  expect(stopped).toEqual(await compare(trials, stopped!.games, crewOf(1)));
  expect(await compare(trials, 10, { ...crewOf(1), signal })).toBeNull();
});

test('the figures add up as they are shown', () => {
  const shown = (before: number, after: number, low: number, high: number): string[] =>
    Object.values(
      figuresOf({
        before: { value: before },
        after: { value: after },
        difference: { low, high },
      } as Comparison),
    );
  expect(shown(0.884, 0.856, -0.058, 0.002)).toEqual(['88%', '86%', '−2', '−6 to 0', '± 4']);
  expect(shown(0.5, 0.504, 0.001, 0.007)).toEqual(['50.0%', '50.4%', '+0.4', '+0.1 to +0.7', '± 0.3']);
});
