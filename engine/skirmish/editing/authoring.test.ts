import { expect, test } from 'vitest';
import { addThing, changeId, deleteThing, thingsIn } from '../../editing/things';
import type { SkirmishEpisode } from '../../generated/skirmish';
import { checklistOf } from './checklist';
import { suggestedPoints } from './pricing';
import { authoring, errorsOf, problemsOf, WARS } from './testing/drafts';

const isDone = (episode: SkirmishEpisode): boolean[] =>
  checklistOf(episode, problemsOf(episode)).map((need) => need.isDone);

test('the starter has nothing to mend, and a blank episode only its map', () => {
  expect(problemsOf(authoring.starter())).toEqual([]);
  expect(isDone(authoring.starter())).not.toContain(false);
  expect(isDone(authoring.blank())).toEqual([false, true, false, false, false, false, false]);
});

test('a new row of any table works, and a new trait waits for a bearer', () => {
  const episode = authoring.starter();
  for (const { list } of authoring.sheets) addThing(authoring, episode, list);
  expect(problemsOf(episode).map(({ code }) => code)).toEqual(['unused-trait']);
});

test('a name without Latin letters still gives an id', () => {
  const episode = authoring.blank();
  addThing(authoring, episode, 'tarot', { name: '愚者' });
  expect(episode.tarot[0].id).toBe('tarot-card');
});

test('every reference follows a new id', () => {
  const episode = authoring.starter();
  const old = authoring.lists.flatMap(({ key }) => thingsIn(episode, key).map(({ id }) => id));
  for (const { key } of authoring.lists)
    thingsIn(episode, key).forEach((_, index) => changeId(authoring, episode, key, index, `${key}-${index}`));
  expect(errorsOf(episode)).toEqual([]);
  expect(old.filter((id) => JSON.stringify(episode).includes(`"${id}"`))).toEqual([]);
});

test('deleted gear, skills and traits leave their bearers, and a weapon takes its enchantment along', () => {
  const episode = authoring.starter();
  for (const list of ['weapons', 'accessories', 'armours', 'enhancements', 'skills', 'traits'])
    deleteThing(authoring, episode, list, 0);
  expect(episode.battlegroups[1].characters[0]).toEqual({
    id: 'gnash',
    name: 'Gnash',
    race: 'ratkin',
    card: 'guard',
    weapons: [],
    skills: [],
  });
  expect(episode.races[1].traits).toEqual([]);
  expect(errorsOf(episode)).toEqual([]);
});

test('a deleted battlegroup leaves its seat, and a deleted race is left for its author to mend', () => {
  const episode = authoring.starter();
  deleteThing(authoring, episode, 'battlegroups', 0);
  expect(episode.scenarios![0].rules).toEqual({ objective: 'stronghold', blue: 'the-lodgers' });
  deleteThing(authoring, episode, 'races', 1);
  expect(errorsOf(episode)).toContain('“Gnash” has the race “ratkin”, which does not exist.');
});

test('the formula gives every race its price', () => {
  for (const episode of [WARS, authoring.starter()])
    expect(episode.races.map((race) => suggestedPoints(episode, episode.pricing!, race))).toEqual(
      episode.races.map(({ points }) => points),
    );
});
