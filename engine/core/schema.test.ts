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
    'The health of the champion “Ann” must be a whole number, but is the text “five”.',
  ],
  [{ health: 0 }, 'invalid-value', 'health', 'must be from 1 to 99, but is 0.'],
  [{ skill: undefined }, 'missing-field', 'skill', 'The skill of the champion “Ann” is missing.'],
  [{ name: '' }, 'invalid-value', 'name', 'The name of the champion “ann” cannot be left empty.'],
  [{ id: 'Ann' }, 'invalid-value', 'id', 'must be small letters, digits and hyphens, but is “Ann”.'],
  [
    withEffect({ type: 'fly' }),
    'invalid-value',
    'talents/0/effects/0/type',
    'cannot be “fly”. It must be gold, experience,',
  ],
  [
    withEffect({ type: 'gold' }),
    'missing-field',
    'talents/0/effects/0/amount',
    'The amount of effect 1 of the talent “Knack” of the champion “Ann” is missing.',
  ],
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

test.each<[object, string]>([
  [{ title: 7 }, 'The title must be text, but is the number 7.'],
  [{ events: 3 }, 'The list of events must be a list, but is 3.'],
  [{ rules: { movementDice: 9 } }, 'The rule “movement dice” must be from 1 to 6, but is 9.'],
  [{ rules: { supply: { ruin: -1 } } }, 'The ruin supply must be from 0 to 999, but is -1.'],
  [{ rules: { minion: { health: 0 } } }, 'The health of the minion must be from 1 to 99, but is 0.'],
  [
    { scenarios: [{ id: 'a', name: 'Dawn', map: 'road', rules: { decks: { tile: { dungeon: 1000 } } } }] },
    'The number of “dungeon” cards of the tile deck of the scenario “Dawn” must be from 0 to 999, but is 1000.',
  ],
  [
    { scenarios: [{ id: 'a', name: 'Dawn', map: 'road', party: [] }] },
    'The party of the scenario “Dawn” needs at least 1 entry, but has none.',
  ],
])('%j reads as a sentence', (fields, message) => {
  expect(checkAgainst(validate, { ...sketchEpisode(), ...fields }).problems).toMatchObject([{ message }]);
});

test('an unknown field is only a warning, and none if it starts with x-', () => {
  const { value, problems } = check({ 'he/alth': 3, 'x-note': 'Mine.' });
  expect(value).toBeDefined();
  expect(problems).toMatchObject([
    { severity: 'warning', code: 'unknown-field', path: '/champions/0/he~1alth' },
  ]);
});

test('a number in quotation marks is called text', () => {
  const { problems } = checkAgainst(validate, { ...sketchEpisode({}), format: '1' });
  expect(problems[0].message).toBe('The format must be 1, but is the text “1”.');
});

test('only a higher format number needs a newer app', () => {
  expect(
    [{ format: 2 }, { format: 1 }, { format: '2' }, null].map((data) => newerFormat(data)?.code),
  ).toEqual(['newer-format', undefined, undefined, undefined]);
});
