import { describe, expect, test } from 'vitest';
import schema from '../../../schemas/skirmish.schema.json';
import { damaged, nodesOf } from '../../core/testing/damage';
import { profileOf } from '../content/profile';
import { rowOf, TABLE_NAMES } from '../content/tables';
import { WARS } from '../testing/stage';
import { abilityText, armText, demandText, ownText, rowText } from './row-text';

const ROWS = TABLE_NAMES.flatMap((table) => WARS[table].map((row) => ({ table, row })));
const SLIPS =
  /undefined|null|NaN|false|\[object| {2}| [,.]|[,.]{2}|\. [a-z]|\ba [aeiouAEIOU]|\b(\w+) \1\b|-\d/;
const isSound = (text: string): boolean => /^[A-Z\d].*\.$/.test(text) && !SLIPS.test(text);

const textOf = (id: string): string => abilityText(rowOf(WARS, 'skills', id) ?? rowOf(WARS, 'traits', id)!);
const ability = (fields) =>
  abilityText({ id: 'own', name: 'Own', triggers: ['action'], effects: [{ type: 'slay' }], ...fields });

test('every row has whole sentences', () => {
  expect(ROWS.map(({ table, row }) => rowText(WARS, table, row)).filter((text) => !isSound(text))).toEqual(
    [],
  );
});

test('the text of a row follows each of its numbers', () => {
  const untold = ROWS.flatMap(({ table, row }) => {
    const tell = (each): string => rowText(WARS, table, each) + demandText(each);
    return nodesOf(row, '')
      .filter(([path, value]) => typeof value === 'number' && !/^\/(points|rank)$/.test(path))
      .filter(([path, value]) => tell(damaged(row, path, value === 99 ? 5 : Number(value) + 1)) === tell(row))
      .map(([path]) => row.id + path);
  });
  expect(untold).toEqual([]);
});

test.each([
  [
    'look-out',
    'When an attack is about to be rolled against an ally within your Comm, that ally gets Def +2 and Armor +1 for this attack. It can be used only once on an attack.',
  ],
  [
    'counter-attack',
    'When an enemy enters your melee reach, roll a contest of Comm against that enemy. If you win, the move ends and you make a free attack with a melee weapon.',
  ],
  [
    'flame-wreath',
    'When an enemy enters a square next to you or activates next to you, that enemy takes a Fire hit (Pow 2).',
  ],
  ['inspire-bravery', 'You and each ally within your Comm are immune to Fear and Flee.'],
  [
    'power-channel',
    'When you are hit by an attack, and the hit is not Mundane, you get Armor +4 for this attack and gain 1 Mana.',
  ],
  [
    'stomp',
    'Roll a contest of Tuf against each enemy within 2 spaces. If you win, that character gets 1 Stun.',
  ],
  [
    'remedy',
    'Pick yourself or an ally within 2 spaces. That character loses your choice of all Stun, all Hex, all Poison or all Flee.',
  ],
])('%s reads as a person would write it', (id, text) => {
  expect(textOf(id)).toBe(text);
});

test('what is negated is what the ability answers', () => {
  expect(
    ['parry', 'shadow-hop', 'trip'].map(
      (id) => /(the \w+|what was declared) is negated/.exec(textOf(id))![1],
    ),
  ).toEqual(['the attack', 'the hit', 'what was declared']);
});

test('a card has a weapon’s numbers with its enchantment and its bearer’s stats', () => {
  const mage = {
    id: 'mage',
    name: 'Mage',
    race: 'orc',
    card: '4-of-rods',
    weapons: [{ weapon: 'staff', enchantment: 'frost' }],
  };
  expect(armText(profileOf(WARS, mage), 0)).toBe(
    'Att +1, Pow 3, reach 2, Cold. On a hit, the target loses 1 Endurance. On a crit, the target also gets 1 Stun.',
  );
});

test('a card leaves out the stats that it shows in a grid, and no more', () => {
  const { id, name, points, suit, rank } = WARS.tarot[0];
  const bare = { id, name, points, suit, rank, slots: 2 };
  expect([bare, { ...bare, def: 1 }].map((card) => ownText('tarot', card))).toEqual(
    Array(2).fill('It allows 2 skills.'),
  );
});

describe('the whole vocabulary of the schema', () => {
  const { definitions } = schema;
  const resolved = (node) => (node.$ref ? definitions[node.$ref.split('/').at(-1)] : node);

  /** Values that a field can take, which all differ. */
  function samples(field): unknown[] {
    const node = resolved(field);
    if (node === definitions.Effect) return [{ type: 'slay' }, { type: 'push', amount: 2 }];
    if (node.oneOf) return node.oneOf.map(simplest);
    if (node.const) return [node.const];
    if (node.enum) return node.enum;
    if (node.type === 'array') return samples(node.items).map((item) => [item]);
    if (node.type === 'object') return variants(node).flat();
    return {
      integer: [2, 1, ...(node.minimum < 0 ? [-1] : [])],
      boolean: [false, true],
      string: ['One', 'Other'],
    }[node.type];
  }

  const simplest = ({ required, properties }) =>
    Object.fromEntries(required.map((key) => [key, samples(properties[key])[0]]));

  /** For each field, the simplest such thing with each of its values. */
  const variants = (node) =>
    Object.entries(node.properties).map(([key, field]) =>
      samples(field).map((value) => ({ ...simplest(node), [key]: value })),
    );

  const nameOf = (node): string => node.properties.type.const;
  const moment = { triggers: ['hit'], about: { who: 'ally' } };

  test('each effect has words of its own, and every value of its fields reads well', () => {
    const tell = (effect): string => ability({ ...moment, effects: [effect] });
    const kinds = definitions.Effect.oneOf;
    expect(new Set(kinds.map((kind) => tell(simplest(kind)))).size).toBe(kinds.length);
    expect(
      kinds
        .flatMap(variants)
        .flat()
        .map(tell)
        .filter((text) => !isSound(text)),
    ).toEqual([]);
  });

  test('no field of an effect goes untold', () => {
    const untold = definitions.Effect.oneOf.flatMap((kind) =>
      variants(kind).flatMap((each, nth) => {
        const [key] = Object.entries(kind.properties)[nth];
        const texts = each.map((effect) => ability({ ...moment, effects: [effect] }));
        return key === 'type' || new Set(texts).size > 1 ? [] : `${nameOf(kind)}.${key}`;
      }),
    );
    // Without a weapon there is no cost to waive.
    expect(untold).toEqual(['attack.free']);
  });

  test('each trigger, with each condition, tells that condition', () => {
    const conditions = definitions.Condition.oneOf.flatMap(variants).flat();
    for (const trigger of definitions.Trigger.enum)
      for (const about of [undefined, { who: 'enemy', range: 2 }]) {
        const plain = ability({ triggers: [trigger], about });
        const texts = conditions.map((condition) =>
          ability({ triggers: [trigger], about, conditions: [condition] }),
        );
        expect([plain, ...texts].filter((text) => !isSound(text))).toEqual([]);
        expect(texts).not.toContain(plain);
      }
  });

  test('each trigger and each selector has words of its own', () => {
    const triggers = definitions.Trigger.enum.filter((trigger) => trigger !== 'passive');
    const texts = [
      ...triggers.map((trigger) => ability({ triggers: [trigger] })),
      ...samples(definitions.Selector).map((target) => ability({ target })),
    ];
    expect(new Set(texts).size).toBe(texts.length);
  });
});
