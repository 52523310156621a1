import { expect, test } from 'vitest';
import { headway, playWritten, sessionAt } from '../../teaching/lesson';
import { faultsOf, problemsOf } from '../../teaching/testing/rehearsal';
import { labyrinth } from '../ruleset';
import { LABYRINTH_LESSON as lesson } from './lesson';

const { parts } = lesson;

test('the teaching episode has no problem, not even a warning', async () => {
  expect(await problemsOf(lesson)).toEqual([]);
});

test('the lesson is legal at every step, and all that it tells of happens', () => {
  expect(faultsOf(labyrinth, lesson)).toEqual([]);
});

test('a rehearsal lets the script decide for a rival, but not for the learner', () => {
  expect(faultsOf(labyrinth, { ...lesson, bots: {} })).toEqual([
    'Into the dark, step 6: “play 3” is arranged, but the learner has a choice here.',
  ]);
});

test('the learner’s last point can win the game', () => {
  const session = sessionAt(labyrinth, lesson, parts.length);
  for (const written of ['attack blue:warrior', 'at yellow:hound', 'card 6', 'card 6'])
    playWritten(session, written);
  expect(session.game.winners(session.state)).toEqual(['blue']);
});

test('an asked move counts in parts and by another route, but not to another square', () => {
  const session = sessionAt(labyrinth, lesson, 1);
  playWritten(session, 'play 4');
  const move = (squares: string) => [
    'move blue:goblin',
    ...squares.split(' ').map((at) => `step ${at}`),
    'stop',
  ];
  const tries = [
    ['move blue:goblin'],
    move('b4 b5 c5'),
    move('b4 c4 c5'),
    move('b4 c4 d4'),
    ['move blue:warrior'],
  ];
  expect(tries.map((tried) => headway(session, move('b4 b5 c5'), tried))).toEqual([1, 5, 5, 0, 0]);
});
