import { expect, test } from 'vitest';
import { stage } from '../testing/stage';

const tokens = [
  'blue:warrior 2,2 +sword',
  'yellow:cleric 3,1 +goblin',
  'blue:red-dragon 9,9',
  'blue:thief 9,5',
];

test('the log of a turn says who did what, and why a point was scored', () => {
  const scene = stage({ tokens, paint: { gear: '2,2' } }).play('rotate blue:warrior; at room 1 clockwise');
  scene.move('blue:warrior', '3,2').fight('blue:warrior', 'yellow:cleric', 1, 2);
  expect(scene.play('fire blue:red-dragon; at blue:thief; end').log).toEqual([
    'Blue Warrior works a gear.',
    'Stage 1 (room 1) turns clockwise.',
    'Blue Warrior moves 1 step to 3,2.',
    'Blue Warrior attacks Yellow Cleric.',
    'Blue picks the 1.',
    'Yellow picks the 2.',
    'Attack 4 + card 1 = 5, defence 2 + card 2 = 4: the attack wins.',
    'Yellow Cleric is wounded.',
    'Yellow Goblin dies with its carrier.',
    'Blue scores 1 victory point.',
    'Blue’s Red Dragon sends fire at 9,5.',
    'Blue Thief dies in the flames.',
    'Yellow scores 1 victory point, as a rival killed its own character.',
    'Blue leaves 1 action point unspent.',
    'Yellow’s turn.',
  ]);
});

test('a combat card is in no other seat’s log or view until both are chosen', () => {
  const { game, state, events } = stage({ tokens: ['blue:troll 0,0', 'yellow:troll 1,0'] }).fight(
    'blue:troll',
    'yellow:troll',
    6,
  );
  const seenBy = (seat: string | null): unknown[] => [
    game.describe(game.witnessed(events, seat).at(-1)!),
    game.view(state, seat).combat!.attack.total,
    game.view(state, seat).seats[0].combatCards.length,
  ];
  const unseen = ['Blue picks a combat card.', 4, 9];
  expect(['blue', 'yellow', null].map(seenBy)).toEqual([['Blue picks the 6.', 10, 9], unseen, unseen]);
});

test('the prompt and the view name the deed under way', () => {
  const scene = stage({ tokens, paint: { gear: '2,2' } });
  const asked = (actions: string): unknown[] => {
    const { game, state, view } = scene.fork().play(actions);
    return [game.prompt(state), view.acting];
  };
  expect(['rotate blue:warrior', 'move blue:thief; step 8,5'].map(asked)).toEqual([
    ['Blue: Rotate (Blue Warrior). Which room?', { token: 'blue:warrior', deed: 'rotate', stepsLeft: null }],
    ['Blue: Move Blue Thief, with 4 steps left.', { token: 'blue:thief', deed: 'move', stepsLeft: 4 }],
  ]);
});
