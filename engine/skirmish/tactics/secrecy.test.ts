// Neither a bot nor a hint may depend on what its seat cannot see, nor on what was asked before.
import { expect, test } from 'vitest';
import type { SkirmishGame } from '../game';
import { topFrame } from '../rules/play';
import { NONE, type State } from '../state';
import { membersOn } from '../table';
import { stage } from '../testing/stage';
import { choiceIn, decisionsOf, gameOf, hintIn, scenarioFor } from './testing/bot-play';

const answersIn = (game: SkirmishGame, state: State): unknown[] => [
  choiceIn({ game, state }),
  hintIn({ game, state }),
];

const SCENARIO = scenarioFor('breakthrough');
const game = gameOf(SCENARIO);
const decisions = decisionsOf(game, 2).filter(
  ({ runner, pieces }) => runner !== NONE && pieces[runner].fate !== 'escaped',
);
const kindOf = (state: State): string => topFrame(state)!.kind;

/** A few from all through the game. */
function samplesOf(kind: string, isAttacker: boolean): State[] {
  const states = decisions.filter(
    (state) => kindOf(state) === kind && (state.actor === state.attacker) === isAttacker,
  );
  expect(states).not.toEqual([]);
  return states.filter((_, nth) => nth % Math.ceil(states.length / 3) === 0);
}

const withOtherRunners = (state: State): State[] =>
  membersOn(game.table, state.attacker)
    .filter(({ index }) => index !== state.runner)
    .slice(0, 2)
    .map(({ index }) => ({ ...game.clone(state), runner: index }));

test.each(['deploy', 'pick', 'act', 'move', 'aim'])(
  'the defender’s %s is the same whoever the runner is',
  (kind) => {
    for (const state of samplesOf(kind, false)) {
      const answers = answersIn(game, state);
      for (const other of withOtherRunners(state)) expect(answersIn(game, other)).toEqual(answers);
    }
  },
);

test('in the last turn, which strong plays out, it cannot tell which of two at the exit to stop', () => {
  const answers = ['red:north', 'red:south'].map((runner) => {
    const scene = stage({
      rows: ['#######', '#.....#', '#.....#', '#.....#', '#######'],
      pieces: ['blue:guard 3,2 blade endurance=2', 'red:north 4,1 injuries=2', 'red:south 4,3 injuries=2'],
      ...{ exits: '6,1 6,3', turn: 6, runner },
    }).play('attack blade');
    expect(scene.game.tactics.effortFor(scene.state, scene.game.options(scene.state))).not.toBeNull();
    return answersIn(scene.game, scene.state);
  });
  expect(answers[0]).toEqual(answers[1]);
});

test('the attacker, who knows the runner, does play differently with another', () => {
  const differs = (state: State): boolean =>
    withOtherRunners(state).some((other) => choiceIn({ game, state: other }) !== choiceIn({ game, state }));
  expect(decisions.filter(({ actor, attacker }) => actor === attacker).some(differs)).toBe(true);
});

test('a bot that joins in the middle of a move goes the way of one that began it', () => {
  const steps = decisions.filter((state) => kindOf(state) === 'move').slice(0, 14);
  const inOrder = steps.map((state) => answersIn(game, state));
  const other = gameOf(SCENARIO);
  expect(
    steps
      .toReversed()
      .map((state) => answersIn(other, structuredClone(state)))
      .toReversed(),
  ).toEqual(inOrder);
});
