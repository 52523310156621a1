import { expect, test } from 'vitest';
import { trial } from '../testing/trial';

/** Ann, with skill 1, is about to roll against 9. She reaches c1 if she passes, and b1 if not. */
function testing(energy: number) {
  const game = trial({ tokens: { b1: 'hazard' }, ann: { skill: 1 }, rules: { startEnergy: energy } });
  return game.play('3, champion ann, move 3 c1');
}

test('two dice and skill pass at the rating, without asking', () => {
  expect(testing(3).play('4, 4').unit('ann')).toMatchObject({ at: 'c1', energy: 3 });
});

test('without energy a failure stands, without asking', () => {
  expect(testing(0).play('4, 3').unit('ann').at).toBe('b1');
});

test('a failing test offers each distinct die, the boost and the failure', () => {
  expect(testing(1).play('2, 5').options).toEqual(['accept', 'boost', 'reroll 2', 'reroll 5']);
  expect(testing(1).play('2, 2').options).toEqual(['accept', 'boost', 'reroll 2']);
  expect(testing(1).play('2, 5, accept').unit('ann')).toMatchObject({ at: 'b1', energy: 1 });
});

test('a reroll costs 1 energy, replaces one die, and may be repeated', () => {
  const game = testing(3).play('2, 2, reroll 2, 1');
  expect(game.view.test?.dice).toEqual([2, 1]);
  expect(game.play('reroll 1, 6').unit('ann')).toMatchObject({ at: 'c1', energy: 1 });
});

test('the boost comes once, and lasts through rerolls', () => {
  const game = testing(3).play('1, 3, boost');
  expect(game.options).not.toContain('boost');
  expect(game.play('reroll 1, 4').unit('ann')).toMatchObject({ at: 'c1', energy: 1 });
});

test('the log tells the whole test', () => {
  expect(testing(3).play('1, 3, boost, reroll 1, 4').log.slice(0, 5)).toEqual([
    'Ann has 1 + 3 + 1 = 5.',
    'Ann spends 1 energy for +1.',
    'Ann spends 1 energy on a reroll.',
    'Ann has 3 + 4 + 2 = 9.',
    'Ann passes, with 9 against 9.',
  ]);
});
