import { describe, expect, test } from 'vitest';
import { trial } from '../testing/trial';

const FIELD = ['S...T', '.....', '.....', '.....', '.....'];
const TWO_DICE = { movementDice: 2 };

describe('the opening', () => {
  test('champions wait at the outpost with the starting energy, up to their maximum', () => {
    const { view, actor, options } = trial({
      rows: ['S.E.T'],
      rules: { startEnergy: 2 },
      bob: { energy: 1 },
    });
    const fresh = { at: 'outpost', health: 5, gold: 0, experience: 0 };
    expect(view.champions).toMatchObject([2, 1, 2].map((energy) => ({ ...fresh, energy })));
    expect(view.enemies).toMatchObject([{ id: 'wolf', at: 'c1', health: 2 }]);
    expect([actor, options]).toEqual(['chance', [1, 2, 3, 4, 5, 6].map((face) => `die ${face}`)]);
  });

  test('tokens on the map count against the supply', () => {
    const { view } = trial({ tokens: { b1: 'portal', c1: 'portal' }, rules: { supply: { ruin: 1 } } });
    expect(view.supply).toEqual({ dungeon: 4, ruin: 1, settlement: 3, portal: 1, hazard: 6, minion: 6 });
  });
});

describe('neighbours', () => {
  test.each([
    ['square', 'c3', 'b3 c2 c4 d3'],
    ['hex', 'c3', 'b2 b3 b4 c2 c4 d3'],
    ['hex', 'c2', 'b2 c1 c3 d1 d2 d3'],
    ['hex', 'e2', 'd2 e1 e3'],
  ] as const)('on a %s map, %s touches %s', (grid, at, tiles) => {
    expect(
      trial({ grid, rows: FIELD }, `move ann ${at}`).play('1, champion ann').destinations.join(' '),
    ).toBe(tiles);
  });

  test('a wall cuts a way, and a link makes one, in both directions', () => {
    const from = (at: string) =>
      trial({ walls: [['d1', 'c1']], links: [['j1', 'c1']] }, `move ann ${at}`).play('1, champion ann')
        .destinations;
    expect([from('c1'), from('d1'), from('j1')]).toEqual([['b1', 'j1'], ['e1'], ['c1', 'i1', 'k1']]);
  });

  test('the column after z is aa', () => {
    const game = trial({ rows: [`S${'.'.repeat(28)}T`] }, 'move ann z1');
    expect(game.play('1, champion ann').destinations).toEqual(['aa1', 'y1']);
  });
});

describe('walking', () => {
  test('a walk is exactly the die, may turn, and never comes back to its start', () => {
    const game = trial({ rows: ['S.T', '..#'] }, 'move ann a1').play('4, champion ann');
    expect(game.destinations).toEqual(['c1']);
  });

  test('it passes over any unit, and ends on an enemy but not on a champion', () => {
    const game = trial({}, 'move ann e1, move bob c1, move cat f1, move wolf g1');
    expect(game.play('2, champion ann').destinations).toEqual(['g1']);
  });

  test('any entry is the first tile of a walk from the outpost', () => {
    expect(trial({ rows: ['S..T..S'] }).play('2, champion ann').destinations).toEqual(['b1', 'f1']);
  });

  test('only the portal roll enters by a portal, and only from the outpost', () => {
    const sketch = { tokens: { j1: 'portal' as const }, rules: { portalRoll: 2 } };
    expect(trial(sketch).play('2, champion ann').destinations).toEqual(['b1', 'j1']);
    expect(trial(sketch).play('6, champion ann').destinations).toEqual(['f1']);
    expect(trial(sketch, 'move ann a1').play('2, champion ann').destinations).toEqual(['c1']);
  });

  test('dice go in any order, and equal dice are offered once', () => {
    expect(trial({ rules: TWO_DICE }).play('2, 2, champion ann').options).toEqual(['move 2 b1']);
    const game = trial({ rules: TWO_DICE }).play('1, 3, champion ann, move 3 c1');
    expect(game.options).toEqual(['move 1 b1', 'move 1 d1']);
  });

  test('only a champion with a step can be picked, and with none the turn ends', () => {
    expect(trial({}, 'move ann a1').play('1').options).toEqual(['champion ann']);
    const stuck = trial({ rows: ['S.T'] }).play('6');
    expect([stuck.view.round, stuck.log]).toEqual([
      2,
      expect.arrayContaining(['No champion can move with 6.']),
    ]);
  });

  test('a die without a step is lost, and the champion still explores', () => {
    const game = trial({ rows: ['S..T'], rules: TWO_DICE, tokens: { b1: 'settlement' } });
    game.play('2, 6, champion ann, move 2 b1');
    expect([game.view.round, game.unit('ann').energy]).toEqual([2, 1]);
  });

  test('a step that ends on a target is safe and loses the other die, and passing over one is not', () => {
    const sketch = { rows: ['S.T..'], rules: TWO_DICE };
    const arrived = trial(sketch).play('3, 1, champion ann, move 3 c1');
    expect([arrived.unit('ann').at, arrived.view.round]).toEqual(['safe', 2]);
    expect(trial(sketch).play('4, 1, champion ann, move 4 d1').unit('ann').at).toBe('d1');
  });
});

