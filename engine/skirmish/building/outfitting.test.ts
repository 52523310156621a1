import { expect, test } from 'vitest';
import { Random } from '../../core/random';
import type { Character } from '../../generated/skirmish';
import { battlegroupProblems } from '../content/legality';
import { PART_TABLES, type PartTable, partsOf } from '../content/parts';
import { settleRules } from '../content/rules';
import { rowOf } from '../content/tables';
import { WARS } from '../testing/stage';
import { drawBattlegroup } from './drawing';
import { barOn, fittingOf, isOptional, withoutPart, withPart } from './outfitting';
import { newcomer, reviewOf, trimmed } from './reviewing';
import { groupOf, KNIGHT } from './testing/knight';

const RULES = settleRules();
const BARE: Character = { id: 'bare', name: 'Bare', race: 'human', card: '2-of-swords' };

function bar(character: Character, table: PartTable, id: string, others: Character[] = [], pointLimit = 250) {
  const fitting = fittingOf(WARS, { ...RULES, pointLimit }, groupOf(character, ...others), character);
  return barOn(fitting, table, rowOf(WARS, table, id)!);
}

test.each<[Character, PartTable, string, string | null]>([
  [BARE, 'races', 'demon', 'needs Brutality'],
  [BARE, 'tarot', '4-of-cups', 'needs Diplomacy or Conquest'],
  [BARE, 'tarot', '3-of-cups', null],
  [BARE, 'skills', 'dodge', 'needs a card of Coins'],
  [BARE, 'skills', 'stomp', 'needs a card of rank 4 or higher'],
  [KNIGHT, 'skills', 'stomp', 'needs a free skill slot'],
  [KNIGHT, 'skills', 'parry', 'cannot be taken twice'],
  [KNIGHT, 'weapons', 'dagger', 'needs 1 hand, with none free'],
  [KNIGHT, 'accessories', 'jump-shoes', null],
  [{ ...BARE, accessories: ['shield'] }, 'weapons', 'long-sword', 'needs 2 hands, with 1 free'],
  [{ ...BARE, card: '4-of-swords' }, 'enchantments', 'bright', 'needs a weapon'],
  [KNIGHT, 'enchantments', 'bright', null],
])('an option says why it is barred (%#)', (character, table, id, reason) => {
  expect(bar(character, table, id)).toBe(reason);
});

test('a high card needs its share of the limit, and may replace the character’s own', () => {
  const champion = { ...KNIGHT, card: '8-of-swords' };
  expect(bar(BARE, 'tarot', '8-of-swords', [], 249)).toBe('needs a limit of 250 points');
  expect(bar(BARE, 'tarot', '8-of-swords', [champion])).toBe(
    'needs a limit of 500 points, beside the other high cards',
  );
  expect(bar(BARE, 'tarot', '8-of-swords', [champion], 500)).toBeNull();
  expect(bar(champion, 'tarot', '9-of-swords')).toBeNull();
});

test('a piece of gear or a skill is barred exactly when taking it would be illegal', () => {
  const random = Random.seeded(1);
  const rules = { ...RULES, pointLimit: 10_000 };
  const verdicts = new Set<boolean>();
  for (let round = 0; round < 4; round++) {
    const group = drawBattlegroup(WARS, RULES, 250, random)!;
    const [whole] = group.characters;
    const spare = partsOf(whole).filter(({ table }) => table === 'skills' || table === 'accessories');
    const character = round % 2 ? whole : withoutPart(whole, random.pick(spare));
    const fitting = fittingOf(WARS, rules, group, character);
    for (const table of PART_TABLES.filter(isOptional))
      for (const row of WARS[table]) {
        const characters = [withPart(character, { table, id: row.id, nth: 0 })];
        const isLegal = battlegroupProblems(WARS, rules, { ...group, characters }, '').length === 0;
        expect(barOn(fitting, table, row) === null, `${row.id} for ${JSON.stringify(character)}`).toBe(
          isLegal,
        );
        verdicts.add(isLegal);
      }
  }
  expect(verdicts.size).toBe(2);
});

test('an enchantment goes with its weapon, and nothing empty is left behind', () => {
  const armed = { ...BARE, weapons: [{ weapon: 'blade' }, { weapon: 'dagger' }] };
  const enchanted = withPart(armed, { table: 'enchantments', id: 'bright', nth: 1 });
  const lighter = withoutPart(enchanted, { table: 'weapons', id: 'blade', nth: 0 });
  expect(lighter.weapons).toEqual([{ weapon: 'dagger', enchantment: 'bright' }]);
  expect(withoutPart(lighter, { table: 'weapons', id: 'dagger', nth: 0 })).toStrictEqual(BARE);
});

test('trimming drops only what does not fit', () => {
  const trim = (changes: Partial<Character>) =>
    trimmed(WARS, RULES, ['chivalry', 'mysticism'], { ...KNIGHT, ...changes });
  expect(trim({})).toEqual(KNIGHT);
  expect(trim({ race: 'orc' }).skills).toEqual(['power-attack', 'parry']);
  expect(trim({ card: '4-of-rods', skills: ['parry', 'heal', 'heal', 'gone'] }).skills).toEqual(['heal']);
  expect(trim({ weapons: [{ weapon: 'long-sword' }], accessories: ['shield', 'jump-shoes'] })).toMatchObject({
    weapons: [{ weapon: 'long-sword' }],
    accessories: ['jump-shoes'],
  });
  expect(trim({ race: 'demon' }).race).toBe('demon');
});

test('a review gives each character its own problems, and advice on what is of no use', () => {
  const sniper = { ...BARE, card: '2-of-coins', skills: ['snipe'] };
  const crowd = Array.from({ length: 9 }, (_, nth) => ({ ...BARE, id: `bare-${nth}` }));
  const group = groupOf(KNIGHT, sniper, ...crowd.slice(1), { ...crowd[0], race: 'demon' });
  const { characters } = reviewOf(WARS, { ...RULES, pointLimit: 500 }, group);
  expect(characters[0]).toMatchObject({ profile: { points: 52 }, problems: [], advice: [] });
  expect(characters[1].problems).toEqual([]);
  expect(characters[1].advice).toEqual([
    'Without a weapon or a spell, this character cannot attack.',
    'Snipe is no use without a ranged weapon.',
  ]);
  expect(characters[10].problems).toMatchObject([{ code: 'barred-option' }]);
});

test('a newcomer is legal, and there is none without a race to be had', () => {
  const group = groupOf(KNIGHT);
  const recruit = newcomer(WARS, RULES, group, Random.seeded(1))!;
  expect(battlegroupProblems(WARS, RULES, groupOf(KNIGHT, recruit), '')).toEqual([]);
  const races = WARS.races.filter(({ values }) => values?.includes('savagery'));
  expect(newcomer({ ...WARS, races }, RULES, group, Random.seeded(1))).toBeNull();
});
