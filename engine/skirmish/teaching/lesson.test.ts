import { expect, test } from 'vitest';
import { readAction } from '../../core/game';
import { headway, playWritten, sessionAt } from '../../teaching/lesson';
import { faultsOf, problemsOf } from '../../teaching/testing/rehearsal';
import { skirmish } from '../ruleset';
import { SKIRMISH_LESSON as lesson } from './lesson';

const { parts } = lesson;

test('the teaching episode has no problem, not even a warning', async () => {
  expect(await problemsOf(lesson)).toEqual([]);
});

test('the lesson is legal at every step, and all that it tells of happens', () => {
  expect(faultsOf(skirmish, lesson)).toEqual([]);
});

test('the free play begins with the swing that the coach speaks of', () => {
  const session = sessionAt(skirmish, lesson, parts.length);
  playWritten(session, 'attack blade');
  expect(readAction(session.game, session.state, 'target blue:gulp')).toBeDefined();
});

test('a learner who only stays put wins when turn 3 ends', () => {
  const session = sessionAt(skirmish, lesson, parts.length);
  const { game } = session;
  while (game.actor(session.state) !== null) session.play(game.options(session.state).at(-1));
  expect(game.view(session.state, null)).toMatchObject({ turn: 3 });
  expect([game.outcome(session.state), game.winners(session.state)]).toEqual(['victory', ['red']]);
});

test('the asked walk counts by another route, but not as a run or to another square', () => {
  const session = sessionAt(skirmish, lesson, 0);
  for (const written of ['at c3', 'pick red:bryn']) playWritten(session, written);
  const [asked, ...tries] = [
    'walk, to d4, to e4, stop',
    'walk, to d3, to e4, stop',
    'run, to d4, to e4, stop',
    'walk, to d3, to e3, stop',
  ].map((each) => each.split(', '));
  expect(tries.map((tried) => headway(session, asked, tried))).toEqual([4, 0, 0]);
});
