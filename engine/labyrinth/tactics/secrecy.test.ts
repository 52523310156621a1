// Neither a bot nor a hint may depend on what its seat cannot see, nor on what was asked before.
import { expect, test } from 'vitest';
import { BOTS, seatBots } from '../../bots/bots';
import { dilemmaIn } from '../../bots/consulting';
import { hintFor } from '../../bots/hint';
import { CHANCE } from '../../core/game';
import { Random } from '../../core/random';
import { bundledLookUp } from '../../core/testing/bundled';
import type { LabyrinthGame } from '../game';
import { topFrame } from '../rules/play';
import { labyrinth } from '../ruleset';
import { concealed, guessed } from '../secrets';
import type { State } from '../state';
import { FACE_DOWN, stage } from '../testing/stage';

const gameOf = (scenario: string): LabyrinthGame =>
  labyrinth.createGame(
    { episode: 'the-turning-halls', scenario, mode: 'free-choice', seed: 1 },
    bundledLookUp,
  );

/** Every real choice of a game between `quick` bots. */
function decisionsOf(game: LabyrinthGame, seed: number): State[] {
  const random = Random.seeded(seed);
  const bots = seatBots(game, Object.fromEntries(game.seats.map((seat) => [seat, 'quick' as const])));
  const state = game.start();
  const decisions: State[] = [];
  for (let actor = game.actor(state); actor !== null; actor = game.actor(state)) {
    if (actor !== CHANCE && game.options(state).length > 1) decisions.push(game.clone(state));
    game.apply(state, actor === CHANCE ? random.roll(game, state) : bots.get(actor)!(state, random));
  }
  expect(state.outcome).toBe('victory');
  return decisions;
}

function answersIn(game: LabyrinthGame, state: State): unknown[] {
  const levels = ['quick', 'strong'] as const;
  const bots = levels.map((level) =>
    seatBots(game, { [game.actor(state)!]: level }).get(game.actor(state)!)!,
  );
  return [
    ...bots.map((bot) => bot(state, Random.seeded(3))),
    hintFor(game, dilemmaIn(game, state), Random.seeded(3)),
  ];
}

const game = gameOf('two-players');
const decisions = decisionsOf(game, 2);
const kindOf = (state: State): string => topFrame(state)!.kind;

test.each([
  'secret-pair',
  'recruit',
  'line-up',
  'hiding-place',
  'hide',
  'action-card',
  'act',
  'aim',
  'move',
  'place-tokens',
])('other secret teams, pairs and face-down tokens change no answer to “%s”', (kind) => {
  const state = decisions.findLast((each) => kindOf(each) === kind && each.round < 3)!;
  const other = guessed(game.table, concealed(game.table, state, state.actor!), Random.seeded(9));
  expect(other).not.toEqual(state);
  expect(answersIn(game, other)).toEqual(answersIn(game, state));
});

test('a dragon or a Goblin behind the door changes no answer', () => {
  const [dragon, goblin] = ['red-dragon', 'goblin'].map((card) => {
    const tokens = ['blue:warrior 2,10', 'yellow:cleric 9,19', `yellow:${card} in 3`];
    const scene = stage({ mode: 'free-choice', rooms: { 3: FACE_DOWN, 4: FACE_DOWN }, tokens, points: 2 });
    return answersIn(scene.game, scene.state);
  });
  expect(dragon).toEqual(goblin);
});

test('the attacker’s chosen card changes no answer of the defender', () => {
  const scene = stage({ tokens: ['blue:warrior 2,12', 'yellow:cleric 2,13'] });
  scene.play('attack blue:warrior; at yellow:cleric');
  const [low, high] = [0, 6].map((card) => answersIn(scene.game, scene.fork().play(`card ${card}`).state));
  expect(low).toEqual(high);
});

test('quick chooses the same from a save, at a table that has worked nothing out', () => {
  const choose = (at: LabyrinthGame, state: State): unknown =>
    BOTS.quick(at, dilemmaIn(at, state), Random.seeded(5));
  const inOrder = decisions.map((state) => choose(game, state));
  const fresh = gameOf('two-players');
  const backwards = decisions.toReversed().map((state) => choose(fresh, JSON.parse(JSON.stringify(state))));
  expect(backwards.reverse()).toEqual(inOrder);
});
