import { expect, test } from 'vitest';
import { leversOf, withEdits } from '../../balance/tuning/edits';
import type { Subject } from '../../balance/tuning/tunable';
import { type Episode, lookUpIn, type Setup } from '../../core/ruleset';
import { BUNDLED, bundledLookUp } from '../../core/testing/bundled';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { expedition } from '../ruleset';
import { SETUP, sketchEpisode } from '../testing/episodes';
import { expeditionBalancing } from './balancing';

const subjectOf = (episode: Episode, setup: Partial<Setup>): Subject => ({
  episode,
  library: bundledLookUp,
  setup: { ...SETUP, episode: episode.id, ...setup },
});

const twoScenarios: ExpeditionEpisode = {
  ...sketchEpisode({ rules: { decks: { spawn: { easy: 2, hard: 1 } } } }),
  scenarios: [
    { id: 'out', name: 'Out', map: 'road', party: ['ann', 'bob'] },
    { id: 'back', name: 'Back', map: 'road', party: ['trial/ann'] },
  ],
};
const leverOf = (subject: Subject, id: string) => leversOf(subject).find((lever) => lever.id === id);

test.each(BUNDLED.filter(({ ruleset }) => ruleset === 'expedition'))(
  'every lever of $id takes its value at both ends, and adds no problem',
  (bundled) => {
    const episode = bundled as ExpeditionEpisode;
    const problemsOf = (each: ExpeditionEpisode) => [
      ...expedition.checkSchema(each).problems,
      ...expedition.checkPlayability(each, { lookUp: bundledLookUp, artFault: () => null }).problems,
    ];
    const subject = subjectOf(episode, { scenario: expedition.scenarios(episode).at(-1)!.id });
    for (const end of ['least', 'most'] as const) {
      const edits = leversOf(subject).map((lever) => ({ lever, to: lever[end] }));
      const edited = withEdits(episode, edits) as ExpeditionEpisode;
      expect(problemsOf(edited)).toEqual(problemsOf(episode));
      const values = leversOf({ ...subject, episode: edited }).map(({ value }) => value);
      expect(values).toEqual(edits.map(({ to }) => to));
    }
  },
);

test('a rule or a deck is written in its own scenario, and leaves the others as they were', () => {
  const subject = subjectOf(twoScenarios, { scenario: 'out' });
  const edits = [
    { lever: leverOf(subject, 'rules.decks.spawn.hard')!, to: 3 },
    { lever: leverOf(subject, 'rules.hazardRating')!, to: 10 },
  ];
  expect(edits.map(({ lever }) => [lever.value, lever.alsoIn])).toEqual([
    [1, []],
    [9, []],
  ]);
  const edited = withEdits(twoScenarios, edits) as ExpeditionEpisode;
  expect(edited.scenarios![0].rules).toEqual({ hazardRating: 10, decks: { spawn: { easy: 2, hard: 3 } } });
  const back = (episode: Episode) =>
    expeditionBalancing.partsOf({ ...SETUP, scenario: 'back' }, lookUpIn([episode]));
  expect(back(edited)).toEqual(back(twoScenarios));
});

test('a card names the other scenarios that have it', () => {
  const subject = subjectOf(twoScenarios, { scenario: 'out' });
  expect(leverOf(subject, 'champions.ann.damage')).toMatchObject({ value: 1, alsoIn: ['Back'] });
  expect(leverOf(subject, 'champions.bob.damage')).toMatchObject({ alsoIn: [] });
  expect(leverOf(subject, 'champions.cat.damage')).toBeUndefined();
});

test('a guest and an overridden rule are not the episode’s to tune', () => {
  const setup = { rules: { roundLimit: 9 }, choices: { party: ['ann', 'borrowed-summer/wilf'] } };
  const ids = leversOf(subjectOf(sketchEpisode(), setup)).map(({ id }) => id);
  expect(ids).toContain('champions.ann.skill');
  expect(ids.filter((id) => /wilf|roundLimit/.test(id))).toEqual([]);
});
