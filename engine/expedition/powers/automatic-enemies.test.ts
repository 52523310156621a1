import { describe, expect, test } from 'vitest';
import type { Effect } from '../../generated/expedition';
import { gifted } from '../testing/episodes';
import { powersUsed, wolfRolls } from '../testing/scenes';

describe('an automatic enemy', () => {
  const rolling = (effect: Effect, placing?: string) =>
    wolfRolls({ wolf: gifted('movement-roll', effect) }, placing);

  test('aims at the nearest, and then the weakest', () => {
    const hurt = (placing: string) =>
      rolling({ type: 'damage', amount: 1 }, placing).play('1').eventsOf('change')[0].unit;
    expect(hurt('move bob k1, set ann health 2')).toBe('bob');
    expect(hurt('move bob k1, move cat e1, set cat health 4')).toBe('cat');
  });

  test('picks the tile nearest a champion, and then nearest a target', () => {
    const game = wolfRolls({
      rows: ['S.......T', '.........'],
      wolf: gifted('movement-roll', { type: 'teleport', to: 'any' }),
    });
    expect(game.play('6').eventsOf('moved')[0]).toMatchObject({ by: 'teleport', to: 'e1' });
  });

  test('rerolls its lowest die', () => {
    const game = wolfRolls({ wolf: { dice: 2, ...gifted('movement-roll', { type: 'reroll-die' }) } });
    expect(game.play('5, 2').view.dice).toEqual([5]);
  });

  test('turns a die only for a better step', () => {
    const adjust: Effect = { type: 'adjust-die', amount: 1 };
    expect(rolling(adjust).play('3').eventsOf('adjust')).toMatchObject([{ from: 3, to: 4 }]);
    expect(rolling(adjust).play('4').eventsOf('adjust')).toEqual([]);
  });

  test('turns a die for its next target, after an attack', () => {
    const wolf = { dice: 2, ...gifted('before-step', { type: 'adjust-die', amount: 1 }) };
    const game = wolfRolls({ wolf }, 'move bob b1').play('4, 1');
    expect(game.eventsOf('attack').map(({ target }) => target)).toEqual(['ann', 'bob']);
  });

  test('takes the first option that does something', () => {
    const options = [
      { effects: [{ type: 'health', amount: 1 } as const] },
      { effects: [{ type: 'stun' } as const] },
    ];
    expect(rolling({ type: 'choice', options }).play('1').eventsOf('choice')).toMatchObject([{ option: 2 }]);
  });

  test('leaves all such choices to its player in versus', () => {
    const game = wolfRolls(
      { mode: 'versus', wolf: gifted('movement-roll', { type: 'stun' }) },
      'move bob a1',
    ).play('1');
    expect([game.actor, game.options, powersUsed(game)]).toEqual([
      'opponents',
      ['target ann', 'target bob'],
      ['knack'],
    ]);
  });
});
