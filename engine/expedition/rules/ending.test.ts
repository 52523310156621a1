import { expect, test } from 'vitest';
import type { Rules } from '../../generated/expedition';
import { trial } from '../testing/trial';

const ending = ({ game, state }: ReturnType<typeof trial>) => [game.outcome(state), game.winners(state)];

test.each([
  ['move bob safe, move cat safe', 'victory', ['champions'], 3],
  ['move bob out, move cat safe', 'partial', [], 2],
  ['move bob safe', null, [], undefined],
])('Ann arrives after “%s”: %s', (placing, outcome, winners, score) => {
  const game = trial({}, `${placing}, move ann k1`).play('1, champion ann, move 1 l1');
  expect([...ending(game), game.eventsOf('ended')[0]?.score]).toEqual([outcome, winners, score]);
});

test.each<[Rules, string, string | null]>([
  [{}, 'move bob out, move cat out', 'defeat'],
  [{}, 'move bob out, move cat safe', 'partial'],
  [{}, 'move bob out', null],
  [{ lossLimit: 2 }, 'move bob out', 'defeat'],
  [{ lossLimit: 2 }, 'move bob out, move cat safe', 'defeat'],
  [{ lossLimit: 9 }, 'move bob out, move cat out', 'defeat'],
])('under %j Ann falls after “%s”: %s', (rules, placing, outcome) => {
  const game = trial({ rules, wolf: { damage: 9 } }, `${placing}, move ann c1, move wolf d1`)
    .wait()
    .play('1');
  expect([...ending(game), game.unit('wolf').at]).toEqual([outcome, [], 'c1']);
});

test('the last round is played in full, and then time is out', () => {
  const game = trial({ rules: { roundLimit: 2 } }).wait();
  game.referee('move ann a1, move wolf h1').wait();
  expect(game.actor).toBe('chance');
  expect([...ending(game.play('1')), game.view.round, game.actor, game.options]).toEqual([
    'timeout',
    [],
    2,
    null,
    [],
  ]);
});

test('in versus the opponents win by a defeat or a timeout', () => {
  const mode = 'versus';
  expect(ending(trial({ mode, rules: { lossLimit: 1 } }, 'move ann out'))).toEqual(['defeat', ['opponents']]);
  expect(ending(trial({ mode, rules: { roundLimit: 1 } }, 'move wolf out').wait())).toEqual([
    'timeout',
    ['opponents'],
  ]);
});
