import { expect, test } from 'vitest';
import { EMBLEMS } from '../../../engine/generated/emblems';
import { emblemsLike, searchEmblems, SUGGESTIONS } from './emblem-search';

test('every suggestion exists', () => {
  expect(
    Object.values(SUGGESTIONS)
      .flat()
      .filter((name) => !EMBLEMS.includes(name)),
  ).toEqual([]);
});

test('words match in any order and case, and whole words come first', () => {
  expect(searchEmblems(' Head WOLF')[0]).toBe('wolf-head');
  const bats = searchEmblems('bat');
  expect(bats[0]).toBe('bat');
  expect(bats.indexOf('evil-bat')).toBeLessThan(bats.indexOf('battle-axe'));
});

test.each([
  ['armour', 'leather-armor'],
  ['mage', 'wizard-face'],
  ['dragons', 'dragon-head'],
])('%s finds %s', (word, emblem) => {
  expect(searchEmblems(word)).toContain(emblem);
});

test.each(['', '(', '狼', 'qqq'])('“%s” finds nothing', (query) => {
  expect(searchEmblems(query)).toEqual([]);
});

test('a name suggests emblems for each of its words', () => {
  expect(emblemsLike('The Wolf of the Castle', 8)).toEqual(expect.arrayContaining(['wolf-head', 'castle']));
  expect(emblemsLike('The', 8)).toEqual([]);
});
