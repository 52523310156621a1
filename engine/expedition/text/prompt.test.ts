import { expect, test } from 'vitest';
import { gifted, gold, power } from '../testing/episodes';
import { annAttacks, annCasts, annSetsOut, wolfRolls } from '../testing/scenes';
import { trial, type Trial } from '../testing/trial';

const wares = [{ ...power('hit', gold()), price: 0 }];
const options = [{ effects: [] }, { effects: [] }];

test.each<[string, string | null, string, () => Trial]>([
  [
    'roll',
    null,
    'Roll movement die 2 of 2 for the champions.',
    () => trial({ rules: { movementDice: 2 } }).play('1'),
  ],
  ['roll', 'wolf', 'Roll a movement die for Wolf.', () => wolfRolls({})],
  ['roll', 'ann', 'Roll the second die: Ann needs 7 to hit Wolf.', () => annAttacks({}).play('1')],
  ['learn', null, 'Spend experience', () => trial({ ann: { abilities: wares } })],
  ['champion', null, 'Choose a champion', () => trial().play('1')],
  ['step', 'ann', 'Move Ann: choose a tile for the 2.', () => annSetsOut({})],
  ['test', 'ann', 'Ann is 4 short.', () => annAttacks({}, 'set ann energy 1').play('1, 2')],
  ['draw', 'ann', 'the dungeon event deck for Ann', () => annCasts({ type: 'draw', deck: 'dungeon' })],
  [
    'shop',
    'ann',
    'Ann may shop',
    () => annSetsOut({ ann: { items: wares }, tokens: { b1: 'settlement' } }).play('move 2 b1'),
  ],
  [
    'power',
    'ann',
    'Ann attacks. Use a power?',
    () => annAttacks({ ann: gifted('attacking', gold(), { optional: true }) }),
  ],
  ['target', 'ann', 'Knack: stun', () => annCasts({ type: 'stun' })],
  ['tile', 'ann', 'Knack: teleport', () => annCasts({ type: 'teleport', to: 'any' })],
  ['change-die', 'ann', 'Knack: reroll', () => annCasts({ type: 'reroll-die' })],
  ['choice', 'ann', 'Knack: what does Ann do?', () => annCasts({ type: 'choice', options })],
  ['manual', 'ann', 'Knack: Sing.', () => annCasts({ type: 'manual', text: 'Sing.' })],
])('a decision of the kind %s, for %s, reads “%s”', (kind, unit, words, scene) => {
  const { view, game, state } = scene();
  expect(view.decision).toEqual({ kind, unit });
  expect(game.prompt(state)).toContain(words);
});
