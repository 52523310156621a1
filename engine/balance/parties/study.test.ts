import { describe, expect, it } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import { SETUP, sketchEpisode } from '../../expedition/testing/episodes';
import { trialOf } from '../playing';
import { study } from '../study';
import { ownCrew } from '../testing/own-crew';
import { fieldOf, MOST_PARTIES } from './parties';
import { studyParties } from './study';

/** Every stop is a test for one's life, which Cat always fails. */
function gorgeFor(party, champions = 3) {
  const episode = sketchEpisode({
    rows: ['S.......TTTTTT'],
    rules: { decks: { tile: { rockfall: 1 } } },
    events: [
      { id: 'rockfall', effects: [{ type: 'test', rating: 14, failure: [{ type: 'health', amount: -5 }] }] },
    ],
    ann: { skill: 12 },
    bob: { skill: 9 },
  });
  episode.champions.length = champions;
  episode.scenarios = [{ id: 'road', name: 'Road', map: 'road', party }];
  return trialOf(SETUP, lookUpIn([episode]), { champions: 'quick' });
}

const studyOf = (trial, games, hands = 1) => studyParties(trial, games, { crew: ownCrew(hands) });

describe('the party study', () => {
  it('ranks every party, and names the champion who lets them down', async () => {
    const trial = gorgeFor(['bob', 'ann']);
    const found = await studyOf(trial, 100);
    const [members, parties] = found.breakdowns.map(({ rows }) => rows);
    const { wins } = await study(trial, 100, { crew: ownCrew() });

    expect(parties.map(({ name, values }) => [name, values.won.value])).toEqual([
      ['Bob and Ann', wins.champions.value],
      ['Bob and Cat', 0],
      ['Ann and Cat', 0],
    ]);
    expect(members.at(-1)).toMatchObject({
      name: 'Cat',
      values: {
        wonWith: 0,
        wonWithout: wins.champions.value,
        edge: { value: expect.closeTo(-100 * wins.champions.value) },
      },
    });
    expect(found.findings.slice(0, 2)).toMatchObject([
      { code: 'uneven-parties' },
      { code: 'weak-member', tone: 'warning', link: { path: '/champions/2' } },
    ]);
    expect(await studyOf(trial, 100, 3)).toEqual(found);
  });

  it('leaves one out when the scenario takes every champion, and judges nobody on a few games', async () => {
    const { breakdowns, findings } = await studyOf(gorgeFor(['ann', 'bob', 'cat']), 3);
    expect(breakdowns[1].rows.map(({ id }) => id).sort()).toEqual(['ann+bob', 'ann+cat', 'bob+cat']);
    expect(breakdowns[1].about).toContain('leaves one out');
    expect(findings.map(({ code }) => code)).toEqual(['first-impression']);
  });

  it('has nothing to compare with one champion', async () => {
    expect(await studyOf(gorgeFor(['ann'], 1), 10)).toMatchObject({
      games: 0,
      findings: [{ code: 'one-party' }],
    });
  });

  it.each([
    [6, 3, 20],
    [12, 2, 66],
    [8, 4, 70],
    [30, 4, 27_405],
  ])(
    'draws different parties from %i champions, %i at a time, with nobody left out',
    (cast, size, possible) => {
      const members = Array.from({ length: cast }, (_, index) => ({ id: `c${index}`, name: '' }));
      const field = fieldOf({ chosen: members.slice(0, size), reserves: members.slice(size) }, 1);
      const keys = field.parties.map((party) => [...new Set(party.map(({ id }) => id))].sort());
      expect(field.possible).toBe(possible);
      expect(new Set(keys.map(String)).size).toBe(Math.min(possible, MOST_PARTIES));
      expect(new Set(keys.map(({ length }) => length))).toEqual(new Set([size]));
      expect(new Set(keys.flat()).size).toBe(cast);
    },
  );
});
