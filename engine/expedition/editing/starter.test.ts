import { expect, test } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import { playThrough } from '../../core/testing/generic-suite';
import { draftProblems } from '../../editing/drafts';
import { hasDerivedId, thingsIn } from '../../editing/things';
import { expedition } from '../ruleset';
import { runContent } from '../testing/content-runner';
import { expeditionAuthoring } from './authoring';
import { starterEpisode } from './starter';

const episode = starterEpisode();
const lookUp = lookUpIn([episode]);

test('the starter has no problem, not even a warning', () => {
  expect(draftProblems(expeditionAuthoring, episode, { lookUp, artFault: () => 'is missing' })).toEqual([]);
});

test('every power and card of the starter does something in play', () => {
  expect(runContent(episode, lookUp).failures).toEqual([]);
});

test('the starter plays to an end, and can be won', () => {
  const setup = { episode: episode.id, scenario: episode.scenarios[0].id, mode: 'solo', seed: 1 };
  const game = expedition.createGame(setup, lookUp);
  const outcomes = Array.from(
    { length: 30 },
    (_, seed) => playThrough(game, { seed, oneIn: 50 }).at(-1).outcome,
  );
  expect(outcomes).not.toContain(undefined);
  expect(outcomes).toContain('victory');
});

test('its ids follow their names, so that renaming leaves no trace of the starter', () => {
  for (const { key } of expeditionAuthoring.lists)
    expect(thingsIn(episode, key).filter((thing) => !hasDerivedId(expeditionAuthoring, key, thing))).toEqual(
      [],
    );
});
