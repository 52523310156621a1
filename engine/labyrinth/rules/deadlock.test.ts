// Our ruling on positions in which nobody can ever score again.
import { describe, expect, test } from 'vitest';
import { FACE_DOWN, type Scene, stage, type Staging } from '../testing/stage';

const FALLEN = 'yellow:cleric 9,19 wounded';
const NO_JUMPS = { blue: { jumpCards: 0 } };
/** Walls round the two squares 2,2 and 3,2, but for the north side of the first. */
const CELL = '2,2:west 2,2:south 3,2:north 3,2:east 3,2:south';
const SHUT = `${CELL} 2,2:north`;

/** Every seat passes until the staged round, and a quiet one after it, are over. */
function afterQuietRound({ tokens = [], ...staging }: Staging): Scene {
  const scene = stage({ ...staging, tokens: [...tokens, FALLEN], round: 2 });
  while (scene.actor !== null && scene.state.round < 4) scene.play(scene.options.at(-1)!);
  return scene;
}

describe('the game ends after one quiet round', () => {
  test.each<[string, Staging]>([
    ['all are wounded', { tokens: ['blue:thief 2,2 wounded'] }],
    ['a dragon has nobody in sight', { tokens: ['blue:red-dragon 2,2'] }],
    ['a character is walled in', { tokens: ['blue:thief 2,2'], paint: { wall: SHUT } }],
    ['a portcullis holds it', { tokens: ['blue:cleric 2,2'], paint: { wall: CELL, gate: '2,2:north' } }],
    [
      'pits hold it, with no jump card left',
      { tokens: ['blue:cleric 2,2'], paint: { pit: '1,2 2,1 3,2 2,3' }, hands: NO_JUMPS },
    ],
    ['it can only kill its own', { tokens: ['blue:red-dragon 2,2', 'blue:thief 4,2 wounded'] }],
    ['it holds a pentacle already', { tokens: ['blue:cleric 2,2'], paint: { wall: SHUT, pentacle: '2,2' } }],
    ['its gear leads nowhere', { tokens: ['blue:cleric 2,2'], paint: { wall: SHUT, gear: '3,2' } }],
  ])('when %s', (_, staging) => {
    const { state } = afterQuietRound(staging);
    expect([state.outcome, state.round]).toEqual(['deadlock', 3]);
  });

  test('and the highest score wins', () => {
    const scene = afterQuietRound({ tokens: ['blue:thief 2,2 wounded'], hands: { yellow: { points: 1 } } });
    expect(scene.all('ended')).toEqual([{ type: 'ended', outcome: 'deadlock', winners: ['yellow'] }]);
  });
});

test.each<[string, Staging]>([
  ['a wounded Troll can regenerate', { tokens: ['blue:troll 2,2 wounded'] }],
  ['a fountain is in reach', { tokens: ['blue:thief 2,2 wounded'], paint: { fountain: '2,3' } }],
  ['a dragon has an enemy in sight', { tokens: ['blue:red-dragon 9,15'] }],
  ['a Wall-Walker is walled in', { tokens: ['blue:wall-walker 2,2'], paint: { wall: SHUT } }],
  [
    'a Key lies behind the portcullis',
    { tokens: ['blue:cleric 2,2', 'blue:key 3,2'], paint: { wall: CELL, gate: '2,2:north' } },
  ],
  ['a jump card is left', { tokens: ['blue:cleric 2,2'], paint: { pit: '1,2 2,1 3,2 2,3' } }],
  [
    'enemies are shut in together',
    { tokens: ['blue:goblin 2,2', 'yellow:troll 3,2'], paint: { wall: SHUT } },
  ],
  ['a pentacle is free', { tokens: ['blue:cleric 2,2'], paint: { wall: SHUT, pentacle: '3,2' } }],
  [
    'a room can be revealed',
    { tokens: ['blue:cleric 4,2'], rooms: { 2: FACE_DOWN }, paint: { wall: '4,2:north 4,2:west 4,2:south' } },
  ],
  [
    'a turn of its gear opens the way',
    {
      tokens: ['blue:cleric 4,2'],
      paint: { gear: '4,2', wall: '4,2:north 4,2:west 4,2:south 5,2:west 2,5:north' },
    },
  ],
  [
    'only a rival’s gear can bring a victim before a dragon',
    {
      tokens: ['blue:red-dragon 0,0', 'yellow:thief 7,2', 'yellow:goblin 5,4 wounded'],
      paint: { gear: '7,2', wall: '7,2:north 7,2:east 7,2:south 7,2:west' },
    },
  ],
])('it goes on when %s', (_, staging) => {
  const { state } = afterQuietRound(staging);
  expect([state.outcome, state.round]).toEqual([null, 4]);
});
