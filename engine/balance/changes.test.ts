import { produce } from 'immer';
import { expect, test } from 'vitest';
import { lookUpIn } from '../core/ruleset';
import { SETUP, sketchEpisode } from '../expedition/testing/episodes';
import type { ExpeditionEpisode } from '../generated/expedition';
import { changesBetween, changeText, fingerprintOf } from './changes';
import { type Trial, trialOf } from './playing';

type Change = (episode: ExpeditionEpisode) => unknown;

function trialAfter(change: Change): Trial {
  const episode = produce(sketchEpisode(), (draft) => void change(draft));
  return trialOf({ ...SETUP, episode: episode.id }, lookUpIn([episode]), { champions: 'quick' });
}

const original = trialAfter(() => {});

test.each<[string[], Change]>([
  [['Ann’s health 5 → 7'], ({ champions }) => (champions[0].health = 7)],
  [['Ann’s damage 1 → 2'], ({ champions }) => (champions[0].damage = 2)],
  [['Hazard rating 9 → 11'], (episode) => (episode.rules = { ...episode.rules, hazardRating: 11 })],
  [['Explore each tile once turned on'], (e) => (e.rules = { ...e.rules, exploreOnce: true })],
  [['The order of the cards changed'], ({ champions }) => champions.reverse()],
  [['Dot added', 'Ann removed'], ({ champions }) => Object.assign(champions[0], { id: 'dot', name: 'Dot' })],
  [
    ['Ann’s skill 0 → −1', 'Ann changed'],
    ({ champions }) =>
      Object.assign(champions[0], { skill: -1, items: [{ id: 'hat', name: 'Hat', price: 1, effects: [] }] }),
  ],
])('the changes read %j', (texts, change) => {
  const edited = trialAfter(change);
  expect(changesBetween(original, edited).map(changeText)).toEqual(texts);
  expect(fingerprintOf(edited)).not.toBe(fingerprintOf(original));
});

test('a number that goes back to its default is one change, with its place', () => {
  const explicit = trialAfter(({ champions }) => (champions[1].damage = 3));
  expect(changesBetween(explicit, original)).toEqual([
    {
      kind: 'changed',
      id: 'champions.bob.damage',
      name: 'Bob’s damage',
      path: '/champions/1/damage',
      from: 3,
      to: 1,
    },
  ]);
});

test('names and stories change nothing', () => {
  const renamed = trialAfter((episode) => {
    Object.assign(episode, { id: 'other', title: 'Other' });
    Object.assign(episode.champions[0], { name: 'Anna', description: 'Tall.' });
  });
  expect(changesBetween(original, renamed)).toEqual([]);
  expect(fingerprintOf(renamed)).toBe(fingerprintOf(original));
});

test('another seed or bot plays other games', () => {
  const others = [
    { ...original, setup: { ...original.setup, seed: original.setup.seed + 1 } },
    { ...original, bots: { champions: 'random' as const } },
  ];
  expect(new Set([original, ...others].map(fingerprintOf)).size).toBe(3);
});
