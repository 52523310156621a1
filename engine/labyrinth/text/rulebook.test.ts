import { expect, test } from 'vitest';
import type { Passage, Rulebook } from '../../core/rulebook';
import { bundledLookUp } from '../../core/testing/bundled';
import { entriesOf, passagesOf } from '../../core/testing/rulebooks';
import { EMBLEMS } from '../../generated/emblems';
import type { Rules } from '../../generated/labyrinth';
import { draftOf, HALLS } from '../checks/testing/drafts';
import { settleRules } from '../content/rules';
import { gather } from '../set-up';
import { labyrinthRulebook } from './rulebook';
import { specialRules, victoryConditions } from './scenario-text';
import { cardText } from './trait-text';

const termsOf = (book: Rulebook): string[] => entriesOf(book).map(({ term }) => term);
const textOf = (points: Passage[][]): string =>
  points
    .flat()
    .map(({ text }) => text)
    .join(' ');
const tableOf = (scenario: string, rules = {}) =>
  gather({ episode: HALLS.id, scenario, mode: 'free-choice', seed: 0, rules }, bundledLookUp);

test.each<[Rules, string, boolean]>([
  [{ target: 9 }, 'The target is 9 VP.', false],
  [{ characters: 1, objects: 2 }, '1 character and 2 objects', false],
  [{ startingCharacters: 2 }, 'Put 2 characters', false],
  [{ actionCards: [4, 3] }, 'first card must be the 3', false],
  [{ combatCards: [1, 7] }, 'With no card left', true],
  [{ jumpCards: 1 }, '1 jump card.', false],
  [{ allies: false }, 'two colours only', false],
  [{ neutralCard: 2 }, 'a card of 2', false],
  [
    { quietRounds: 5, roundLimit: 20 },
    '5 rounds in a row with no reveal, death or score, or after round 20',
    true,
  ],
])('the rule %j shows as “%s”', (rules, words, isOurs) => {
  const saying = (book: Rulebook) => passagesOf(book).filter(({ text }) => text.includes(words));
  expect(saying(labyrinthRulebook(settleRules()))).toEqual([]);
  expect(saying(labyrinthRulebook(settleRules(rules))).map(({ ours = false }) => ours)).toEqual([isOurs]);
});

test('the cards whose numbers or traits are not the published game’s are marked as ours', () => {
  const { chapters, ...book } = labyrinthRulebook(settleRules(), HALLS);
  const cards = chapters.filter(({ id }) => id === 'characters' || id === 'objects');
  const marked = entriesOf({ ...book, chapters: cards }).filter(({ passages }) =>
    passages.some(({ ours }) => ours),
  );
  expect(marked.map(({ term }) => term)).toEqual([
    'Golem',
    'Weapon Master',
    'Barbarian',
    'Prophet',
    'Water Elemental',
    'Key',
  ]);
});

test('an episode’s rules list its cards, and only the traits and special rules that it uses', () => {
  const draft = { ...draftOf(), characters: HALLS.characters.slice(0, 1) };
  const terms = termsOf(labyrinthRulebook(settleRules({ taps: true }), draft));
  expect(terms).toEqual(expect.arrayContaining(['Cleric', 'Heal', 'Rope', 'Taps']));
  for (const unused of ['Troll', 'Regenerate', 'The Grail', 'Flooding and draining', 'A neutral character'])
    expect(terms).not.toContain(unused);
  expect(termsOf(labyrinthRulebook(settleRules(), HALLS)).slice(-5)).toEqual([
    'Runners and Blockers',
    'Taps',
    'Flooding and draining',
    'The Grail',
    'A neutral character',
  ]);
});

test('on paper every emblem exists, every passage is whole sentences, and every chapter referred to is there', () => {
  const book = labyrinthRulebook(settleRules(), HALLS, 'paper');
  const texts = passagesOf(book).map(({ text }) => text);
  expect(entriesOf(book).filter(({ emblem }) => !EMBLEMS.includes(emblem!))).toEqual([]);
  expect(texts.filter((text) => !/^[A-Z0-9].*\.$/.test(text))).toEqual([]);
  const referred = texts.flatMap((text) => [...text.matchAll(/“(.*?)”/g)].map(([, title]) => title));
  expect(book.chapters.map(({ title }) => title)).toEqual(expect.arrayContaining(referred));
});

test.each([
  [
    'first-steps',
    'A team has 4 characters and 2 objects. Each line starts with 2 characters.',
    'Play to 3 VP.',
  ],
  ['those-who-die', 'Every pair of rooms is split', 'A Runner scores only by escapes.'],
  ['taps-3', 'floods one square', 'Play to 5 VP.'],
  ['dragons-in-the-mist', 'Each team’s Red Dragon is hidden in place 5.', 'Play to 7 VP.'],
  [
    'grail',
    'Nobody may choose Courtesan or Treasure. Only objects may be hidden in places 4, 5, 8 and 9.',
    'without the Grail scores nothing',
  ],
  [
    'last-of-the-dragons',
    'Elemental Scroll (neutral) is hidden in each of places 3, 5, 13 and 15.',
    'with a neutral character is yours',
  ],
  ['communicating-vessels', 'flooded, normal or drained', 'Play to 4 VP.'],
])('the scenario %s is worded from its data', (scenario, special, victory) => {
  expect(textOf(specialRules(tableOf(scenario)))).toContain(special);
  expect(textOf(victoryConditions(tableOf(scenario)))).toContain(victory);
});

test('a plain game has no special rules until a variant gives it one', () => {
  expect(specialRules(tableOf('two-players'))).toEqual([]);
  expect(textOf(specialRules(tableOf('two-players', { libraryScrolls: ['elemental-scroll'] })))).toBe(
    'Libraries draw from Elemental Scroll.',
  );
});

test('an object’s card says who can use it, and how often', () => {
  const wand = HALLS.objects.find(({ id }) => id === 'fireball-wand')!;
  expect(cardText(wand, 'object', () => 'Wizard').at(-1)).toBe('Magic. Wizard only. One use.');
});
