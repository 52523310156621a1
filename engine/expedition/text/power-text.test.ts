import { describe, expect, it } from 'vitest';
import schema from '../../../schemas/expedition.schema.json';
import { toPower } from '../content/unit-cards';
import { powerText } from './power-text';

const STUN = [{ type: 'stun' }];
const textOf = (fields, side = 'champion') =>
  powerText(toPower({ id: 'x', name: 'X', price: 1, effects: STUN, ...fields }, 'item'), side);
const openingOf = (fields, side) => textOf(fields, side).split(':')[0];

const TRIGGERS = [
  ['always', 'Always', 'Always'],
  ['movement-roll', 'After your movement roll', 'After its movement roll'],
  ['before-step', 'Before a step', 'Before a step'],
  ['test', 'In any test', 'In any test against it'],
  ['attacking', 'When you attack', 'When it attacks'],
  ['attacked', 'When a blow is about to hit you', 'When a blow is about to hit it'],
  ['hit', 'After you hit', 'After it hits'],
  ['draw', 'When you draw a card', 'When it draws a card'],
  ['explore', 'When you explore', 'When it explores'],
  ['spawn', 'When an enemy appears', 'When it appears'],
  ['defeating', 'When you defeat an enemy', 'When it defeats a champion'],
  ['defeat', 'When you fall to 0 health', 'When it falls to 0 health'],
];

const CONDITIONS = [
  ['test', { type: 'test', kind: 'attack' }, 'In an attack test'],
  ['always', { type: 'test', kind: 'challenge' }, 'In a challenge'],
  ['explore', { type: 'token', token: 'dungeon' }, 'When you explore a dungeon'],
  ['explore', { type: 'token', token: 'none' }, 'When you explore, on a tile without a token'],
  ['before-step', { type: 'token', token: 'portal' }, 'Before a step, on a portal'],
  ['always', { type: 'token', token: 'ruin' }, 'In a ruin'],
  ['attacking', { type: 'enemy', kind: 'hard' }, 'When you attack, against a hard opponent'],
  ['spawn', { type: 'enemy', kind: 'opponent' }, 'When an opponent appears'],
  ['defeating', { type: 'enemy', kind: 'minion' }, 'When you defeat a minion'],
  ['always', { type: 'distance', to: 'ally', atMost: 1 }, 'With an ally within 1 tile'],
  ['always', { type: 'distance', to: 'foe', atLeast: 4 }, 'With no enemy within 3 tiles'],
  [
    'always',
    { type: 'distance', to: 'target', atLeast: 2, atMost: 5 },
    'With the nearest target tile 2 to 5 tiles away',
  ],
  ['always', { type: 'health', atMost: 2 }, 'At 2 health or less'],
  ['always', { type: 'health', atLeast: 1, atMost: 1 }, 'At exactly 1 health'],
  ['hit', { type: 'health', of: 'other', atLeast: 2 }, 'After you hit, if that enemy has 2 health or more'],
  ['draw', { type: 'card', card: 'final-demand' }, 'When you draw “Final demand”'],
  ['draw', { type: 'card', deck: 'challenge' }, 'When you draw a card from a challenge deck'],
  [
    'draw',
    { type: 'card', deck: 'dungeon', card: 'hoard' },
    'When you draw “Hoard” from the dungeon event deck',
  ],
  ['explore', { type: 'once', per: 'game' }, 'The first time only, when you explore'],
];

describe('a power’s text', () => {
  it('has an example here for every trigger and condition in the schema', () => {
    const { Trigger, Condition } = schema.definitions;
    expect(new Set(TRIGGERS.map(([trigger]) => trigger))).toEqual(new Set(Trigger.enum));
    expect(new Set(CONDITIONS.map(([, { type }]) => type))).toEqual(
      new Set(Condition.oneOf.map(({ properties }) => properties.type.const)),
    );
  });

  it.each(TRIGGERS)('opens with the trigger %s', (trigger, champion, enemy) => {
    expect([openingOf({ trigger }), openingOf({ trigger }, 'enemy')]).toEqual([champion, enemy]);
  });

  it.each(CONDITIONS)('under %s says %j as “%s”', (trigger, condition, opening) => {
    expect(openingOf({ trigger, conditions: [condition] })).toBe(opening);
  });

  it('puts the limit first and the price last, and leaves out no condition', () => {
    const conditions = [
      { type: 'health', atMost: 1 },
      { type: 'test', kind: 'hazard' },
      { type: 'once', per: 'turn' },
    ];
    expect(textOf({ trigger: 'test', conditions, cost: { energy: 2, gold: 1 } })).toBe(
      'Once a turn, in a hazard test, at 1 health or less, pay 2 energy and 1 gold: stun an enemy.',
    );
  });

  it('says that an item is used up, and that a free power may be declined', () => {
    expect(openingOf({ trigger: 'hit', usedUp: true })).toBe('After you hit, use this up');
    expect(openingOf({ trigger: 'hit', optional: true })).toBe('After you hit, if you wish');
    expect(openingOf({ trigger: 'hit', optional: true }, 'enemy')).toBe('After it hits');
  });

  const bonus = { type: 'test-bonus', amount: 2 };
  const prevent = { type: 'prevent-damage', amount: 1 };
  it.each([
    ['test', [bonus], 'In any test: +2 to your total.'],
    ['attacking', [bonus], 'When you attack: get +2 to your next test.'],
    [
      'always',
      [{ type: 'extra-damage', amount: 1 }, bonus],
      'Always: deal 1 more damage and +2 to every test.',
    ],
    ['always', [{ type: 'stat', stat: 'skill', amount: 1, lasts: 'turn' }], 'Always: +1 skill.'],
    ['always', [prevent], 'Always: prevent 1 damage from each blow.'],
    ['attacked', [prevent], 'When a blow is about to hit you: prevent 1 damage.'],
    [
      'attacked',
      [{ type: 'test', rating: 8, success: [prevent] }],
      'When a blow is about to hit you: take a test against 8 (pass: prevent 1 damage).',
    ],
  ])('fits the effects to the moment %s: %j', (trigger, effects, text) => {
    expect(textOf({ trigger, effects })).toBe(text);
  });

  it('says whose total an enemy changes', () => {
    const power = {
      trigger: 'always',
      conditions: [{ type: 'test', kind: 'defence' }],
      effects: [{ ...bonus, amount: -2 }],
    };
    expect(textOf(power, 'enemy')).toBe('In a defence test against it: −2 to the champion’s total.');
  });
});

it('a condition calls the author’s own card by its name', () => {
  const conditions = [{ type: 'card', card: 'event-2' }];
  const home = { id: 'tale', events: [{ id: 'event-2', name: 'Буря', effects: [] }] };
  const power = toPower({ id: 'x', name: 'X', trigger: 'draw', conditions, effects: STUN }, 'talent', home);
  expect(powerText(power, 'champion')).toMatch(/^When you draw “Буря”:/);
});
