import { describe, expect, it } from 'vitest';
import schema from '../../../schemas/expedition.schema.json';
import { effectsText } from './effect-text';

const ENEMY = { side: 'enemy' };
const gold = (amount, more) => ({ type: 'gold', amount, ...more });
const experience = (amount) => ({ type: 'experience', amount });
const health = (amount) => ({ type: 'health', amount });
const minion = { type: 'spawn', kind: 'minion' };
const either = { type: 'choice', options: [{ effects: [gold(-1)] }, { effects: [health(-1)] }] };

const ON_A_CHAMPION = [
  [gold(2), 'Gain 2 gold.'],
  [gold(1, { target: 'ally', range: 1 }), 'An ally within 1 tile gains 1 gold.'],
  [experience(-1), 'Lose 1 experience.'],
  [{ type: 'energy', amount: 1, target: 'all-allies' }, 'Every ally gains 1 energy.'],
  [health(-1), 'Lose 1 health.'],
  [{ type: 'stat', stat: 'skill', amount: 1 }, 'Get +1 skill this turn.'],
  [
    { type: 'stat', stat: 'max-health', amount: 1, lasts: 'game' },
    'Get +1 maximum health for the rest of the game.',
  ],
  [
    { type: 'stat', stat: 'dice', amount: -1, lasts: 'round', target: 'foe' },
    'An enemy gets −1 movement die this turn and the next.',
  ],
  [{ type: 'test-bonus', amount: 2 }, 'Get +2 to your next test.'],
  [{ type: 'reroll-test' }, 'Reroll the lower die.'],
  [{ type: 'add-die' }, 'Roll an extra movement die.'],
  [{ type: 'add-die', value: 2 }, 'Take an extra movement die showing 2.'],
  [{ type: 'reroll-die' }, 'Reroll a movement die.'],
  [{ type: 'adjust-die', amount: 1 }, 'Turn a movement die up or down by 1.'],
  [{ type: 'adjust-die', amount: 2 }, 'Turn a movement die up or down by 2 at most.'],
  [{ type: 'ignore-hazards' }, 'Ignore hazards this turn.'],
  [{ type: 'jump-any-die' }, 'Jump perilous terrain with any die this turn.'],
  [{ type: 'extra-damage', amount: 1 }, 'Deal 1 more damage with your next blow.'],
  [{ type: 'prevent-damage', amount: 1 }, 'Prevent 1 damage from the next blow.'],
  [{ type: 'damage', amount: 1, range: 3 }, 'Deal 1 damage to an enemy within 3 tiles.'],
  [{ type: 'heal', amount: 2 }, 'Restore 2 health to an ally.'],
  [{ type: 'heal', amount: 2, target: 'self' }, 'Regain 2 health.'],
  [{ type: 'stun', target: 'other' }, 'Stun that enemy.'],
  [{ type: 'lose-turn' }, 'Miss your next turn.'],
  [{ type: 'push', distance: 2 }, 'Push an enemy back 2 tiles.'],
  [{ type: 'push', distance: 2, target: 'all-foes', range: 3 }, 'Push every enemy within 3 tiles back by 2.'],
  [{ type: 'swap' }, 'Change places with an ally.'],
  [{ type: 'teleport', to: 'any', range: 2 }, 'Teleport to a free space within 2 tiles.'],
  [{ type: 'teleport', to: 'ally' }, 'Teleport next to an ally.'],
  [{ type: 'teleport', to: 'foe', range: 4 }, 'Teleport up to 4 tiles to stand next to an enemy.'],
  [{ type: 'teleport', to: 'portal' }, 'Teleport to a portal.'],
  [{ type: 'send-home' }, 'Go back to the outpost.'],
  [{ type: 'send-home', target: 'foe' }, 'Send an enemy back to its spawn tile.'],
  [{ type: 'place-token', token: 'hazard' }, 'Place a hazard on your tile.'],
  [{ type: 'place-token', token: 'portal', range: 2 }, 'Place a portal within 2 tiles.'],
  [{ type: 'remove-token' }, 'Remove the token from your tile.'],
  [{ type: 'remove-token', token: 'hazard', range: 2 }, 'Remove a hazard within 2 tiles.'],
  [{ type: 'draw-again' }, 'Draw another card instead.'],
  [{ type: 'draw', deck: 'tile' }, 'Draw a tile card.'],
  [{ type: 'draw', deck: 'dungeon-challenge' }, 'Draw a dungeon challenge.'],
  [{ type: 'spawn' }, 'Draw a spawn card.'],
  [minion, 'Spawn a minion nearby.'],
  [{ type: 'spawn', kind: 'easy' }, 'Spawn an easy opponent (a minion if none is left).'],
  [{ type: 'shop' }, 'You may shop.'],
  [
    { type: 'test', rating: 8, success: [gold(1)], failure: [health(-1)] },
    'Take a test against 8 (pass: gain 1 gold; fail: lose 1 health).',
  ],
  [either, 'Either lose 1 gold, or lose 1 health.'],
  [{ type: 'manual', text: 'Sing a verse.' }, 'Sing a verse.'],
];

describe('one effect', () => {
  it('has an example here for every type in the schema', () => {
    const types = schema.definitions.Effect.oneOf.map(({ properties }) => properties.type.const);
    expect(new Set(ON_A_CHAMPION.map(([{ type }]) => type))).toEqual(new Set(types));
  });

  it.each(ON_A_CHAMPION)('%j reads “%s”', (effect, text) => {
    expect(effectsText([effect])).toBe(text);
  });

  it.each([
    [{ type: 'heal', amount: 1 }, 'Restore 1 health to another enemy.'],
    [gold(-2, { target: 'other' }), 'That champion loses 2 gold.'],
    [{ type: 'send-home' }, 'Go back to its spawn tile.'],
    [{ type: 'send-home', target: 'foe' }, 'Send a champion back to the outpost.'],
    [{ type: 'test-bonus', amount: -1 }, 'The next test against it gets −1.'],
    [
      { type: 'test', rating: 7, failure: [{ type: 'lose-turn' }] },
      'That champion takes a test against 7 (fail: miss your next turn).',
    ],
  ])('%j on an enemy’s card reads “%s”', (effect, text) => {
    expect(effectsText([effect], ENEMY)).toBe(text);
  });
});

describe('a list of effects', () => {
  it.each([
    [[], 'Nothing happens.'],
    [[health(1), gold(2), experience(1)], 'Gain 1 health, 2 gold and 1 experience.'],
    [[health(-1), gold(1)], 'Lose 1 health and gain 1 gold.'],
    [[gold(2), experience(1), { type: 'stun' }], 'Gain 2 gold and 1 experience, then stun an enemy.'],
    [[gold(1), gold(1, { target: 'all-allies' })], 'You and every ally gain 1 gold.'],
    [[gold(2), gold(1, { target: 'all-allies' })], 'Gain 2 gold, then every ally gains 1 gold.'],
    [[minion, minion], 'Spawn 2 minions nearby.'],
    [[experience(1), either], 'Gain 1 experience, then either lose 1 gold, or lose 1 health.'],
    [[either, experience(1)], 'Either lose 1 gold, or lose 1 health; then gain 1 experience.'],
  ])('%j reads “%s”', (effects, text) => {
    expect(effectsText(effects)).toBe(text);
  });
});
