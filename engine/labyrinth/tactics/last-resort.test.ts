import { expect, test } from 'vitest';
import { dilemmaIn } from '../../bots/consulting';
import { hintFor } from '../../bots/hint';
import { Random } from '../../core/random';
import { type Scene, stage } from '../testing/stage';
import { playTurn } from './testing/playing';

/** The Warrior is walled in on a gear, from which he can turn the Goblin into the Dragon's sight. */
function standingStill(rounds: number): Scene {
  const scene = stage({
    tokens: ['blue:warrior 7,2', 'blue:red-dragon 0,7', 'yellow:goblin 4,4 wounded'],
    paint: { gear: '7,2', wall: '7,2:north 7,2:east 7,2:south 7,2:west' },
    round: 10,
  });
  scene.state.stirredIn -= rounds;
  return scene;
}

test('in a game that stands still, the bot finds a point that needs two characters', () => {
  expect(playTurn(standingStill(0))).toEqual(['end']);
  const scene = standingStill(5);
  expect(playTurn(scene).slice(0, 2)).toEqual(['rotate blue:warrior', 'at room 1 clockwise']);
  expect(scene.scores).toEqual([1, 0]);
});

test('and the hint says so', () => {
  const { game, state } = standingStill(5);
  expect(hintFor(game, dilemmaIn(game, state), Random.seeded(1)).reason).toBe(
    'The game has stood still for rounds, and this is the shortest way found to a point.',
  );
});
