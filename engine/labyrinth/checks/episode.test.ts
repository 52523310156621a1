import { expect, test } from 'vitest';
import { pointer } from '../../core/problems';
import { checkAgainst } from '../../core/schema';
import { describeSpoilings, type Spoiling, spoilt } from '../../core/testing/spoiling';
import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { validate } from '../../generated/labyrinth-validator';
import { draftOf, HALLS, problemsIn } from './testing/drafts';

const changed = (scenario: string, changes: Spoiling[0]): LabyrinthEpisode =>
  spoilt(draftOf(scenario), changes);

function check(title: string, scenario: string, cases: Spoiling[]): void {
  describeSpoilings(title, (changes) => problemsIn(changed(scenario, changes)), cases);
}

const S = '/scenarios/0';
const L = '/layouts/0';
const object = (id: string): string => `/objects/${HALLS.objects.findIndex((each) => each.id === id)}`;
const variant = (id: string, rules: object) => ({ id, name: id, rules });

check('an episode', 'first-steps', [
  [{}],
  [{ '/layouts': [], '/scenarios': [] }, 'error no-layout /layouts'],
  [{ '/objects/1/id': 'troll' }, 'error duplicate-id /objects/1/id'],
  [{ '/pairs/1/number': 1 }, 'warning duplicate-number /pairs/1/number'],
  [{ '/pairs/1/counterClockwise/plan': [] }, 'error plan-size /pairs/1/counterClockwise/plan'],
  [{ '/characters/0/emblem': 'no-such' }, 'warning unknown-emblem /characters/0/emblem'],
  [{ '/objects/0/art': 'art/lost.png' }, 'error bad-art /objects/0/art'],
  [{ '/scenarios': [] }, 'error over-capacity /layouts/0'],
]);

check('a reference', 'first-steps', [
  [
    {
      [`${S}/pairs/1`]: 'the-turning-halls/pair-9',
      [`${S}/teams/0/characters/0`]: 'the-turning-halls/troll',
    },
  ],
  [{ [`${S}/pairs/1`]: 'elsewhere/pair-9' }, `error unknown-reference ${S}/pairs/1`],
  [{ [`${S}/layout`]: 'maze' }, `error unknown-reference ${S}/layout`],
  [{ [`${S}/teams/0/objects/0`]: 'troll' }, `error unknown-reference ${S}/teams/0/objects/0`],
  [{ [`${S}/banned`]: ['troll', 'key', 'cat'] }, `error unknown-reference ${S}/banned/2`],
  [{ [`${S}/fixtures`]: [{ place: 1, token: 'cat' }] }, `error unknown-reference ${S}/fixtures/0/token`],
  [{ '/rules/pedestalObject': 'cat' }, 'error unknown-reference /rules/pedestalObject'],
  [{ '/objects/0/onlyFor': 'cat' }, 'error unknown-reference /objects/0/onlyFor'],
  [
    { [`${object('elemental-scroll')}/traits/1/character`]: 'cat' },
    `error unknown-reference ${object('elemental-scroll')}/traits/1/character`,
  ],
  [{ '/boxes': [{ id: 'b', name: 'B', pairs: ['pair-9'] }] }, 'error unknown-reference /boxes/0/pairs/0'],
  [{ [`${S}/variants`]: [variant('v', { box: 'b' })] }, `error unknown-box ${S}/variants/0/rules/box`],
]);

check('a layout', 'first-steps', [
  [{ [`${L}/places/1/x`]: 4 }, `error overlap ${L}/places/1`],
  [{ [`${L}/hole`]: { x: 2, y: 2 } }, `error overlap ${L}/hole`],
  [{ [`${L}/hole`]: { x: 20, y: 2 } }, `error stray-hole ${L}/hole`],
  [{ [`${L}/hole`]: { x: 10, y: 2 } }],
  [{ [`${L}/places/3/x`]: 10 }, `error rooms-apart ${L}/places/3`],
  [{ [`${L}/places/3/level`]: 2 }, `error levels-touch ${L}/places/3`, `error levels-touch ${L}/lines/0`],
  [{ [`${L}/lines/0/y`]: 11 }, `error stray-line ${L}/lines/0`],
  [{ [`${L}/lines/0/length`]: 7 }, `warning line-length ${L}/lines/0/length`],
  [{ [`${L}/lines/0`]: { x: -1, y: -1, runs: 'south', length: 10 } }, `error lines-touch ${L}/lines/1`],
  [{ [`${L}/lines`]: [] }, `error too-few-lines ${L}/lines`],
  [
    { [`${L}/places`]: [], [`${L}/lines`]: [] },
    `error no-rooms ${L}/places`,
    `error too-few-lines ${L}/lines`,
  ],
]);

