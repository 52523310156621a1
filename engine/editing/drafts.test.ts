import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pointer } from '../core/problems';
import { BUNDLED } from '../core/testing/bundled';
import { authoringOf, AUTHORINGS } from '../registry';
import { draftProblems } from './drafts';
import { formatEpisode } from './format';
import { mend } from './mend';
import { removeAt, setAt } from './pointers';
import { addThing, thingsIn } from './things';

const CONTEXT = { lookUp: () => undefined, artFault: () => null };
const FIXTURES = [...BUNDLED, ...AUTHORINGS.flatMap((authoring) => [authoring.blank(), authoring.starter()])];
/** By game. Checking forty rooms takes several times as long as checking three maps. */
const DAMAGES: Record<string, number> = { expedition: 200, labyrinth: 30, skirmish: 30 };
const expedition = authoringOf('expedition')!;

function pathsIn(value: unknown, path = ''): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => [
    pointer(path, key),
    ...pathsIn(each, pointer(path, key)),
  ]);
}

function reversed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(reversed);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, each]) => [key, key === 'decks' ? each : reversed(each)])
      .reverse(),
  );
}

describe.each(FIXTURES)('$title', (episode) => {
  const { guide } = authoringOf(episode.ruleset)!;

  test('needs no mending, and is saved whole, in the same bytes whatever the order of its fields', () => {
    const text = formatEpisode(guide, episode);
    expect(mend(guide, JSON.parse(text))).toEqual({ episode, mends: [] });
    expect(formatEpisode(guide, reversed(JSON.parse(text)))).toBe(text);
  });
});

test('a map is saved as a picture of itself, and unknown fields come last', () => {
  const map = { 'x-note': { a: [1] }, rows: ['S.', '.T'], walls: [['a1', 'b1']], id: 'm' };
  expect(formatEpisode(expedition.guide, { maps: [map], format: 1 }).replace(/^ +/gm, '')).toBe(
    '{\n"format": 1,\n"maps": [\n{\n"id": "m",\n"rows": [\n"S.",\n".T"\n],\n"walls": [\n["a1", "b1"]\n],\n"x-note": {\n"a": [\n1\n]\n}\n}\n]\n}\n',
  );
});

test('mending reads what was meant, keeps what is merely out of range, and tells of each change', () => {
  const wolf = {
    id: 'wolf',
    name: 7,
    tier: 'Hard',
    health: '3',
    dice: 40,
    damage: 1,
    rating: 'high',
    talents: 5,
    colur: 'red',
  };
  const { episode, mends } = mend(expedition.guide, { ...expedition.blank(), opponents: [wolf, null] });
  expect(episode.opponents).toEqual([
    {
      id: 'wolf',
      name: '7',
      tier: 'hard',
      health: 3,
      dice: 40,
      damage: 1,
      rating: 1,
      colur: 'red',
      reward: {},
    },
  ]);
  expect(mends.map(({ path }) => path.replace('/opponents/', ''))).toEqual([
    '0/name',
    '0/tier',
    '0/health',
    '0/rating',
    '0/talents',
    '0/reward',
    '1',
  ]);
  expect(mends[3].message).toContain('“high”');
});

test('a value out of range does not hide the problems of play', () => {
  const codes = draftProblems(expedition, { ...expedition.blank(), title: '' }, CONTEXT).map(
    ({ code }) => code,
  );
  expect(codes).toEqual(expect.arrayContaining(['invalid-value', 'no-entry', 'no-champions']));
});

describe.each(AUTHORINGS)('$ruleset.name', (authoring) => {
  test('a new thing of each kind fits the schema', () => {
    const episode = authoring.blank();
    for (const { key } of authoring.lists) addThing(authoring, episode, key);
    expect(authoring.ruleset.checkSchema(episode).problems).toEqual([]);
  });

  test('whatever the damage, the mended draft can be checked, saved, and opened again as it is', () => {
    const [bundled] = BUNDLED.filter(({ ruleset }) => ruleset === authoring.ruleset.id);
    // Checking lays out every scenario, and more of them would only cost time.
    const original = { ...bundled, scenarios: thingsIn(bundled, 'scenarios').slice(-3) };
    const junk = fc.constantFrom(
      undefined,
      null,
      '',
      'x',
      -1,
      1.5,
      1e9,
      true,
      [],
      [[]],
      [null],
      {},
      { type: 'x' },
    );
    const paths = pathsIn(original).filter((path) => path !== '/ruleset');
    const anywhere = fc.oneof(
      fc.constantFrom(...paths),
      fc.constantFrom(...paths.filter((path) => path.split('/').length <= 4)),
    );
    fc.assert(
      fc.property(anywhere, junk, (path, value) => {
        const data = structuredClone(original);
        if (value === undefined) removeAt(data, path);
        else setAt(data, path, value);
        const { episode } = mend(authoring.guide, data);
        const codes = draftProblems(authoring, episode, CONTEXT).map(({ code }) => code);
        expect(codes).not.toContain('missing-field');
        authoring.mentions(episode);
        expect(mend(authoring.guide, JSON.parse(formatEpisode(authoring.guide, episode)))).toEqual({
          episode,
          mends: [],
        });
      }),
      { seed: 1, numRuns: DAMAGES[authoring.ruleset.id] },
    );
  });
});