describe('jumping', () => {
  const rows = ['S.3..T'];

  test('it takes exactly the rating', () => {
    expect(trial({ rows }, 'move ann b1').play('3, champion ann').options).toEqual(['move 3 d1']);
    expect(trial({ rows }, 'move ann b1').play('4').view.round).toBe(2);
  });

  test.each(['b1', 'd1'])('a wall on the side of %s forbids it', (side) => {
    const game = trial({ rows, walls: [[side, 'c1']], links: [['a1', 'f1']] }, 'move ann b1');
    expect(game.play('3, champion ann').destinations).toEqual(['e1']);
  });

  test.each([
    ['b2', 'c4'],
    ['c2', 'b4'],
    ['b3', 'd3'],
  ])('on a hex map it goes straight across, from %s to %s', (from, to) => {
    const game = trial({ grid: 'hex', rows: ['S...T', '.....', '..1..', '.....'] }, `move ann ${from}`);
    expect(game.play(`1, champion ann, move 1 ${to}`).eventsOf('moved')).toMatchObject([{ by: 'jump', to }]);
  });
});

describe('hazards', () => {
  const tokens = { c1: 'hazard', d1: 'hazard' } as const;
  const crossing = (placing = '') =>
    trial({ tokens }, `move ann b1${placing}`).play('3, champion ann, move 3 e1');

  test('each is tested in route order, while the champion stays on the old tile', () => {
    const game = crossing();
    expect([game.view.test, game.unit('ann').at]).toMatchObject([{ subject: 'c1', rating: 9 }, 'b1']);
    expect(game.play('5, 4').view.test?.subject).toBe('d1');
    expect(game.play('5, 4').unit('ann').at).toBe('e1');
  });

  test('a failure stops on that hazard, or at the start if a unit stands there', () => {
    expect(crossing().play('6, 6, 4, 4').unit('ann').at).toBe('d1');
    expect(crossing(', move bob d1').play('6, 6, 4, 4').unit('ann').at).toBe('b1');
  });

  test('a failure leaves the other die to be used', () => {
    const game = trial({ tokens, rules: TWO_DICE }, 'move ann b1').play(
      '3, 1, champion ann, move 3 e1, 1, 1',
    );
    expect(game.options).toEqual(['move 1 b1', 'move 1 d1']);
  });

  test('the first and the last tile are not passed over', () => {
    expect(trial({ tokens }, 'move ann c1').play('1, champion ann, move 1 d1').unit('ann').at).toBe('d1');
  });

  test('the route has the fewest tests, and then the earlier hazard', () => {
    const across = (hazards: object) =>
      trial({ rows: FIELD, tokens: { ...hazards } }, 'move ann b2').play('2, champion ann, move 2 a3');
    expect(across({ b3: 'hazard' }).unit('ann').at).toBe('a3');
    expect(across({ b3: 'hazard', a2: 'hazard' }).view.test?.subject).toBe('a2');
  });

  test('enemies ignore them', () => {
    expect(trial({ tokens }, 'move ann a1, move wolf e1').wait().play('3').unit('wolf').at).toBe('b1');
  });
});