check('a trait', 'first-steps', [
  [{ '/characters/0/traits': [{ type: 'rope' }] }, 'error misplaced-trait /characters/0/traits/0'],
  [
    { '/objects/0/traits': [{ type: 'fly' }, { type: 'regenerate' }] },
    'error misplaced-trait /objects/0/traits/1',
  ],
  [
    { '/characters/0/traits': [{ type: 'fly' }, { type: 'fly' }] },
    'warning repeated-trait /characters/0/traits/1',
  ],
  [
    { '/characters/0/traits': ['dwell', 'dies-in'].map((type) => ({ type, terrain: 'lava' })) },
    'error clashing-traits /characters/0/traits/1',
  ],
  ...['haste', 'charm', 'reconstruction'].flatMap((type): Spoiling[] => [
    [{ '/objects/0/traits': [{ type, amount: 2 }] }, 'error endless-trait /objects/0/once'],
    [{ '/characters/0/traits': [{ type, amount: 2 }] }, 'error misplaced-trait /characters/0/traits/0'],
  ]),
  [{ '/objects/0/once': true }, 'warning never-used /objects/0/once'],
  [{ [`${object('grail')}/neutral`]: false }, `error bad-grail ${object('grail')}/neutral`],
]);

check('a scenario', 'first-steps', [
  [{ [`${S}/rules/objects`]: 3 }, `error over-capacity ${S}/layout`],
  [
    Object.assign({}, ...[0, 1, 2].map((place) => ({ [`${L}/places/${place}/objectsOnly`]: true }))),
    `error over-capacity ${S}/layout`,
  ],
  [{ [`${S}/rules/characters`]: 3 }, `error team-too-large ${S}/teams/0/characters`],
  [{ [`${S}/teams/0/characters/0`]: 'draco' }, `error neutral-in-team ${S}/teams/0/characters`],
  [{ [`${S}/teams/0/characters/0`]: 'thief' }, `error repeated-character ${S}/teams/0/characters`],
  [{ [`${S}/teams/0/objects`]: ['rope', 'rope'] }],
  [{ [`${S}/teams/0/objects`]: ['sword', 'sword'] }, `warning over-supply ${S}/teams/0/objects`],
  [{ [`${S}/banned`]: ['rope'] }, `warning banned-in-team ${S}/teams/0/objects`],
  [
    { [`${S}/teams`]: [], [`${S}/banned`]: HALLS.characters.slice(3).map(({ id }) => id) },
    `error too-few-characters ${S}/rules/characters`,
  ],
  [
    { [`${S}/teams`]: [], [`${S}/banned`]: HALLS.objects.map(({ id }) => id) },
    `error too-few-objects ${S}/rules/objects`,
  ],
  [{ '/pairs': HALLS.pairs.slice(0, 1), [`${S}/pairs`]: [] }, 'error too-few-rooms /pairs'],
  [{ [`${S}/pairs/2`]: 'the-turning-halls/pair-3' }, `warning too-many-rooms ${S}/pairs`],
  [{ '/rules/runners': true }, 'error runners-layout /rules/runners'],
  [{ [`${S}/rules/taps`]: true }, `warning dry-taps ${S}/rules/taps`],
  [
    { '/rules': {}, [`${S}/pairs/1`]: 'the-turning-halls/pair-26' },
    `warning empty-pedestal ${S}/rules/pedestalObject`,
  ],
  [
    { '/rules/libraryScrolls': [], [`${S}/pairs/1`]: 'the-turning-halls/pair-16' },
    'warning empty-library /rules/libraryScrolls',
  ],
  [{ '/rules/pedestalObject': 'grail' }, 'error stray-grail /rules/pedestalObject'],
  [{ [`${L}/hole`]: { x: 10, y: 2 }, [`${object('grail')}/traits`]: [] }, `warning no-grail ${S}/layout`],
]);

check('another way to play a scenario', 'first-steps', [
  [
    { [`${S}/variants`]: [variant('v', { runners: true })] },
    `error runners-layout ${S}/variants/0/rules/runners`,
  ],
  [{ [`${S}/variants`]: [variant('v', {}), variant('v', {})] }, `error duplicate-id ${S}/variants/1/id`],
  [
    {
      [`${L}/places/0/capacity`]: 4,
      [`${S}/variants`]: [variant('a', { objects: 3 }), variant('b', { characters: 5 })],
    },
    `error over-capacity ${S}/layout`,
  ],
  [
    {
      [`${S}/teams`]: [],
      [`${S}/rules/characters`]: 1,
      [`${S}/banned`]: HALLS.characters.slice(1).map(({ id }) => id),
    },
    `warning no-starters ${S}/rules/characters`,
  ],
]);

