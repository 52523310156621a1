import { produce } from 'immer';
import { expect, test } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import { playThrough } from '../../core/testing/generic-suite';
import { addThing, changeId, deleteThing, episodesNeededBy, thingsIn } from '../../editing/things';
import { suits, TRAIT_TYPES } from '../checks/traits';
import { CARD_KINDS, LISTS } from '../content/cards';
import { labyrinth } from '../ruleset';
import { checklistOf } from './checklist';
import { authoring, HALLS, indexOf, problemsOf } from './testing/drafts';
import { newTrait, sentenceOf, TRAIT_GROUPS } from './traits';

test('the starter has no problem, and plays to its end', () => {
  const episode = authoring.starter();
  expect(problemsOf(episode)).toEqual([]);
  const setup = { episode: episode.id, scenario: 'night-shift', mode: 'free-choice', seed: 1 };
  playThrough(labyrinth.createGame(setup, lookUpIn([episode])), { seed: 1, oneIn: 500 });
});

test('a blank page becomes playable by adding what its checklist asks for', () => {
  const episode = authoring.blank();
  const lacking = (): string[] =>
    checklistOf(episode, problemsOf(episode)).flatMap(({ isDone, status }) => (isDone ? [] : status));
  expect(problemsOf(episode).map(({ path }) => path)).toEqual(['/pairs', '/characters', '/objects']);
  expect(lacking()).toContain('1 pair so far, and the layout takes 4');
  const wanted = { pairs: 3, characters: 8, objects: 6, layouts: 1, boxes: 1, scenarios: 1 };
  for (const [list, amount] of Object.entries(wanted))
    for (let left = amount; left > 0; left--) addThing(authoring, episode, list);
  expect(problemsOf(episode)).toEqual([]);
  expect(lacking()).toEqual(['Any will do for now', 'If you like: a scenario holds it']);
});

test('the copy of a pair has a number of its own', () => {
  const episode = authoring.starter();
  addThing(authoring, episode, 'pairs', episode.pairs[0]);
  expect(episode.pairs.map(({ number }) => number)).toEqual([1, 2, 3]);
});

test('every reference of the schema is a mention', () => {
  const mentioned = authoring.mentions(HALLS).map(({ path }) => path);
  expect(mentioned.sort()).toEqual(authoring.guide.find(HALLS, 'Reference').sort());
});

test('references follow a new id for everything', () => {
  const episode = structuredClone({ ...HALLS, rules: { ...HALLS.rules, box: HALLS.boxes![1].id } });
  const before = episode.rules.box;
  // One look at the mentions for each thing is the cost, so only a few of each list are renamed.
  const renamed = [
    'wizard',
    'red-dragon',
    'water-elemental',
    'courtesan',
    'treasure',
    'speed-potion',
    'elemental-scroll',
    before,
    HALLS.pairs[12].id,
    HALLS.layouts[0].id,
  ];
  for (const { key } of authoring.lists)
    thingsIn(episode, key).forEach(
      ({ id }, index) => renamed.includes(id) && changeId(authoring, episode, key, index, `new-${id}`),
    );
  expect(authoring.mentions(episode).filter(({ reference }) => renamed.includes(reference))).toEqual([]);
  expect(episode.rules.box).toBe(`new-${before}`);
  expect(problemsOf(episode)).toEqual([]);
});

test('a deleted card leaves the lists that hold it, and what cannot do without it is reported', () => {
  const episode = produce(HALLS, (draft) =>
    deleteThing(authoring, draft, 'characters', indexOf(draft.characters, 'wizard')),
  );
  const unknown = problemsOf(episode).filter(({ code }) => code === 'unknown-reference');
  expect(unknown.map(({ path }) => path)).toEqual([
    `/objects/${indexOf(episode.objects, 'fireball-wand')}/onlyFor`,
  ]);
});

test('a scenario can borrow from another episode', () => {
  const episode = authoring.starter();
  Object.assign(episode.scenarios![0], {
    pairs: [`${HALLS.id}/${HALLS.pairs[0].id}`],
    teams: [{ characters: [`${HALLS.id}/thief`] }],
  });
  expect(problemsOf(episode)).toEqual([]);
  expect(episodesNeededBy(authoring, episode)).toEqual([HALLS.id]);
});

test('the menu has every trait once, each valid as it comes and with a blank for each of its fields', () => {
  expect(Object.values(TRAIT_GROUPS).flat().sort()).toEqual([...TRAIT_TYPES].sort());
  const episode = authoring.starter();
  for (const type of TRAIT_TYPES) {
    const trait = newTrait(type, episode);
    const blanks = sentenceOf(trait).flatMap((part) => (typeof part === 'string' ? [] : part.field));
    expect(['type', ...blanks].sort()).toEqual(Object.keys(trait).sort());
    addThing(authoring, episode, LISTS[CARD_KINDS.find((kind) => suits(type, kind))!], {
      traits: [trait],
    } as object);
  }
  expect(labyrinth.checkSchema(episode).problems).toEqual([]);
});
