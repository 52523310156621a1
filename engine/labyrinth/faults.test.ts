import { expect, test } from 'vitest';
import { damaged } from '../core/testing/damage';
import type { State } from './state';
import { FACE_DOWN, stage } from './testing/stage';

const scene = stage({
  tokens: ['blue:thief 0,0 +key', 'yellow:troll 1,0', 'yellow:wizard in 2', 'blue:cleric 4,4'],
  paint: { library: '2,2' },
  rooms: { 2: FACE_DOWN },
}).fight('blue:thief', 'yellow:troll');

test.each<[string, unknown, string]>([
  ['/hands', undefined, 'its “hands” is missing or makes no sense.'],
  ['/rooms/0/quarters', 4, 'its “rooms” is missing or makes no sense.'],
  ['/stack/3', { kind: 'dance' }, 'its “stack” is missing or makes no sense.'],
  ['/tokens/0/card', 99, 'its “tokens” is missing or makes no sense.'],
  ['/tokens/0/id', 'blue:troll', 'token 1 has the wrong name.'],
  ['/tokens/3/place', 0, 'token 4 is out of place.'],
  ['/tokens/1/woundedOn', 1, 'blue:key cannot be wounded.'],
  ['/tokens/1/at', 12, 'blue:key is not with its carrier.'],
  ['/tokens/4/at', 11, 'enemies share b2.'],
  ['/tokens/4/at', 15, 'nothing can lie on f2.'],
  ['/tokens/4/at', 32, 'blue:cleric cannot stay on c4.'],
  ['/hands/1/actionCards', [], 'Yellow has no action card.'],
  ['/hands/1/characters', [], 'Yellow has a token that is not of its team.'],
  ['/rooms/2/room', 0, 'a room is there twice.'],
  ['/pairs', [], 'the rooms do not fit the layout.'],
  ['/scrolls', [], 'a library’s scroll is missing.'],
  ['/combat', null, 'the combat makes no sense.'],
  ['/stack/0', { kind: 'act' }, 'it does not say how the game goes on.'],
  ['/actor', 1, 'nobody has anything to decide.'],
])('a state with %s as %j is refused: %s', (path, value, fault) => {
  expect(scene.game.faults(damaged(scene.state, path, value) as State)).toContain(fault);
});
