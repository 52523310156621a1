import { expect, test } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import { draftProblems } from '../../editing/drafts';
import { keepAsOwn } from '../../editing/unknown-fields';
import { scenariosOf } from '../content/scenarios';
import { sketchEpisode } from '../testing/episodes';
import { expeditionAuthoring } from './authoring';
import { mapsInNoScenario, writtenOut } from './campaign';
import { checklistOf } from './checklist';
import { sizeOf, withCount } from './deck-make-up';
import { starterEpisode } from './starter';
import { blankEpisode } from './templates';

const problemsOf = (episode) =>
  draftProblems(expeditionAuthoring, episode, { lookUp: lookUpIn([episode]), artFault: () => null });
const undone = (episode) => checklistOf(episode, problemsOf(episode)).filter(({ isDone }) => !isDone);

test('a map is not done until it has a name, which players will see', () => {
  const episode = starterEpisode();
  episode.maps[0].name = blankEpisode().maps[0].name;
  expect(undone(episode)).toMatchObject([{ task: 'Draw a map', path: '/maps/0/name' }]);
});

test('a blank page has all of the checklist to do, and the starter none of it', () => {
  expect(undone(blankEpisode()).map(({ path }) => path.split('/')[1])).toEqual([
    'title',
    'maps',
    'champions',
    'opponents',
    'challenges',
    'scenarios',
  ]);
  const episode = starterEpisode();
  expect(undone(episode)).toEqual([]);
  episode.opponents.length = 1;
  expect(undone(episode)).toMatchObject([{ status: 'Still to come: medium and hard' }]);
});

test('writing out the scenarios that maps imply changes no game', () => {
  const episode = sketchEpisode();
  episode.maps.push({ ...episode.maps[0], id: 'lane', name: 'Lane' });
  const scenarios = writtenOut(episode);
  expect(scenariosOf({ ...episode, scenarios })).toEqual(scenariosOf(episode));
  expect(mapsInNoScenario(episode)).toEqual([]);
  expect(mapsInNoScenario({ ...episode, scenarios: [{ ...scenarios[0], map: 'trial/road' }] })).toMatchObject(
    [{ id: 'lane' }],
  );
});

test('changing one count keeps the rest of the deck, and changing it back leaves nothing to write', () => {
  const inherited = { easy: 3, medium: 2 };
  const own = withCount(undefined, inherited, 'hard', 1);
  expect(own).toEqual({ easy: 3, medium: 2, hard: 1 });
  expect(sizeOf(own)).toBe(6);
  expect(withCount(own, inherited, 'hard', 0)).toBeUndefined();
  expect(withCount({ easy: 1 }, inherited, 'easy', 0)).toEqual({});
});

test('an unknown field that is kept loses its warning, and replaces no other', () => {
  const episode = sketchEpisode({ ann: { mood: 'sunny', 'x-mood': 'grim' } as object });
  keepAsOwn(episode, '/champions/0/mood');
  expect(episode.champions[0]).toMatchObject({ 'x-mood': 'grim', 'x-mood-2': 'sunny' });
  expect(problemsOf(episode).map(({ code }) => code)).not.toContain('unknown-field');
});
