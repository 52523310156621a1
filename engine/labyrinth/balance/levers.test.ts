import { expect, test } from 'vitest';
import { subjectOf } from '../../balance/changes';
import { trialOn } from '../../balance/testing/reports';
import { evenedOut, expectSoundLevers } from '../../balance/testing/tunings';
import { editText, leversOf } from '../../balance/tuning/edits';
import { notesOn } from '../../balance/tuning/tuning-text';
import { HALLS } from '../testing/stage';
import { hareAndTortoise, sprint } from './testing/sprint';

const leversIn = (scenario: string, side: string, rules = {}) =>
  new Map(leversOf(subjectOf(trialOn(HALLS, { scenario, rules })), side).map((lever) => [lever.id, lever]));

test('a race that the slower seat always loses is made fair', async () => {
  const { status, before, proposals } = await evenedOut(trialOn(hareAndTortoise()), 'blue', [
    'characters.tortoise.speed',
  ]);
  expect([status, before.value]).toEqual(['reached', 0]);
  expect(proposals[0].edits.map(editText)).toEqual([expect.stringMatching(/^Tortoise’s speed 1 → [34]$/)]);
  expect(proposals[0].difference.low).toBeGreaterThan(0);
});

test('a proposal that evens the race by ending it in a tie says so', async () => {
  const episode = hareAndTortoise();
  episode.rules!.roundLimit = 4;
  const { proposals } = await evenedOut(trialOn(episode), 'blue', ['rules.roundLimit']);
  expect(notesOn(proposals[0], 'blue', 24)).toContainEqual(expect.stringContaining('The win is shared in'));
});

test('a character helps the side that has it, partners included', () => {
  const helps = (side: string) => leversIn('those-who-die', side).get('characters.golem.speed')!.helps;
  // Each side has a Runner and a Blocker, with the same two teams.
  expect([helps('blue'), helps('yellow')]).toEqual([undefined, undefined]);
  const levers = leversOf(subjectOf(trialOn(hareAndTortoise())), 'yellow');
  expect(levers.filter(({ id }) => id.endsWith('speed')).map(({ helps }) => helps)).toEqual(['less', 'more']);
});

test('a character names the other scenarios that may use it', () => {
  const { alsoIn } = leversIn('first-steps', 'blue').get('characters.goblin.speed')!;
  expect(alsoIn).toEqual(expect.arrayContaining(['Two Players', 'Those Who Die and Those Who Flee']));
  expect(alsoIn).not.toContain('The Last of the Dragons');
});

test('open teams leave only the rules, and not one that a variant sets', () => {
  expect([...leversIn('grail', 'red', { target: 9 }).keys()]).toEqual([
    'rules.roundLimit',
    'rules.startingCharacters',
    'rules.jumpCards',
  ]);
});

test('no more characters are hidden than the rooms have space for', () => {
  const episode = sprint(({ rules, layouts: [{ places }] }) => {
    Object.assign(rules!, { characters: 4, startingCharacters: 3 });
    for (const place of places) place.capacity = 1;
  });
  const levers = leversOf(subjectOf(trialOn(episode)), 'blue');
  expect(levers.find(({ id }) => id === 'rules.startingCharacters')).toMatchObject({ least: 2, most: 4 });
});

test.each(['first-steps', 'dragons-in-the-mist'])('the levers of %s do not break it', (scenario) =>
  expectSoundLevers(trialOn(HALLS, { scenario }), 'blue'),
);
