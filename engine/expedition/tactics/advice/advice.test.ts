import { expect, test } from 'vitest';
import { readAction } from '../../../core/game';
import { power } from '../../testing/episodes';
import { annAttacks, annSetsOut } from '../../testing/scenes';
import { trial, type Trial } from '../../testing/trial';

function adviceFor({ game, state }: Trial, course: string): string {
  const ahead = game.clone(state);
  const actions = course.split(', ').map((text) => {
    const action = readAction(game, ahead, text)!;
    game.apply(ahead, action);
    return action;
  });
  const { advice, reason } = game.tactics.explain(state, actions);
  return `${advice} | ${reason}`;
}

const twoDice = { rules: { movementDice: 2 } };
const boots = { ...power('movement-roll', { type: 'add-die' }, { id: 'boots' }), price: 1 };

test.each<[string, string, () => Trial]>([
  [
    'champion ann, move 2 f1, move 3 i1',
    'Choose Ann. | Ann can move to f1 with the 2 and move to i1 with the 3. That is 5 tiles nearer the target.',
    () => trial(twoDice, 'move ann d1').play('2, 3'),
  ],
  [
    'move 3 j1, move 2 l1',
    'Move to j1 with the 3. | Then move to l1 with the 2. That brings Ann to safety.',
    () => trial(twoDice, 'move ann g1').play('2, 3, champion ann'),
  ],
  [
    'move 2 b1',
    'Move to b1 with the 2. | That gives up 2 tiles. The tile is uncharted, so there is a card to draw. No enemy can walk there in its next turn. Farther on, at f1, the risk is 17%.',
    () => trial({}, 'move ann d1, move wolf k1').play('2, champion ann'),
  ],
  [
    'move 2 f1',
    'Attack Wolf on f1 with the 2. | The chance to hit is 58%, and a hit deals 1 damage.',
    () => annSetsOut({}, 'move wolf f1'),
  ],
  [
    'move 4 d1, move 1 e1',
    'Attack Ann on d1 with the 4. | Then move to e1 with the 1. The blow deals 1 damage.',
    () =>
      trial({ mode: 'versus', wolf: { dice: 2 } }, 'move ann d1, move wolf h1')
        .wait()
        .play('4, 1'),
  ],
  [
    'boost',
    'Spend 1 energy for +1. | That passes the test.',
    () => annAttacks({}, 'set ann energy 1').play('3, 3'),
  ],
  [
    'reroll 1',
    'Reroll the 1. | That passes 67% of the time.',
    () => annAttacks({}, 'set ann energy 1').play('1, 4'),
  ],
  [
    'buy boots',
    'Let Ann buy Boots, for 1 gold.',
    () =>
      annSetsOut({ ann: { items: [boots] }, tokens: { f1: 'settlement' } }, 'set ann gold 1').play(
        'move 2 f1',
      ),
  ],
  [
    'move 2 f1',
    'Move to f1 with the 2. | That is 2 tiles from Ann, and nearer the target',
    () => trial({ mode: 'versus' }, 'move ann d1, move wolf h1').wait().play('2'),
  ],
])('“%s” reads “%s”', (course, words, scene) => {
  expect(adviceFor(scene(), course)).toContain(words);
});
