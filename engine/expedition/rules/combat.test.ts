import { describe, expect, test } from 'vitest';
import type { Sketch } from '../testing/episodes';
import { trial } from '../testing/trial';

describe('a champion’s attack', () => {
  const attacking = (sketch: Sketch = {}) =>
    trial({ wolf: { dice: 0 }, ...sketch }, 'move ann b1, move wolf d1').play('2, champion ann, move 2 d1');

  test('a miss does nothing', () => {
    const game = attacking().play('3, 3');
    expect([game.unit('ann').at, game.unit('wolf').health]).toEqual(['b1', 2]);
  });

  test('a hit deals the champion’s damage, and a survivor keeps its tile', () => {
    const game = attacking().play('3, 4');
    expect([game.unit('ann').at, game.unit('wolf').health]).toEqual(['b1', 1]);
  });

  test('a defeated enemy pays its reward and gives up its tile, which the champion explores', () => {
    const game = attacking({ ann: { damage: 3 }, tokens: { d1: 'settlement' } }).play('3, 4');
    expect(game.unit('ann')).toMatchObject({ at: 'd1', gold: 2, experience: 1, energy: 1 });
    expect(game.view.enemies).toEqual([]);
  });

  test('hazards come first, and a failure there means no attack', () => {
    const game = attacking({ tokens: { c1: 'hazard' } });
    expect(game.play('1, 1').eventsOf('attack')).toEqual([]);
    expect(game.unit('ann').at).toBe('c1');
  });

  test('from the outpost, a champion who does not win stays there and does not explore', () => {
    const game = trial({ rules: { decks: { tile: { wilderness: 1 } } } }, 'move wolf b1');
    game.play('2, champion ann, move 2 b1, 1, 1');
    expect([game.unit('ann').at, game.view.round]).toEqual(['outpost', 2]);
  });

  test('clearing a target tile makes the champion safe', () => {
    const game = trial({ ann: { damage: 2 } }, 'move ann k1, move wolf l1');
    expect(game.play('1, champion ann, move 1 l1, 6, 6').unit('ann').at).toBe('safe');
  });

  test('a minion has the numbers of the rules, merged key by key', () => {
    const game = trial({ rules: { minion: { rating: 4 } } }, 'add minion a1').play(
      '1, champion ann, move 1 a1, 2, 2',
    );
    expect(game.unit('ann')).toMatchObject({ at: 'a1', gold: 1, experience: 0 });
  });
});

describe('an enemy’s attack', () => {
  const attacked = (sketch: Sketch = {}) =>
    trial({ wolf: { damage: 2 }, ...sketch }, 'move ann b1, set ann gold 3, move wolf d1')
      .wait()
      .play('2');
  const places = (game: ReturnType<typeof trial>) => [
    game.unit('ann').at,
    game.unit('ann').health,
    game.unit('wolf').at,
  ];

  test('a survivor retreats with all it owns, and the attacker takes the tile', () => {
    const game = attacked();
    expect([...places(game), game.unit('ann').gold]).toEqual(['outpost', 3, 'b1', 3]);
  });

  test('under “stand” both stay', () => {
    expect(places(attacked({ rules: { struck: 'stand' } }))).toEqual(['b1', 3, 'd1']);
  });

  test('a blow of no damage still sends the champion back', () => {
    expect(places(attacked({ wolf: { damage: 0 } }))).toEqual(['outpost', 5, 'b1']);
  });

  test('at 0 health a champion is out', () => {
    expect(places(attacked({ wolf: { damage: 9 }, rules: { struck: 'stand' } }))).toEqual(['out', 0, 'b1']);
  });

  test('in a settlement the champion tests against the attacker’s rating', () => {
    const sketch = { tokens: { b1: 'settlement' as const } };
    expect(places(attacked(sketch).play('3, 4'))).toEqual(['b1', 5, 'd1']);
    expect(places(attacked(sketch).play('3, 3'))).toEqual(['outpost', 3, 'b1']);
  });

  test.each([
    [false, 3],
    [true, 4],
  ])('with stopAfterAttack %s, two dice leave %i health', (stopAfterAttack, health) => {
    const game = trial(
      { wolf: { dice: 2 }, rules: { struck: 'stand', stopAfterAttack } },
      'move ann b1, move wolf d1',
    );
    expect(game.wait().play('2, 2').unit('ann').health).toBe(health);
  });
});
