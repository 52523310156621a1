import { expect, test } from 'vitest';
import type { Rulebook } from '../../core/rulebook';
import { entriesOf, passagesOf } from '../../core/testing/rulebooks';
import { EMBLEMS } from '../../generated/emblems';
import type { Rules } from '../../generated/expedition';
import { settleRules } from '../content/rules';
import { expeditionRulebook } from './rulebook';

const usual = expeditionRulebook(settleRules());

test.each<[Rules, string, boolean]>([
  [{ hazardRating: 11 }, 'test against 11', false],
  [{ movementDice: 1 }, 'Roll 1 die,', false],
  [{ portalRoll: 3 }, 'With a 3,', false],
  [{ startEnergy: 2 }, 'with 2 energy', false],
  [{ lossLimit: 2 }, '2 champions are out', false],
  [{ exploreOnce: true }, 'only one tile card', true],
  [{ stopAfterAttack: true }, 'first attack ends its turn', true],
  [{ restHealing: 3 }, 'heals 3 health', true],
  [{ minion: { rating: 5, reward: { experience: 2 } } }, 'worth 1 gold and 2 experience', true],
  [{ struck: 'stand' }, 'stands their ground', true],
  [{ roundLimit: 30 }, 'after 30 rounds', true],
  [{ supply: { portal: 1 } }, '1 portal,', true],
])('the rule %j shows as “%s”', (rules, words, isOurs) => {
  const saying = (book: Rulebook) => passagesOf(book).filter(({ text }) => text.includes(words));
  expect(saying(usual)).toEqual([]);
  expect(saying(expeditionRulebook(settleRules(rules))).map(({ ours = false }) => ours)).toEqual([isOurs]);
});

test('the decks are listed as they are made up, with the episode’s own events', () => {
  const rules = settleRules({ decks: { wilderness: { caravan: 0, 'lost-purse': 4 } } });
  const events = [{ id: 'lost-purse', effects: [{ type: 'gold' as const, amount: 3 }] }];
  const entries = entriesOf(expeditionRulebook(rules, { events }));
  expect(entries.find(({ term }) => term === 'Lost purse ×4')?.passages[0].text).toMatch(/3 gold/);
  expect(entries.filter(({ term }) => term.startsWith('Caravan'))).toEqual([]);
});

test('every emblem exists, and every passage is whole sentences', () => {
  expect(entriesOf(usual).filter(({ emblem }) => !EMBLEMS.includes(emblem!))).toEqual([]);
  expect(passagesOf(usual).filter(({ text }) => !/^[A-Z0-9].*\.$/.test(text))).toEqual([]);
});
