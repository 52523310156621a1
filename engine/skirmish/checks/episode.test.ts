import { expect, test } from 'vitest';
import { ProblemError } from '../../core/problems';
import { damaged, nodesOf } from '../../core/testing/damage';
import { playThrough } from '../../core/testing/generic-suite';
import { spoilt } from '../../core/testing/spoiling';
import type { SkirmishEpisode } from '../../generated/skirmish';
import { skirmish } from '../ruleset';
import { check, draft, problemsAfter, problemsIn } from './testing/drafts';
import { wildEpisode } from './testing/wild';

const S = '/scenarios/0';
const G = '/battlegroups/0';
const ANN = `${G}/characters/0`;
const SOUND = draft();

check('an episode', [
  [{}],
  [{ '/scenarios': [] }],
  [{ '/maps': [], '/scenarios': [] }, 'error no-map /maps'],
  [{ '/scenarios': [], '/maps/0/strongholds': [] }, 'error no-stronghold /maps/0/strongholds'],
  [{ '/maps/1': SOUND.maps[0] }, 'error duplicate-id /maps/1/id'],
  [{ '/scenarios/1': SOUND.scenarios![0] }, 'error duplicate-id /scenarios/1/id'],
  [{ '/battlegroups/1/id': 'owls' }, 'error duplicate-id /battlegroups/1/id'],
  [{ '/armours': Array(5000).fill({}) }, 'error limit '],
  [{ '/races/0/art': 'art/lost.png' }, 'error bad-art /races/0/art'],
  [{ [`${ANN}/emblem`]: 'no-such' }, `warning unknown-emblem ${ANN}/emblem`],
  [{ '/tarot': [], '/battlegroups': [] }, 'error empty-table /tarot', 'error no-battlegroup /battlegroups'],
]);

check('a scenario', [
  [{ [`${S}/map`]: 'moor' }, `error unknown-reference ${S}/map`],
  [{ [`${S}/rules/red`]: 'crows' }, `error unknown-reference ${S}/rules/red`],
  [{ '/rules/blue': 'crows' }, 'error unknown-reference /rules/blue'],
  [{ [`${S}/rules/pointLimit`]: 40 }, 'error no-battlegroup /battlegroups'],
  [
    { [`${S}/rules/red`]: 'owls', [`${G}/characters`]: [] },
    `warning no-characters ${G}/characters`,
    `error illegal-battlegroup ${S}/rules/red`,
  ],
  [{ [`${G}/characters`]: [SOUND.battlegroups[0].characters[1]] }, `warning uneven-sides ${S}/rules/blue`],
  [{ [`${S}/placeTerrain`]: true }],
  [
    { [`${S}/placeTerrain`]: true, '/maps/0/open': true, '/maps/0/rows/1': '#.cc###oooo##!!.#' },
    `warning nothing-to-place ${S}/placeTerrain`,
  ],
]);

check('the rules', [
  [{ '/rules/maxEndurance': 2, '/rules/mineCost': 2 }, 'warning rules-clash /rules/maxEndurance'],
  [{ [`${S}/rules/minors`]: ['control', 'control'] }, `warning rules-clash ${S}/rules/minors`],
  [{ [`${S}/rules/majorScore`]: 0 }, `warning rules-clash ${S}/rules/majorScore`],
  [{ '/rules/fumbleRoll': 9, [`${S}/rules/critRoll`]: 9 }, `warning rules-clash ${S}/rules/critRoll`],
  [{ '/rules/sharpRoll': 11 }, 'warning rules-clash /rules/sharpRoll'],
]);

check('a battlegroup', [
  [{ [`${ANN}/race`]: 'troll' }, `error unknown-reference ${ANN}/race`],
  [{ [`${ANN}/id`]: 'bob' }, `error duplicate-id ${G}/characters/1/id`],
  [{ [`${ANN}/name`]: 'Bob' }, `warning duplicate-name ${G}/characters/1/name`],
  [{ [`${G}/pointLimit`]: 40 }, `warning over-the-limit ${G}/characters`],
  [{ [`${G}/values`]: ['liberty'] }, `warning wrong-values ${G}/values`],
  [{ [`${G}/values`]: ['liberty'], [`${S}/rules/values`]: 1 }],
  [
    {
      '/skills/0/effects/0': { type: 'attack', weapon: 'ranged' },
      '/battlegroups/1/characters/0/skills': [],
    },
    `warning idle-skill ${ANN}/skills/0`,
  ],
]);

