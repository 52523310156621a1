import { expect, test } from 'vitest';
import { sketchEpisode } from '../expedition/testing/episodes';
import { validate } from '../generated/expedition-validator';
import { checkAgainst, newerFormat } from './schema';

const check = (ann: object) => checkAgainst(validate, sketchEpisode({ ann }));
const withEffect = (effect: unknown) => ({
  talents: [{ id: 'knack', name: 'Knack', trigger: 'hit', effects: [effect] }],
});

test.each<[object, string, string, string]>([
  [
    { health: 'five' },
    'wrong-type',
    'health',
    'champions › “Ann” › health must be a whole number, but is “five”.',
  ],
  [{ health: 0 }, 'invalid-value', 'health', 'must be from 1 to 99, but is 0.'],
  [{ skill: undefined }, 'missing-field', 'skill', 'champions › “Ann” needs the field “skill”.'],
  [{ name: '' }, 'invalid-value', 'name', 'champions › “ann” › name must have some text, but is empty.'],
  [{ id: 'Ann' }, 'invalid-value', 'id', 'must fit its form (Small letters, digits and hyphens)'],
  [withEffect({ type: 'fly' }), 'invalid-value', 'talents/0/effects/0/type', 'or manual. It is “fly”.'],
  [withEffect({ type: 'gold' }), 'missing-field', 'talents/0/effects/0/amount', 'effects › no. 1 needs'],
  [
    withEffect({ type: 'stun', target: 'me' }),
    'invalid-value',
    'talents/0/effects/0/target',
    'must be self, other,',
  ],
  [withEffect('gold'), 'wrong-type', 'talents/0/effects/0', 'must be a group of fields'],
])('%j is one %s', (ann, code, path, words) => {
  expect(check(ann)).toEqual({
    problems: [
      { severity: 'error', code, path: `/champions/0/${path}`, message: expect.stringContaining(words) },
    ],
  });
});

test('an unknown field is only a warning, and none if it starts with x-', () => {
  const { value, problems } = check({ 'he/alth': 3, 'x-note': 'Mine.' });
  expect(value).toBeDefined();
  expect(problems).toMatchObject([
    { severity: 'warning', code: 'unknown-field', path: '/champions/0/he~1alth' },
  ]);
});

test('only a higher format number needs a newer app', () => {
  expect(
    [{ format: 2 }, { format: 1 }, { format: '2' }, null].map((data) => newerFormat(data)?.code),
  ).toEqual(['newer-format', undefined, undefined, undefined]);
});
