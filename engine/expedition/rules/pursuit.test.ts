import { describe, expect, test } from 'vitest';
import type { Sketch } from '../testing/episodes';
import { trial } from '../testing/trial';

const FIELD = ['S....', '.....', '.....', '.....', 'T....'];

describe('whom an enemy hunts', () => {
  test.each([
    ['move ann a1, move bob h1', 'Wolf hunts Bob, the nearest champion: 3 tiles away.'],
    [
      'move ann c1, move bob g1, set bob health 4',
      'Wolf hunts Bob, the nearest champion: 2 tiles away and weaker than another as near.',
    ],
    [
      'move cat c1, move bob g1',
      'Wolf hunts Bob, the nearest champion: 2 tiles away and first in the party of those as near.',
    ],
  ])('after “%s”', (placing, sentence) => {
    expect(trial({}, `move wolf e1, ${placing}`).wait().log).toContain(sentence);
  });

  test('a long walk is nearer than a jump', () => {
    const game = trial({ rows: ['S1.......T'] }, 'move ann a1, move bob i1, move wolf c1').wait();
    expect(game.eventsOf('hunt')).toMatchObject([{ target: 'bob' }]);
  });

  test('with nobody in reach it does not even roll', () => {
    const game = trial({}, 'move wolf e1').wait();
    expect([game.view.round, game.log]).toEqual([
      2,
      expect.arrayContaining(['Wolf has no champion within reach, and waits.']),
    ]);
  });

  test('it keeps its target while it moves, and picks again after an attack', () => {
    const game = trial({ wolf: { dice: 2 } }, 'move wolf e1, move ann c1, move bob j1')
      .wait()
      .play('2, 3');
    expect(game.eventsOf('pursue')).toMatchObject([
      { target: 'ann', to: 'c1' },
      { target: 'bob', to: 'f1' },
    ]);
  });

  test('it picks again even if its old target is still on the map', () => {
    const game = trial({ wolf: { dice: 2 } }, 'move wolf h1, move ann f1, move bob d1, move cat c1');
    expect(game.wait().play('4, 1').eventsOf('attack')).toMatchObject([{ target: 'bob' }, { target: 'cat' }]);
  });
});

describe('where it goes, and what the log gives as the reason', () => {
  const pair = { wolf: { dice: 2 } };

  test.each<[string, Sketch, string, string]>([
    ['Wolf takes the 2 to c1: that lands exactly on Ann.', pair, 'move wolf e1, move ann c1', '1, 2'],
    [
      'Wolf takes the 4 to d1: it cannot land on Ann, but can on another champion.',
      pair,
      'move wolf h1, move ann f1, move bob d1',
      '1, 4',
    ],
    [
      'Wolf takes the 3 to e1: it cannot land on Ann, but can on another champion. It picks the weaker.',
      pair,
      'move wolf h1, move ann f1, move bob d1, move cat e1, set cat health 1',
      '4, 3',
    ],
    [
      'Wolf takes the 1 to c1: the jump is a shortcut toward Ann.',
      { ...pair, rows: ['S..1.', '..#..', '.....', 'T####'] },
      'move wolf e1, move ann a1',
      '1, 6',
    ],
    [
      'Wolf takes the 3 to e1: as near Ann as it can get, 4 tiles away.',
      pair,
      'move wolf h1, move ann a1',
      '2, 3',
    ],
    ['Wolf takes the 5 to c1: the full roll carries it past Ann.', {}, 'move wolf h1, move ann f1', '5'],
    [
      'Wolf takes the 3 to e1: the full roll carries it past Ann. The higher die goes first.',
      pair,
      'move wolf h1, move ann f1',
      '1, 3',
    ],
    [
      'Wolf takes the 1 to c4: as near Ann as it can get, 3 tiles away. There it blocks the way best.',
      { rows: FIELD },
      'move wolf d4, move ann b2',
      '1',
    ],
    [
      'Wolf takes the 1 to d2: as near Ann as it can get, 3 tiles away. Reading order breaks the tie.',
      { rows: FIELD },
      'move wolf e2, move ann b3',
      '1',
    ],
    [
      'Wolf takes the 2 to c3: as near Ann as it can get, 2 tiles away.',
      { rows: FIELD, grid: 'hex' },
      'move wolf d5, move ann b1',
      '2',
    ],
    ['Wolf has no step toward its target with the 3.', {}, 'move wolf c1, move ann b1', '3'],
    [
      'Wolf has no step toward its target with the 2.',
      { ogre: { dice: 0 } },
      'move wolf f1, add ogre d1, move ann a1',
      '2',
    ],
  ])('%s', (sentence, sketch, placing, dice) => {
    expect(trial(sketch, placing).wait().play(dice).log).toContain(sentence);
  });

  test('it plays no tricks, though a detour would land on its target', () => {
    const game = trial({ rows: FIELD }, 'move wolf c3, move ann c2').wait().play('3');
    expect(game.eventsOf('attack')).toEqual([]);
  });
});

describe('the opponents’ turn', () => {
  test('enemies act by tier, and then the minions by age', () => {
    const game = trial({}, 'add minion f1, add lich g1, add minion c1, add ogre h1').wait();
    expect(game.eventsOf('activate').map(({ unit }) => unit)).toEqual([
      'wolf',
      'ogre',
      'lich',
      'minion-1',
      'minion-2',
    ]);
  });

  test.each([
    ['S.1..T', 'b1'],
    ['S.2..T', 'd1'],
  ])('on %s a minion goes, without a roll, from d1 to %s', (row, at) => {
    const game = trial({ rows: [row] }, 'add minion d1, move ann a1').wait();
    expect([game.unit('minion-1').at, game.view.round]).toEqual([at, 2]);
  });

  test('in versus a player moves each enemy freely, even with nobody to hunt', () => {
    const game = trial({ mode: 'versus' }, 'move wolf e1, add minion g1').wait().play('2');
    expect([game.actor, game.options]).toEqual(['opponents', ['move 2 c1']]);
    expect(game.play('move 2 c1').options).toEqual(['move 1 f1', 'move 1 h1']);
  });

  test('in versus the champions’ seat answers the test in a settlement', () => {
    const game = trial(
      { mode: 'versus', tokens: { c1: 'settlement' } },
      'move wolf e1, move ann c1, set ann energy 1',
    );
    expect(game.wait().play('2, move 2 c1, 1, 1').actor).toBe('champions');
  });
});
