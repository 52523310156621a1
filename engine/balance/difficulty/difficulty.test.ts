import { describe, expect, test } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import { BUNDLED, bundledLookUp } from '../../core/testing/bundled';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { hareAndTortoise } from '../../labyrinth/balance/testing/sprint';
import { longHall } from '../../skirmish/balance/testing/yard';
import { Crew } from '../crew';
import { doJob } from '../jobs';
import { playForWins } from '../playing';
import { ownCrew } from '../testing/own-crew';
import { markOf } from './grades';
import {
  currentFigureOf,
  difficultyTrial,
  difficultyTrials,
  measure,
  openingOf,
  playFingerprint,
} from './measuring';

function trialAfter(edit: (episode: ExpeditionEpisode) => unknown = () => {}) {
  const episode = structuredClone(bundledLookUp('borrowed-summer') as ExpeditionEpisode);
  edit(episode);
  return difficultyTrial(episode, episode.scenarios![0].id, lookUpIn([episode]));
}

test.each([
  [1000, 'Gentle', 1],
  [696, 'Gentle', 1],
  [694, 'Moderate', 2],
  [500, 'Moderate', 2],
  [490, 'Hard', 3],
  [250, 'Hard', 3],
  [0, 'Very hard', 4],
])('%i wins in 1,000 are %s', (wins, word, pips) => {
  expect(markOf({ games: 1000, wins })).toMatchObject({ word, pips });
});

test('the evidence has the bot, the figure and its interval', () => {
  expect(markOf({ games: 400, wins: 320 }).evidence).toMatch(/quick bot won 80% of 400 .* 76% to 84%/);
});

test('a measurement counts the wins of the first games, however they are shared out', async () => {
  const trial = trialAfter();
  const crew = new Crew(3, () => ({ work: async (job) => doJob(job), dismiss() {} }));
  const wins = playForWins({ trial, first: 0, end: 20 }).filter(Boolean).length;
  expect(await measure(trial, 20, crew)).toEqual({ games: 20, wins });
});

test.each([
  [[55, 45], undefined, 'Looks even'],
  [[35, 65], undefined, 'Favours Blue'],
  [[30, 30, 31, 9], undefined, 'Hard for Yellow'],
  // Luck alone gives one of four sides so many too often.
  [[35, 22, 22, 21], undefined, 'Looks even'],
  [[62, 38], 20, 'Hard for the attacker'],
  [[30, 70], 30, 'Favours Blue'],
])('of 100 games, %j by side and %s by the attacker: %s', (wins, attacker, word) => {
  const sides = wins.map((won, side) => ({ name: ['Red', 'Blue', 'Green', 'Yellow'][side], wins: won }));
  const role = attacker === undefined ? undefined : { name: 'the attacker', wins: attacker };
  expect(markOf({ games: 100, sides, role, length: { unit: 'turn', mean: 5 } }).word).toBe(word);
});

test('shares that both end in a half are rounded to add up to 100', () => {
  const sides = [
    { name: 'Red', wins: 110 },
    { name: 'Blue', wins: 290 },
  ];
  expect(markOf({ games: 400, sides, length: { unit: 'turn', mean: 5 } }).caption).toBe('Bots win 28 : 72');
});

test('between rivals, every side, the attacker and the length are measured', async () => {
  const [race, hall] = await Promise.all(
    [hareAndTortoise(), longHall()].map((episode) =>
      measure(difficultyTrials([episode])[0], 20, ownCrew()).then(markOf),
    ),
  );
  expect(race).toMatchObject({ subject: 'Fairness', word: 'Favours Yellow', caption: 'Bots win 0 : 100' });
  expect(hall.word).toBe('Hard for the attacker');
  expect(hall.evidence).toMatch(/^In 20 games .* the attacker 0% \(0% to 16%\).* about 1 turn\.$/);
});

describe('a fingerprint', () => {
  const original = playFingerprint(trialAfter());

  test('outlives new words and pictures, and changes to other scenarios', () => {
    const reworded = trialAfter((episode) => {
      episode.title = episode.challenges![0].text = episode.champions[0].name = 'Other';
      episode.maps[0].theme = 'desert';
      episode.scenarios![0].story = {};
      episode.scenarios![1].rules = {};
    });
    expect(playFingerprint(reworded)).toBe(original);
  });

  test.each<[string, (episode: ExpeditionEpisode) => unknown]>([
    ['a champion', (episode) => episode.champions[0].health++],
    ['a challenge', (episode) => episode.challenges![0].rating++],
    ['the map', (episode) => episode.maps[0].tokens!.pop()],
    ['a rule', (episode) => (episode.scenarios![0].rules!.hazardRating = 3)],
  ])('changes with %s', (_, edit) => {
    expect(playFingerprint(trialAfter(edit))).not.toBe(original);
  });

  test('counts a card whose id is also the name of a text field', () => {
    const withCopies = (story: number) =>
      trialAfter((episode) => {
        episode.events!.push({ id: 'story', effects: [] });
        episode.rules!.decks!.tile = { story };
      });
    expect(playFingerprint(withCopies(1))).not.toBe(playFingerprint(withCopies(2)));
  });
});

test('the opening games show that the bot has changed', () => {
  const trial = trialAfter();
  expect(openingOf({ ...trial, bots: { champions: 'random' } })).not.toBe(openingOf(trial));
});

test('every bundled figure is up to date', () => {
  const stale = difficultyTrials(BUNDLED)
    .filter((trial) => !currentFigureOf(trial))
    .map(({ setup }) => `${setup.episode}/${setup.scenario}`);
  expect(stale, 'These have changed since they were measured. Run `npm run measure`.').toEqual([]);
}, 90_000);
