import { expect, test } from 'vitest';
import { HALLS } from '../../labyrinth/testing/stage';
import { yard } from '../../skirmish/balance/testing/yard';
import { subjectOf } from '../changes';
import { gapBetween, shareOf } from '../intervals';
import { lengthIn, resultOf } from '../results';
import { trialOn } from '../testing/reports';
import { forecastText } from '../wording';
import { sidesToTune } from './sides';
import type { Proposal } from './tune';
import { notesOn, timeLeftText } from './tuning-text';

const sidesIn = (...trial: Parameters<typeof trialOn>) => sidesToTune(subjectOf(trialOn(...trial)));

test('the attacker is whoever attacked in each game, and a draw is half a win', () => {
  const [attacker, red] = sidesIn(yard());
  const results = [resultOf([1], 9, 1), resultOf([1], 9, 0), resultOf([], 9, 1)];
  expect(attacker).toMatchObject({ id: 'attacker', name: 'The attacker', equal: 1 / 2 });
  expect(results.map(attacker.creditIn)).toEqual([1, 0, 0.5]);
  expect(results.map(red.creditIn)).toEqual([0, 0, 0.5]);
  expect(results.map(lengthIn)).toEqual([9, 9, 9]);
});

test('three seats have a third each, and partners are one side', () => {
  const three = sidesIn(HALLS, { scenario: 'three-players' });
  expect(three.map(({ equal, creditIn }) => [equal, creditIn(resultOf([0, 2], 1))])).toEqual([
    [1 / 3, 0.5],
    [1 / 3, 0],
    [1 / 3, 0.5],
  ]);
  const teams = sidesIn(HALLS, { scenario: 'those-who-die' });
  expect(teams.map(({ id, creditIn }) => [id, creditIn(resultOf([0, 3], 1))])).toEqual([
    ['blue', 0],
    ['yellow', 1],
  ]);
});

/** Wins are of 300 games. */
const proposal = (before: number, ...wins: number[]): Proposal => ({
  edits: [],
  winRate: shareOf(wins[0], 300),
  difference: gapBetween(shareOf(before, 300), shareOf(wins[0], 300)),
  sides: wins.map((won, seat) => ({ id: 'abc'[seat], name: 'ABC'[seat], wins: shareOf(won, 300) })),
});

const notes = (each: Proposal): string[] => notesOn(each, 'a', 300);

test('a proposal owns up to a difference that luck could explain', () => {
  expect(notes(proposal(90, 150, 150))).toEqual(['20 points more than now, give or take 8.']);
  expect(notes(proposal(171, 162, 138))[0]).toMatch(/^3 points less .* luck alone could explain it/);
});

test('a proposal that evens one side out says if another is ahead', () => {
  expect(notes(proposal(0, 100, 150, 50))[1]).toMatch(/^[BC] is (ahead|behind): A wins 33%/);
});

test('the time left goes by the games that were played, and not those remembered', () => {
  const progress = { stage: '', games: 1000, played: 100, proposals: [] };
  expect(timeLeftText(progress, 3400, 10_000)).toBe('about 4 minutes left');
  expect(timeLeftText(progress, 3400, 500)).toBeNull();
  expect([3e3, 57e3, 13 * 60e3, 7e6].map(forecastText).join()).toBe(
    'about 10 seconds,about 1 minute,about 15 minutes,about 2 hours',
  );
});
