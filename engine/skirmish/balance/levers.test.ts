import { expect, test } from 'vitest';
import { subjectOf } from '../../balance/changes';
import { trialOn } from '../../balance/testing/reports';
import { evenedOut, expectSoundLevers } from '../../balance/testing/tunings';
import { leversOf } from '../../balance/tuning/edits';
import type { SkirmishEpisode } from '../../generated/skirmish';
import { WARS } from '../testing/staged-table';
import { longHall, yard } from './testing/yard';

const leversIn = (episode: SkirmishEpisode, side: string, rules = {}) =>
  new Map(leversOf(subjectOf(trialOn(episode, { rules })), side).map((lever) => [lever.id, lever]));

test('an attacker who cannot arrive in time is given more turns', async () => {
  const { before, proposals } = await evenedOut(trialOn(longHall()), 'attacker', ['rules.turns']);
  expect(before.value).toBe(0);
  expect(proposals[0].edits).toMatchObject([{ lever: { path: '/scenarios/0/rules/turns' } }]);
  expect(proposals[0].difference.low).toBeGreaterThan(0);
});

test('where a coin picks the attacker, only the rules of its objective bear on it', () => {
  expect([...leversIn(yard(), 'attacker').keys()]).toEqual([
    'rules.turns',
    'rules.centreGap',
    'rules.doorCost',
  ]);
});

test('a race helps the side that fields it, and a weapon that both have is left alone', () => {
  for (const levers of [leversIn(yard(), 'blue'), leversIn(yard(), 'attacker', { attacker: 'blue' })]) {
    expect(levers.get('races.baker.def')).toMatchObject({ name: 'Baker’s Def', helps: 'more' });
    expect(levers.get('races.miller.def')).toMatchObject({ path: '/races/0/def', helps: 'less' });
    expect([...levers.keys()].filter((id) => /ogre|stick/.test(id))).toEqual([]);
  }
});

test('a race names the other scenarios that field it', () => {
  const episode = yard(({ scenarios }) =>
    scenarios!.push({ id: 'raid', name: 'Raid', map: 'yard', rules: { red: 'ogres', blue: 'bakers' } }),
  );
  const levers = leversIn(episode, 'red');
  expect(['baker', 'miller'].map((race) => levers.get(`races.${race}.tuf`)!.alsoIn)).toEqual([['Raid'], []]);
});

test('a gap grows no wider than the map has room for', () => {
  expect(leversIn(longHall(), 'attacker').get('rules.centreGap')).toMatchObject({ least: 6, most: 11 });
});

test('the levers of a bundled scenario do not break it', () =>
  expectSoundLevers(trialOn(WARS, { scenario: 'night-shift' }), 'red'));
