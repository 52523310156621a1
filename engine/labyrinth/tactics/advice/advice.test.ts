import { expect, test } from 'vitest';
import { dilemmaIn } from '../../../bots/consulting';
import { hintFor } from '../../../bots/hint';
import { readAction } from '../../../core/game';
import { Random } from '../../../core/random';
import { type Scene, stage } from '../../testing/stage';

const IDLER = 'yellow:cleric 9,19';

function wordsFor(scene: Scene, written: string): string {
  const { game, state } = scene;
  const action = readAction(game, state, scene.named(written))!;
  const { advice, reason } = game.tactics.explain(dilemmaIn(game, state).sight, [action]);
  return scene.located(`${advice} ${reason}`);
}

test('a hint names the whole plan, and each step of the move keeps to it', () => {
  const scene = stage({ tokens: ['blue:goblin 2,1 +treasure', 'blue:troll 7,15', IDLER], points: 1 });
  const hint = () => hintFor(scene.game, dilemmaIn(scene.game, scene.state), Random.seeded(1));
  const reason = 'It escapes there, for 3 points.';
  expect(hint()).toMatchObject({
    action: 'move blue:goblin',
    advice: scene.named('Have Blue Goblin go to 2,-1.'),
    reason,
  });
  scene.play('move blue:goblin');
  expect(hint()).toMatchObject({
    advice: scene.named('Step to 2,0. The plan: have Blue Goblin go to 2,-1.'),
    reason,
  });
});

test('an attack is explained by the totals and the odds', () => {
  const hands = { yellow: { combatCards: [0] } };
  const scene = stage({ tokens: ['blue:warrior 2,12 +sword', 'yellow:thief 2,15'], hands, points: 2 });
  expect(wordsFor(scene, 'move blue:warrior')).toMatch(
    /^Have Blue Warrior go to 2,14, then attack Yellow Thief\. It is 4 against 2 before the cards\..* win (over )?\d+%/,
  );
});

test('a combat card is explained by what it beats', () => {
  const scene = stage({ tokens: ['blue:warrior 2,12', 'yellow:cleric 2,13'] });
  scene.play('attack blue:warrior; at yellow:cleric');
  expect(wordsFor(scene, 'card 6')).toContain(
    'You are 1 ahead before the cards. This wins whatever they play.',
  );
  expect(wordsFor(scene, 'card 3')).toContain('This wins if they play no more than a 3.');
});

test('a turn of a room is explained by whose way it changes', () => {
  const paint = { gear: '2,2', wall: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((x) => `${x},0:north`).join(' ') };
  const scene = stage({ tokens: ['blue:thief 2,2', IDLER], paint });
  expect(wordsFor(scene, 'rotate blue:thief')).toBe(
    'Have Blue Thief turn room 1 clockwise. That shortens the way of Blue Thief to an exit.',
  );
});
