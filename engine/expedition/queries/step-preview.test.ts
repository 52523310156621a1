import { expect, test } from 'vitest';
import type { Step } from '../map/routes';
import { gifted } from '../testing/episodes';
import { annCasts, annSetsOut, wolfRolls } from '../testing/scenes';
import { trial, type Trial } from '../testing/trial';
import { previewStep } from './step-preview';

function preview({ game, state, position }: Trial, written: string) {
  return previewStep(position, game.options(state).find((option) => game.write(option) === written) as Step);
}

test('the route shown is the safe one that is then taken', () => {
  for (const [hazard, by] of [
    ['b1', 'a2'],
    ['a2', 'b1'],
  ]) {
    const game = trial({ rows: ['S.T', '...'], tokens: { [hazard]: 'hazard' } }, 'move ann a1').play(
      '2, champion ann',
    );
    const route = preview(game, 'move 2 b2').step.route.map((tile) => game.game.table.board.names[tile]);
    expect([route, game.play('move 2 b2').eventsOf('moved')[0].route]).toEqual([
      [by, 'b2'],
      [by, 'b2'],
    ]);
  }
});

test('the chance to arrive is that of passing every hazard, with a bonus for one test counted once', () => {
  const game = annCasts({ type: 'test-bonus', amount: 2 }, undefined, {
    tokens: { e1: 'hazard', f1: 'hazard' },
  });
  const { hazards, chanceToArrive } = preview(game.referee('dice 3'), 'move 3 g1');
  expect(hazards.map(({ test }) => test.bonus)).toEqual([2, 0]);
  expect(chanceToArrive).toBeCloseTo((21 / 36) * (10 / 36));
  expect(game.unit('ann').boons).toHaveLength(1);
});

test('an attack shows its damage after armour, and whether that would defeat', () => {
  const wolf = gifted('always', { type: 'prevent-damage', amount: 1 });
  const attack = (damage: number) =>
    preview(annSetsOut({ ann: { damage }, wolf }, 'move wolf f1'), 'move 2 f1').attack;
  expect(attack(2)).toMatchObject({ target: 'wolf', damage: 1, defeats: false, test: { rating: 7 } });
  expect(attack(3)).toMatchObject({ damage: 2, defeats: true });
});

test('the damage shown is the damage dealt, with the automatic powers of both sides', () => {
  const ann = gifted('attacking', { type: 'extra-damage', amount: 3 });
  const wolf = { health: 9, ...gifted('attacked', { type: 'prevent-damage', amount: 1 }) };
  const game = annSetsOut({ ann, wolf }, 'move wolf f1');
  expect([
    preview(game, 'move 2 f1').attack?.damage,
    game.play('move 2 f1, 6, 6').unit('wolf').health,
  ]).toEqual([3, 6]);
});

test('an enemy’s attack has no test outside a settlement, and finds nothing', () => {
  expect(preview(wolfRolls({ mode: 'versus' }).play('4'), 'move 4 d1')).toMatchObject({
    attack: { target: 'ann', test: null },
    finds: null,
  });
});

test('it says what is found, and whether the move ends there', () => {
  const game = trial(
    { rows: ['S....T'], tokens: { b1: 'dungeon' }, rules: { movementDice: 2 } },
    'move ann c1',
  ).play('1, 3, champion ann');
  expect(['move 1 b1', 'move 1 d1', 'move 3 f1'].map((step) => preview(game, step))).toMatchObject([
    { finds: 'dungeon', endsMove: false },
    { finds: 'uncharted', endsMove: false },
    { finds: 'safety', endsMove: true },
  ]);
  expect(preview(game.play('move 1 d1'), 'move 3 a1')).toMatchObject({ finds: null, endsMove: true });
});
