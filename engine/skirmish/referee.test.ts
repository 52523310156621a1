import { expect, test } from 'vitest';
import { type Scene, stage, type Staging, unstaged } from './testing/stage';

const table = (staging: Staging = {}): Scene =>
  stage({
    pieces: ['red:knight 1,1 blade', 'red:page 3,3', 'blue:orc 2,1 cling-to-life', 'blue:imp reserve due=2'],
    paint: { 'closed-door': '5,5', 'open-door': '3,3', wall: '0,0 11,5', hazard: '6,6' },
    ...staging,
  });

test('a character is moved anywhere that it can stand, and the terrain leaves it alone', () => {
  const scene = table().referee('move blue:orc 6,6').referee('face blue:orc north');
  expect(scene.piece('blue:orc')).toMatchObject({ at: '6,6', facing: 'north', injuries: 0 });
  expect([scene.view.decision?.kind, scene.aims('attack blade')]).toEqual(['act', []]);
  expect(scene.log.slice(-2)).toEqual([
    'The referee moves Orc to 6,6.',
    'The referee turns Orc to the north.',
  ]);
});

test('the active character that is put in reserve only recovers, and returns in the next turn', () => {
  const scene = table().referee('move red:knight reserve');
  expect([scene.actor, scene.piece('red:knight')]).toMatchObject([
    'blue',
    { at: null, due: 2, endurance: 8 },
  ]);
  expect(scene.until('red:knight').view).toMatchObject({ turn: 2, decision: { kind: 'arrive' } });
});

test('pools, injuries, ore and counters are set, and count at once', () => {
  const scene = table();
  for (const change of ['endurance 1', 'mana 0', 'injuries 2', 'ore 4', 'stun 3'])
    scene.referee(`set red:knight ${change}`);
  expect(scene.piece('red:knight')).toMatchObject({ endurance: 1, mana: 0, injuries: 2, ore: 4, stun: 3 });
  expect(scene.options).toEqual(['step', 'hold']);
});

test('nothing answers a defeat, and the defeated can be brought back one injury short of it', () => {
  const scene = table({
    pieces: ['red:knight 1,1 blade', 'blue:orc 2,1 injuries=2', 'blue:imp 5,1 cling-to-life'],
  });
  scene.play('attack blade; target blue:orc; 9 9').referee('move blue:orc 4,4');
  expect(scene.piece('blue:orc')).toMatchObject({ fate: null, at: '4,4', injuries: 2 });
  expect(scene.referee('defeat blue:imp').piece('blue:imp')).toMatchObject({ fate: 'defeated', at: null });
  expect(scene.referee('defeat blue:orc').last('ended')).toMatchObject({ outcome: 'rout', winners: ['red'] });
});

test('an activation is given back or skipped, in the last phase too', () => {
  const scene = table({ phase: 3 }).finish().referee('ready red:knight').referee('skip blue:orc');
  expect(scene.options).toEqual(['pick red:knight', 'pick red:page']);
  expect(scene.play('pick red:page').finish().options).toEqual(['pick red:knight']);
});

test('doors, terrain and levels change, and a door that opens flips what lies behind it', () => {
  const scene = stage({
    rows: ['...#..#..', '...+..#..', '...#..#..'],
    rules: { objective: 'treasure-hunt' },
    treasures: '5,0 8,0',
    pieces: ['red:knight 0,0', 'blue:orc 2,2'],
  });
  scene.referee('terrain 1,0 impassable').referee('level 0,1 2');
  expect(scene.aims('step')).toEqual(['1,1']);
  scene.referee('door 3,1 broken').play('find junk').referee('reveal 8,0').play('find treasure');
  expect([scene.terrain('3,1'), scene.view.decision?.kind]).toEqual(['broken-door', 'act']);
});

test('the turn is set, with reserves as far away as they were', () => {
  const scene = table().referee('turn 5');
  expect([scene.view.turn, scene.piece('blue:imp').due]).toEqual([5, 6]);
});

test.each([
  ['dance', 'A referee can move, face, set, defeat, ready, skip, door, terrain, level, reveal or turn.'],
  ['move red:nobody 4,4', 'There is no character “red:nobody”. A character is named like red:knight.'],
  ['move red:knight moon', 'moon is not a square of the board.'],
  ['move red:knight 2,1', 'Orc is on c2 already.'],
  ['move red:knight 0,0', 'Knight cannot stand on a1 (wall).'],
  ['move blue:imp reserve', 'Imp is in reserve already.'],
  ['face blue:imp east', 'Imp is not on the board.'],
  ['face blue:orc up', 'A character faces east, south, west or north.'],
  ['set red:knight endurance 10', 'The Endurance of Knight must be a whole number from 0 to 9.'],
  ['set red:knight injuries 3', 'The injuries of Knight must be a whole number from 0 to 2.'],
  ['ready red:knight', 'Knight is in the middle of its activation.'],
  ['ready red:page', 'Page has yet to activate in this turn.'],
  ['door 1,1 open', 'There is no door on b2.'],
  ['door 3,3 closed', 'Page stands on d4. Move it first.'],
  ['door 5,5 closed', 'The door on f6 is closed already.'],
  ['terrain 5,5 floor', 'f6 is a doorway. Open, close or destroy its door.'],
  ['terrain 2,1 wall', 'Orc stands on c2. Move it first.'],
  ['level 1,1 4', 'A level must be a whole number from 0 to 3.'],
  ['reveal 1,1', 'No token lies face down on b2.'],
  ['turn 7', 'The turn must be a whole number from 1 to 6.'],
])('“%s” is refused, and changes nothing', (change, reason) => {
  const scene = table();
  const before = JSON.stringify([scene.state, scene.events]);
  expect(scene.game.referee(scene.state, scene.named(change), scene.events)).toBe(reason);
  expect(JSON.stringify([scene.state, scene.events])).toBe(before);
});

test('no change is made in the set-up, in the middle of an action or after the end', () => {
  const refusal = (scene: Scene) => (): Scene => scene.referee('turn 2');
  expect(refusal(unstaged({}))).toThrow('Finish the set-up first.');
  expect(refusal(table().play('walk'))).toThrow('Finish the action that is under way first');
  expect(refusal(table().until())).toThrow('The game is over.');
});
