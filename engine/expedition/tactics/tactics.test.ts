// What any sensible player would do, asked of both bots.
import { describe, expect, test } from 'vitest';
import { seatBots } from '../../bots/bots';
import { Random } from '../../core/random';
import { gifted, power } from '../testing/episodes';
import { annAttacks, annSetsOut } from '../testing/scenes';
import { trial, type Trial } from '../testing/trial';

describe.each(['quick', 'strong'] as const)('%s', (level) => {
  function choiceIn({ game, state }: Trial): string {
    const seat = game.actor(state)!;
    const before = JSON.stringify(state);
    const choose = () => game.write(seatBots(game, { [seat]: level }).get(seat)!(state, Random.seeded(1)));
    const choice = choose();
    expect(choose()).toBe(choice);
    expect(JSON.stringify(state)).toBe(before);
    return choice;
  }

  test('heads for the target', () => {
    expect(choiceIn(annSetsOut({}))).toBe('move 2 f1');
  });

  test('picks the champion whom the die brings to safety', () => {
    expect(choiceIn(trial({}, 'move ann c1, move bob i1').play('3'))).toBe('champion bob');
  });

  test('keeps a frail champion out of an enemy’s reach, where two ways are as long', () => {
    const rows = ['S......', '.#####.', '.#####.', '.#####.', '.#####.', '.#####.', '......T'];
    for (const [lair, safe] of [
      ['g2', 'a4'],
      ['b7', 'd1'],
    ]) {
      const scene = trial({ rows, ann: { health: 1 } }, `move ann a1, move wolf ${lair}`);
      expect(choiceIn(scene.play('3, champion ann'))).toBe(`move 3 ${safe}`);
    }
  });

  test('spends energy on a test that it just misses, when that slays a killer', () => {
    const scene = annAttacks({ wolf: { health: 1, dice: 2, damage: 5 } }, 'set ann energy 1');
    expect(choiceIn(scene.play('3, 3'))).toBe('boost');
  });

  test('shops', () => {
    const boots = { ...power('movement-roll', { type: 'add-die' }, { id: 'boots' }), price: 1 };
    const scene = annSetsOut({ ann: { items: [boots] }, tokens: { f1: 'settlement' } }, 'set ann gold 1');
    expect(choiceIn(scene.play('move 2 f1'))).toBe('buy boots');
  });

  test('uses a power that saves its champion', () => {
    const shield = gifted('attacked', { type: 'prevent-damage', amount: 1 }, { cost: { energy: 1 } });
    const scene = trial({ ann: { ...shield, health: 1 } }, 'move ann d1, move wolf h1, set ann energy 1');
    expect(choiceIn(scene.wait().play('4'))).toBe('use knack');
  });

  test('as the opponents, strikes when the dice allow it', () => {
    const scene = trial({ mode: 'versus' }, 'move ann j1, move wolf f1');
    expect(choiceIn(scene.wait().play('4'))).toBe('move 4 j1');
  });
});
