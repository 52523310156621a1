// When `quick` turns rooms. Blue's exit is at y = −1 and Yellow's at y = 20. Rooms 1 and 2 are twins, and so on.
import { expect, test } from 'vitest';
import { dilemmaIn } from '../../../bots/consulting';
import { readAction } from '../../../core/game';
import { type Scene, stage } from '../../testing/stage';
import { playTurn } from '../testing/playing';

const IDLER = 'yellow:cleric 9,19';

const turnsIn = (scene: Scene): number[] => scene.all('rotated').map(({ place }) => place);

test('it walks to the twin’s gear to let a friend out, though it has a way of its own to go', () => {
  const scene = stage({
    tokens: ['blue:troll 7,4', 'blue:goblin 0,2 +treasure', IDLER],
    paint: { gear: '8,4', wall: '0,2:north 0,2:east 0,2:south' },
    points: 3,
  });
  playTurn(scene);
  expect([turnsIn(scene), scene.scores]).toEqual([[1], [3, 0]]);
});

test('it gives a room a half turn against a runner whom a quarter turn would not stop', () => {
  const scene = stage({
    tokens: ['blue:courtesan 7,17', 'yellow:goblin 4,17 +treasure'],
    paint: { gear: '7,17', wall: '4,17:north 4,17:west 4,17:south' },
    points: 2,
  });
  playTurn(scene);
  expect(turnsIn(scene)).toEqual([7, 7]);
});

test('it turns a cornered friend away from a stronger enemy, and a hint says why', () => {
  const scene = stage({
    tokens: ['blue:courtesan 7,12', 'blue:goblin 2,10 +treasure', 'yellow:troll 2,9'],
    paint: { gear: '7,12', wall: '2,10:west 2,10:east 2,10:south' },
    points: 1,
  });
  const { game, state } = scene;
  const rotate = readAction(game, state, 'rotate blue:courtesan')!;
  expect(game.tactics.explain(dilemmaIn(game, state).sight, [rotate]).reason).toBe(
    'Your characters are then harder for the enemy to get at.',
  );
  playTurn(scene);
  expect(turnsIn(scene)).toEqual([5]);
});

test('it gives up a step to stop on a gear', () => {
  const scene = stage({ tokens: ['blue:troll 2,14', IDLER], paint: { gear: '3,13' }, points: 1 });
  playTurn(scene);
  expect(scene.status('blue:troll')).toBe('3,13');
});

test('it leaves a room alone when turning it gains nothing', () => {
  const scene = stage({ tokens: ['blue:thief 2,12', IDLER], paint: { gear: '2,12' }, points: 2 });
  playTurn(scene);
  expect([turnsIn(scene), scene.status('blue:thief')]).toEqual([[], '2,2']);
});
