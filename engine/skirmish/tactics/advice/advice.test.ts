import { expect, test } from 'vitest';
import { stage } from '../../testing/stage';
import { hintIn } from '../testing/bot-play';

test('a move names its square, and what can be done from there', () => {
  const scene = stage({
    pieces: ['red:knight 1,1 blade', 'blue:orc 5,1'],
    rows: ['#######', '#......', '#######'],
  });
  expect(hintIn(scene)).toEqual({
    action: 'walk',
    advice: 'Walk to e2.',
    reason: 'From there Knight can attack with the Blade.',
    tile: 'e2',
  });
});

test('an attack names its target, with the odds', () => {
  const scene = stage({
    pieces: ['red:knight 1,1 blade', 'blue:orc 2,1 injuries=2'],
    rules: { objective: 'stronghold', attacker: 'blue' },
  });
  expect(hintIn(scene)).toEqual({
    action: 'attack blade',
    advice: 'Attack with the Blade, aimed at Orc.',
    reason: 'Against Orc it has 60% to hit and 60% to defeat. Orc stands on the objective.',
    tile: 'c2',
  });
});

test('a reaction says what it changes', () => {
  const scene = stage({ pieces: ['red:knight 1,1 blade', 'blue:orc 2,1 heavy-shield injuries=2'] });
  expect(hintIn(scene.play('attack blade; target blue:orc; 9'))).toEqual({
    action: 'react blue:orc block-4',
    advice: 'Have Orc react with Block 4.',
    reason: 'The chance that Orc is defeated goes from 100% to 60%.',
  });
});