check('a table of options', [
  [{ '/weapons/1': SOUND.weapons[0] }, 'error duplicate-id /weapons/1/id'],
  [{ '/skills/1': { ...SOUND.skills[0], id: 'wings' } }, 'error duplicate-id /traits/0/id'],
  [{ '/weapons/0/traits': ['fins'] }, 'error unknown-reference /weapons/0/traits/0'],
  [{ '/races/0/traits': [] }, 'warning unused-trait /traits/0'],
  [{ '/tarot/1': { ...SOUND.tarot[0], id: 'deuce' } }, 'warning duplicate-card /tarot/1/rank'],
  [
    { '/accessories/0': { id: 'organ', name: 'Organ', points: 1, hands: 3 } },
    'warning out-of-reach /accessories/0/hands',
  ],
  [{ '/skills/0/endurance': 9, '/rules/maxEndurance': 8 }, 'warning out-of-reach /skills/0/endurance'],
  [
    { '/skills/1': { ...SOUND.skills[0], id: 'feat', suit: 'rods' } },
    'warning out-of-reach /skills/1/minRank',
  ],
]);

test('a scenario says what is illegal about its battlegroup', () => {
  expect(problemsAfter({ [`${S}/rules`]: { red: 'owls', blue: 'owls', pointLimit: 40 } })[0].message).toBe(
    'The scenario “Raid” gives Red a battlegroup that is not legal in it. “Owls” costs 47 points, and the limit is 40.',
  );
});

test.each<[string, Record<string, unknown>, object, string]>([
  ['a misread map in a save', { '/maps/0/rows/0': '?' }, {}, 'map-symbol /setup/scenario'],
  ['a broken table in a save', { '/races/0/traits/0': 'fins' }, {}, 'unknown-reference /setup/episode'],
  [
    'an objective that the map lacks',
    { '/maps/0/nodes': [] },
    { rules: { minors: ['mining'] } },
    'no-node /setup/scenario',
  ],
  [
    'the players’ own map',
    {},
    { choices: { map: { ...SOUND.maps[0], strongholds: ['a1'] } } },
    'not-a-room /setup/choices/map/strongholds/0',
  ],
  [
    'a map that is too large',
    {},
    { choices: { map: { ...SOUND.maps[0], rows: Array(200).fill('.') } } },
    'limit /setup/choices/map/rows',
  ],
])('a set-up is refused for %s', (_, changes, fields, expected) => {
  const setup = { episode: 'draft', scenario: 'raid', mode: 'battle', seed: 0, ...fields };
  let refusal: unknown;
  try {
    skirmish.createGame(setup, () => spoilt(draft(), changes));
  } catch (thrown) {
    refusal = thrown;
  }
  expect(refusal).toBeInstanceOf(ProblemError);
  const [{ code, path }] = (refusal as ProblemError).problems;
  expect(`${code} ${path}`).toBe(expected);
});

test('no blank or negative value, as a draft in the editor may have, makes the checks throw', () => {
  const whole = spoilt(draft(), {
    [`${S}/rules`]: { objective: 'breakthrough', minors: ['mining'], zoneDepth: 2, climb: 1, red: 'owls' },
    '/maps/0/zones': { first: ['b2'], second: ['p2'] },
  });
  const enums = /objective$|minors\/|triggers\/|type$|suit$/;
  for (const [path, value] of nodesOf(whole, '').filter(([path]) => !enums.test(path))) {
    const blank = Array.isArray(value) ? [] : { string: '', number: -1 }[typeof value as 'string'];
    if (blank !== undefined)
      expect(() => problemsIn(damaged(whole, path, blank) as SkirmishEpisode), path).not.toThrow();
  }
});

test('any episode that fits the schema and has no error plays to its end', () => {
  const episodes = Array.from({ length: 20 }, (_, seed) => wildEpisode(seed));
  expect(episodes.flatMap((episode) => skirmish.checkSchema(episode).problems)).toEqual([]);
  const playable = episodes.filter((each) =>
    problemsIn(each).every(({ severity }) => severity === 'warning'),
  );
  expect(playable.length).toBeGreaterThan(8);
  playable.forEach((episode, seed) => {
    const game = skirmish.createGame(
      { episode: 'wild', scenario: 'wild', mode: 'battle', seed },
      () => episode,
    );
    playThrough(game, { seed, oneIn: 50, botsOneIn: 50 });
  });
});
