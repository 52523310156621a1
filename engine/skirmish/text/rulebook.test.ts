import { expect, test } from 'vitest';
import { entriesOf, passagesOf } from '../../core/testing/rulebooks';
import type { Rules } from '../../generated/skirmish';
import { settleRules, STATED_RULES } from '../content/rules';
import { TABLE_NAMES } from '../content/tables';
import { WARS } from '../testing/stage';
import { skirmishRulebook } from './rulebook';

const usual = settleRules();
const NUMBERS = Object.keys(usual).filter((rule) => typeof usual[rule] === 'number') as (keyof Rules)[];

/** The passages that give a rule's number. */
const passagesWith = (rule: keyof Rules) =>
  passagesOf(skirmishRulebook(settleRules({ [rule]: 77 }))).filter(({ text }) => /\b77/.test(text));

test('the rulebook gives every number of the rules as it has been edited', () => {
  expect(NUMBERS.length).toBeGreaterThan(40);
  expect(NUMBERS.filter((rule) => passagesWith(rule).length === 0)).toEqual([]);
});

test('a number that the supplement does not state is always marked as ours', () => {
  const reconstructed = NUMBERS.filter((rule) => !STATED_RULES.includes(rule));
  expect(reconstructed.filter((rule) => passagesWith(rule).some(({ ours }) => !ours))).toEqual([]);
});

test('its first chapter and its credit say that the core rules are our reconstruction', () => {
  const book = skirmishRulebook(usual);
  const first = passagesOf({ ...book, chapters: book.chapters.slice(0, 1) });
  expect(
    first.filter(({ text }) => text.includes('the core rules here are our reconstruction')),
  ).toMatchObject([{ ours: true }]);
  expect(book.credit).toMatch(/Collision.*reconstruct/);
});

test('it lists every row of an episode, with its rulings and reconstructed numbers marked', () => {
  const skill = {
    ...WARS.skills[0],
    name: 'Own',
    points: 17,
    ruling: 'It works.',
    reconstructed: ['points', 'minRank'],
  };
  const episode = { ...WARS, skills: [skill, ...WARS.skills.slice(1)] };
  const entries = entriesOf(skirmishRulebook(usual, episode));
  const terms = new Set(entries.map(({ term }) => term));
  expect(TABLE_NAMES.flatMap((table) => episode[table]).filter(({ name }) => !terms.has(name))).toEqual([]);
  const { passages } = entries.find(({ term }) => term === 'Own')!;
  expect(passages[0].text).toMatch(/^17 points/);
  expect(passages.filter(({ ours }) => ours).map(({ text }) => text)).toEqual([
    'It works.',
    'Reconstructed: price and lowest rank.',
  ]);
});
