import { describe, expect, test } from 'vitest';
import { type Problem, ProblemError } from '../core/problems';
import { lookUpIn, type Setup } from '../core/ruleset';
import type { ExpeditionEpisode } from '../generated/expedition';
import { expedition } from './ruleset';
import { challenge, gameOf, gold, power, SETUP, sketchEpisode } from './testing/episodes';
import { Trial } from './testing/trial';

const HOME = sketchEpisode({ rules: { hazardRating: 5, restHealing: 4, supply: { ruin: 1 } } });
const GUEST: ExpeditionEpisode = {
  ...sketchEpisode({
    rows: ['S.E..T'],
    ann: { name: 'Anna', health: 9 },
    bob: { talents: [power('hit', []), power('hit', gold())] },
    challenges: [challenge('dungeon', [], [])],
  }),
  id: 'guest',
};
const library = lookUpIn([HOME, GUEST]);

test('without scenarios each map is one, with three champions and the first opponent of each tier', () => {
  const [ann] = HOME.champions;
  const [wolf] = HOME.opponents;
  const episode = {
    ...HOME,
    champions: [...HOME.champions, { ...ann, id: 'dan' }],
    opponents: [...HOME.opponents, { ...wolf, id: 'rat' }],
  };
  expect(expedition.scenarios(episode)).toEqual([{ id: 'road', name: 'Road' }]);
  expect(gameOf(episode).table.scenario).toMatchObject({
    party: ['ann', 'bob', 'cat'],
    opponents: ['wolf', 'ogre', 'lich'],
  });
});

test('rules lie in layers: the defaults, the episode, the scenario, the set-up', () => {
  const scenarios = [
    {
      id: 'road',
      name: 'Road',
      map: 'road',
      rules: { hazardRating: 6, roundLimit: 7, supply: { portal: 2 } },
    },
  ];
  const { rules } = gameOf(
    { ...HOME, scenarios },
    { rules: { roundLimit: 8, decks: { spawn: { hard: 1 } } } },
  ).table;
  expect(rules).toMatchObject({
    portalRoll: 6,
    restHealing: 4,
    hazardRating: 6,
    roundLimit: 8,
    supply: { dungeon: 4, ruin: 1, portal: 2 },
  });
  expect(rules.decks.spawn).toEqual({ hard: 1 });
});

describe('mixing episodes', () => {
  const choices = {
    map: 'guest/road',
    party: ['guest/ann', 'trial/ann'],
    opponents: ['lich', 'guest/wolf', 'wolf'],
  };
  const setup = {
    ...SETUP,
    choices,
    rules: { decks: { tile: { wilderness: 1 }, wilderness: { spawn: 1 }, spawn: { easy: 1 } } },
  };

  test('guests play under their full ids, and a spawn card places the first of its tier that is off the map', () => {
    const game = new Trial(expedition.createGame(setup, library)).referee('set guest/wolf dice 0');
    expect(game.view.champions).toMatchObject([
      { id: 'guest/ann', health: 9 },
      { id: 'ann', health: 5 },
    ]);
    game.play('2, champion guest/ann, move 2 b1, card wilderness, card spawn, card easy');
    expect(game.view.enemies).toMatchObject([
      { id: 'guest/wolf', at: 'c1' },
      { id: 'wolf', at: 'd1' },
    ]);
  });

  test('a save carries what is used and no more, and that lays the same table', () => {
    const content = expedition.contentFor(setup, library);
    const ids = (list: { id: string }[] = []) => list.map(({ id }) => id);
    expect(
      content.map((each) => [
        each.id,
        ...[each.maps, each.champions, each.opponents, each.challenges].map(ids),
      ]),
    ).toEqual([
      ['trial', [], ['ann'], ['wolf', 'lich'], []],
      ['guest', ['road'], ['ann'], ['wolf'], []],
    ]);
    const [whole, cut] = [library, lookUpIn(content)].map(
      (lookUp) => expedition.createGame(setup, lookUp).table,
    );
    expect([cut.cards, cut.decks, cut.board, cut.rules]).toEqual([
      whole.cards,
      whole.decks,
      whole.board,
      whole.rules,
    ]);
  });
});

test.each<[Partial<Setup>, string, string]>([
  [{ episode: 'lost' }, 'unknown-episode', '/setup/episode'],
  [{ scenario: 'lost' }, 'unknown-scenario', '/setup/scenario'],
  [{ mode: 'duel' }, 'unknown-mode', '/setup/mode'],
  [{ rules: { roundlimit: 3 } }, 'unknown-rule', '/setup/rules/roundlimit'],
  [{ rules: { movementDice: 0 } }, 'invalid-value', '/setup/rules/movementDice'],
  [{ rules: { decks: { tile: { lake: 1 } } } }, 'unknown-card', '/setup/rules/decks/tile/lake'],
  [{ choices: { party: 'ann' } }, 'wrong-type', '/setup/choices/party'],
  [{ choices: { party: ['ann', 'lost/ann'] } }, 'unknown-reference', '/setup/choices/party/1'],
  [{ choices: { party: ['ann', 'trial/ann'] } }, 'duplicate-unit', '/setup/choices/party/1'],
  [{ choices: { party: ['guest/bob'] } }, 'duplicate-id', '/setup/choices/party/0/talents/1/id'],
  [{ choices: { map: 'lost' } }, 'unknown-reference', '/setup/choices/map'],
])('the set-up %j is refused as %s', (change, code, path) => {
  let problems: Problem[] = [];
  try {
    expedition.createGame({ ...SETUP, ...change }, library);
  } catch (thrown) {
    if (thrown instanceof ProblemError) problems = thrown.problems;
  }
  expect(problems).toMatchObject([{ severity: 'error', code, path }]);
});
