import { expect, test } from 'vitest';
import { damaged } from '../core/testing/damage';
import type { State } from './state';
import { stage } from './testing/stage';

/** In the middle of an attack, with the roll to injure to come. */
const scene = stage({
  pieces: ['red:knight 1,1 blade', 'red:page 1,2', 'blue:orc 2,1'],
  paint: { wall: '0,0 11,5' },
  exits: '11,5',
}).play('attack blade; target blue:orc; 9');
const paused = scene.fork().play('1');

test.each<[string, unknown, string]>([
  ['/pieces', undefined, 'its “pieces” is missing or makes no sense.'],
  ['/pieces/0/endurance', 10, 'its “pieces” is missing or makes no sense.'],
  ['/pieces/1/index', 0, 'its “pieces” is missing or makes no sense.'],
  ['/stack/3', { kind: 'dance' }, 'its “stack” is missing or makes no sense.'],
  ['/uses/0/ability', 'meteor', 'its “uses” is missing or makes no sense.'],
  ['/turn', 7, 'its “turn” is missing or makes no sense.'],
  ['/attacker', -1, 'it does not say who attacks.'],
  ['/stronghold', 0, 'the Stronghold does not fit the objective.'],
  ['/end', -1, 'the zones do not fit the objective.'],
  ['/runner', 2, 'the runner does not fit the objective.'],
  ['/pieces/1/fate', 'escaped', 'the runner does not fit the objective.'],
  ['/gates/0/cell', 5, 'an entry point or an exit is out of place.'],
  ['/changes/0/cell', 5, 'there can be no door on f1.'],
  ['/dents', [{ cell: 5, injuries: 1 }], 'there can be no door on f1.'],
  ['/pieces/1/at', 0, 'red:page cannot stand on a1.'],
  ['/pieces/1/at', 13, 'red:page shares b2.'],
  ['/pieces/1/fate', 'defeated', 'red:page has left the game, but is on b3.'],
  ['/pieces/1/mana', 2, 'red:page holds too much Mana.'],
  ['/pieces/1/queued', 1, 'red:page is under a Pain Warp that makes no sense.'],
  ['/winner', 0, 'its winner does not fit its outcome.'],
  ['/outcome', 'draw', 'the game is neither over nor going on.'],
  ['/stack/0', { kind: 'act' }, 'it does not say how the game goes on.'],
  ['/phase', 3, 'it does not say how the game goes on.'],
  ['/active', null, 'it does not say how the game goes on.'],
  ['/strikes', [], 'the action under way does not fit the position.'],
  ['/uses/0/weapon', 1, 'the action under way does not fit the position.'],
  ['/dice', [4], 'the action under way does not fit the position.'],
  ['/actor', 1, 'nobody has anything to decide.'],
])('a state with %s as %j is refused: %s', (path, value, fault) => {
  expect(scene.game.faults(damaged(scene.state, path, value) as State)).toContain(fault);
});

test.each<[string, unknown, string]>([
  ['/pieces/1/injuries', 3, 'red:page should have been defeated.'],
  [
    '/pieces/2',
    { ...paused.state.pieces[2], at: -1, fate: 'defeated' },
    'a side has nobody left, but the game goes on.',
  ],
])('between two actions, a state with another %s is refused', (path, value, fault) => {
  expect(paused.game.faults(damaged(paused.state, path, value) as State)).toEqual([fault]);
});