const F = `${S}/fixtures`;
check('a fixture', 'dragons-in-the-mist', [
  [{ [`${F}/0/place`]: 10, '/pairs/5': { ...HALLS.pairs[0] } }, `error unknown-place ${F}/0/place`],
  [{ [`${F}/1`]: { place: 1 } }, `warning empty-fixture ${F}/1`],
  [{ [`${F}/1`]: { place: 5, pair: 'pair-25' } }, `error place-taken ${F}/1/pair`],
  [{ [`${F}/1`]: { place: 6, pair: 'pair-25', twin: 'counter-clockwise' } }, `error room-twice ${F}/1/pair`],
  [{ [`${S}/pairs/0`]: 'pair-25' }, `error room-twice ${F}/0/pair`],
  [{ [`${F}/1`]: { place: 1, pair: 'pair-7' } }],
  [{ [`${F}/0/token`]: 'troll' }, `error not-in-team ${F}/0/token`],
  [{ [`${F}/1`]: { place: 1, token: 'grail' } }, `error stray-grail ${F}/1/token`],
  [{ [`${F}/1`]: { place: 1, token: 'key', squares: ['a1'] } }, `error loose-squares ${F}/1/squares`],
  [{ [`${F}/0/squares/0`]: 'c3' }, `error unfit-square ${F}/0/squares`],
  [{ [`${F}/0/squares/0`]: 'd2' }, `error too-few-squares ${F}/0/squares`],
  [
    {
      [`${L}/places/4/capacity`]: 8,
      '/pairs/4/counterClockwise/mist': [
        'a1',
        'a2',
        'a3',
        'a4',
        'a5',
        'b1',
        'b3',
        'b5',
        'c1',
        'c2',
        'c3',
        'c4',
        'c5',
        'd3',
      ],
    },
    `warning crowded-room ${F}`,
  ],
]);

check('two levels', 'those-who-die', [
  [{ [F]: [{ place: 1, token: 'rope', fromEachTeam: true }] }, `error other-level ${F}/0/fromEachTeam`],
]);

test('a problem says what is wrong in the author’s own terms', () => {
  const draft = changed('first-steps', { [`${S}/variants`]: [variant('More', { objects: 4 })] });
  expect(problemsIn(draft).map(({ message }) => message)).toEqual([
    'The scenario “First Steps”, with the variant “More”, hides 12 tokens, but the rooms of “Four rooms” have space for 8. Raise their capacity, or make the teams smaller.',
  ]);
});

test('what is borrowed must be sound too', () => {
  const lender = { ...changed('first-steps', { '/pairs/0/clockwise/plan': [] }), id: 'lender' };
  const draft = changed('first-steps', { [`${S}/pairs/0`]: 'lender/pair-1' });
  expect(problemsIn(draft, [lender])).toMatchObject([{ code: 'plan-size', path: S }]);
  const borrower = changed('first-steps', { [`${S}/teams/0/objects/0`]: 'lender/fireball-wand' });
  expect(problemsIn(borrower, [{ ...lender, characters: [] }])).toMatchObject([
    { code: 'unusable-loan', path: S },
  ]);
});

test('no value of the right type in a layout or a scenario makes the checks throw', () => {
  const oddities = { number: [-5, 0, 0.5, 1e9], string: [''], boolean: [] };
  const spoilings = (value: unknown, path: string): [string, unknown][] => {
    if (typeof value !== 'object') return oddities[typeof value as 'number'].map((odd) => [path, odd]);
    const entries = Object.entries(value!).slice(0, Array.isArray(value) ? 1 : undefined);
    const inner = entries.flatMap(([key, each]) => spoilings(each, pointer(path, key)));
    return Array.isArray(value) ? [[path, []], ...inner] : inner;
  };
  const { layouts, scenarios, objects } = draftOf('dragons-in-the-mist');
  const all = [
    ...spoilings(layouts, '/layouts'),
    ...spoilings(scenarios, '/scenarios'),
    ...spoilings(objects, '/objects'),
  ];
  expect(all.length).toBeGreaterThan(50);
  for (const [path, value] of all)
    expect(() => problemsIn(changed('dragons-in-the-mist', { [path]: value })), path).not.toThrow();
});

test.each<[string, unknown, string]>([
  [`${L}/lines/0/runs`, 'up', 'The direction of line 1 of the layout “Four rooms” must be'],
  [
    '/pairs/0/clockwise/plan/2',
    7,
    'Line 3 of the plan of the clockwise room of the pair “The Gatehouse” must be',
  ],
  ['/objects/0/once', 'yes', 'The setting “once” of the object “Rope” must be'],
  ['/boxes/0', { id: 'b', name: 'B', pairs: 1 }, 'The list of pairs of the box “B” must be'],
  ['/rules/actionCards', [], 'The rule “action cards” needs'],
])('the schema’s problem with %s names its place', (path, value, start) => {
  const { problems } = checkAgainst(validate, changed('first-steps', { [path]: value }));
  expect(problems.map(({ message }) => message.slice(0, start.length))).toEqual([start]);
});
