import { expect, test } from 'vitest';
import { challenge, SETUP, sketchEpisode } from '../../expedition/testing/episodes';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { Stopped } from '../crew';
import type { Batch } from '../playing';
import { formulaCrew } from '../testing/formula-crew';
import { editText, leversOf, withEdits } from './edits';
import { effortFor, toleranceFor } from './effort';
import type { Memory } from './plan-player';
import { tune, type TuningProgress } from './tune';
import { tuningSummary } from './tuning-text';

const challenges = [...'abcdefghijkl'].map((id) => challenge('wilderness', [], [], id));
const subject = { episode: sketchEpisode({ challenges }), library: () => undefined, setup: SETUP };

/** Even odds as the episode stands. A step of these numbers is worth about 12, 10, 7, 4 and 1 points. */
function chanceIn({
  champions: [ann, bob],
  opponents: [, ogre, lich],
  challenges,
}: ExpeditionEpisode): number {
  const ratings = challenges!.reduce((sum, { rating }) => sum + rating - 8, 0);
  const odds =
    0.48 * (ann.health - 5) +
    0.4 * bob.skill -
    0.28 * (lich.rating - 7) -
    0.16 * (ogre.rating - 7) -
    0.04 * ratings;
  return 1 / (1 + Math.exp(-odds));
}

async function tuned(
  target: number,
  allowed?: string[],
  { workers = 2, stopAt = Infinity, memory = new Map() as Memory } = {},
) {
  const { crew, asked } = formulaCrew(workers, ({ content }) => chanceIn(content[0] as ExpeditionEpisode));
  const levers = leversOf(subject).filter(
    ({ id, group }) => allowed?.some((each) => each === id || each === group) ?? true,
  );
  const signal = { aborted: false };
  const watch = ({ games }: TuningProgress): void => void (signal.aborted = games >= stopAt);
  const tuning = await tune({ ...subject, bots: {}, target, levers, memory }, { crew, signal }, watch);
  const truths = tuning.proposals.map(({ edits }) =>
    chanceIn(withEdits(subject.episode, edits) as ExpeditionEpisode),
  );
  return { tuning, asked, truths, texts: tuning.proposals.map(({ edits }) => edits.map(editText)) };
}

test.each([
  [0.62, 'Ann’s health 5 → 6'],
  [0.43, 'Lich’s rating 7 → 8'],
])('a win rate of %f takes one step, and there are other ways', async (target, edit) => {
  const { tuning, texts, truths } = await tuned(target);
  expect(tuning.status).toBe('reached');
  expect(texts[0]).toEqual([edit]);
  expect([2, 3]).toContain(texts.length);
  for (const truth of truths) expect(Math.abs(truth - target)).toBeLessThan(0.045);
});

test('edits are combined when none is enough, from the allowed groups only', async () => {
  const { tuning, truths } = await tuned(0.22, ['opponents']);
  expect(tuning.status).toBe('reached');
  expect(tuning.proposals[0].edits.map(({ lever }) => lever.id).sort()).toEqual([
    'opponents.lich.rating',
    'opponents.ogre.rating',
  ]);
  expect(Math.abs(truths[0] - 0.22)).toBeLessThan(0.045);
});

test('many slight edits reach what a few cannot', async () => {
  const { tuning, texts, truths } = await tuned(0.72, ['challenges']);
  expect(tuning.status).toBe('reached');
  expect(texts[0].length).toBeGreaterThan(4);
  expect(texts[0].length).toBeLessThan(10);
  expect(Math.abs(truths[0] - 0.72)).toBeLessThan(0.045);
});

test('the reported rate is that of games which the search never saw', async () => {
  const { tuning, asked, truths } = await tuned(0.62, ['champions.ann.health']);
  const fresh = asked.filter(({ trial }) => trial.setup.seed === tuning.freshSeed);
  expect(tuning.freshSeed).not.toBe(SETUP.seed);
  expect(asked.slice(-fresh.length)).toEqual(fresh);

  const { crew } = formulaCrew(1, () => truths[0]);
  const wins = await crew.work('results', { trial: fresh[0].trial, first: 0, end: 2000 });
  expect(tuning.proposals[0].winRate.value).toBe(wins.filter(Boolean).length / 2000);
});

test('the number of workers changes nothing', async () => {
  const [one, five] = [
    await tuned(0.25, undefined, { workers: 1 }),
    await tuned(0.25, undefined, { workers: 5 }),
  ];
  expect(five.tuning).toEqual(one.tuning);
});

test('a memory spares the games of an earlier search, and changes nothing', async () => {
  const played = ({ asked }: { asked: Batch[] }) =>
    asked.reduce((sum, { first, end }) => sum + end - first, 0);
  const memory: Memory = new Map();
  await tuned(0.35, ['opponents'], { memory });
  const [afresh, second] = [await tuned(0.3, ['opponents']), await tuned(0.3, ['opponents'], { memory })];
  expect(second.tuning).toEqual(afresh.tuning);
  expect(played(afresh)).toBe(afresh.tuning.games);
  expect(played(second)).toBeLessThan(played(afresh) / 2);
});

test('the tolerance narrows near either end', () => {
  expect(
    [0.02, 0.03, 0.12, 0.13, 0.5, 0.87, 0.88, 0.99].map((target) =>
      toleranceFor(target, effortFor(subject.episode)),
    ),
  ).toEqual([0.01, 0.02, 0.02, 0.03, 0.03, 0.03, 0.02, 0.01]);
});

test('a target that is met already needs no edit', async () => {
  const { tuning } = await tuned(0.5);
  expect(tuning).toMatchObject({ status: 'met', proposals: [], games: 2000 });
});

test('a target out of reach gets the nearest, without edits that do nothing', async () => {
  const { tuning, texts } = await tuned(0.95, ['opponents']);
  expect(texts).toEqual([['Lich’s rating 7 → 4', 'Ogre’s rating 7 → 4']]);
  expect(tuningSummary(tuning)).toMatch(/^95% cannot be reached .* The nearest found is (7[789]|8[01])%\.$/);
  expect((await tuned(0.95, ['rules'])).tuning).toMatchObject({ status: 'out-of-reach', proposals: [] });
});

test('a target between two steps is missed, and one of them is given', async () => {
  const { tuning, texts } = await tuned(0.665, ['champions.ann.health']);
  expect(tuning.status).toBe('missed');
  expect(texts).toEqual([[expect.stringMatching(/^Ann’s health 5 → [67]$/)]]);
});

test('a search can be stopped', async () => {
  await expect(tuned(0.8, undefined, { stopAt: 3000 })).rejects.toThrow(Stopped);
});
