// The worked examples of the rules, with the bundled cards.
import { expect, test } from 'vitest';
import { type Scene, stage } from './testing/stage';

test('worked example 1: an action card may exceed the highest so far by 1', () => {
  const scene = stage({ tokens: ['blue:thief 0,0', 'yellow:thief 4,4'], points: 0 });
  scene.state.highestCards = [0];
  expect(scene.options).toEqual(['play 2']);
  expect(scene.play('play 2; end').options).toEqual(['play 2', 'play 3']);
  expect(scene.play('play 3; end').options).toEqual(['play 3', 'play 4']);
});

test('worked example 2: a token and a wall turn with their room', () => {
  const scene = stage({
    scenario: 'three-players',
    paint: { gear: '7,12', wall: '6,10:north' },
    tokens: ['blue:cleric 7,12', 'blue:thief 6,10'],
  });
  expect(scene.canMove('blue:thief', '6,9')).toBe(false);
  scene.play('rotate blue:cleric; at room 9 clockwise');
  expect(scene.status('blue:thief')).toBe('9,11');
  expect(scene.play('move blue:thief').options).toEqual(['step 9,12', 'step 8,11', 'step 9,10']);
});

test('worked example 3: a tie hurts nobody, and costs both cards', () => {
  const scene = stage({ tokens: ['blue:warrior 1,1 +sword', 'yellow:troll 2,1 +armour'] });
  scene.fight('blue:warrior', 'yellow:troll', 2, 1);
  expect(scene.totals).toEqual([6, 6]);
  expect(scene.all('wounded')).toEqual([]);
  expect(scene.view.seats.map(({ combatCards }) => combatCards)).toEqual([
    [0, 1, 2, 3, 3, 4, 5, 6],
    [0, 2, 2, 3, 3, 4, 5, 6],
  ]);
});

test('worked example 4: a group grows only through opposing fighters', () => {
  const scene = stage({
    tokens: [
      'blue:paladin 1,1',
      'yellow:thief 2,1',
      'blue:cleric 2,2',
      'yellow:troll 3,2',
      'yellow:goblin 4,2',
    ],
  });
  scene.fight('blue:paladin', 'yellow:thief', 4, 2);
  expect(scene.totals).toEqual([9, 8]);
  expect(scene.all('wounded').map(({ token }) => token)).toEqual(['yellow:thief', 'yellow:troll']);
  expect(scene.scores).toEqual([0, 0]);
});

test('worked example 5: a wounded defender can win, and the 0 is kept', () => {
  const scene = stage({ tokens: ['blue:wizard 1,1', 'yellow:goblin 2,1 wounded +armour'] });
  scene.fight('blue:wizard', 'yellow:goblin', 0, 1);
  expect(scene.totals).toEqual([1, 2]);
  expect(scene.status('blue:wizard')).toBe('1,1 wounded');
  expect(scene.view.seats[0].combatCards).toContain(0);
});

test('worked example 6: the Treasure adds to an escape, and a carried friend does not', () => {
  expect(
    stage({ tokens: ['blue:paladin 0,0 +treasure +goblin'] }).move('blue:paladin', '0,-1').scores,
  ).toEqual([2, 0]);
  expect(stage({ tokens: ['blue:goblin 0,0 +treasure'] }).move('blue:goblin', '0,-1').scores).toEqual([3, 0]);
});

test('worked example 7: fire crosses a pit and kills a carrier with its friend, but not through mist', () => {
  const tokens = ['blue:red-dragon 0,0', 'yellow:cleric 3,0 +thief'];
  const scene = stage({ tokens, paint: { pit: '1,0' } }).play('fire blue:red-dragon; at yellow:cleric');
  expect([scene.status('yellow:cleric'), scene.status('yellow:thief')]).toEqual(['dead', 'dead']);
  expect(scene.scores).toEqual([2, 0]);
  expect(stage({ tokens, paint: { pit: '1,0', mist: '2,0' } }).aims('fire blue:red-dragon')).toEqual([]);
});

test('worked example 8: the Dragonslayer kills a dragon outright', () => {
  const scene = stage({ tokens: ['blue:warrior 1,1 +dragonslayer', 'yellow:red-dragon 2,1'] });
  scene.fight('blue:warrior', 'yellow:red-dragon', 0, 0);
  expect(scene.totals).toEqual([7, 6]);
  expect(scene.status('yellow:red-dragon')).toBe('dead');
  expect(scene.scores).toEqual([2, 0]);
});

test('worked example 9: a swimmer needs a move for each square of water', () => {
  const facingWater = (token: string): Scene => stage({ tokens: [token], paint: { water: '1,0 2,0' } });
  const swimmer = facingWater('blue:thief 0,0');
  expect(swimmer.canMove('blue:thief', '1,0 2,0')).toBe(false);
  expect(swimmer.move('blue:thief', '1,0').canMove('blue:thief', '2,0 3,0')).toBe(false);
  expect(swimmer.move('blue:thief', '2,0').move('blue:thief', '3,0').view.turn!.points).toBe(2);
  expect(facingWater('blue:thief 0,0 +sword').canMove('blue:thief', '1,0')).toBe(false);
  expect(facingWater('blue:water-elemental 0,0').canMove('blue:water-elemental', '1,0 2,0 3,0')).toBe(true);
});

test('worked example 10: a victim that is pushed into lava leaves its load behind', () => {
  const scene = stage({
    tokens: ['blue:thief 0,0 +ring-of-repulsion', 'yellow:warrior 1,0 +sword'],
    paint: { lava: '2,0' },
  });
  scene.play('repulsion blue:thief with blue:ring-of-repulsion; at yellow:warrior');
  expect([scene.status('yellow:warrior'), scene.status('yellow:sword')]).toEqual(['dead', '1,0']);
  expect(scene.scores).toEqual([1, 0]);
});

test('worked example 11: a suicide scores for every other seat', () => {
  const scene = stage({
    scenario: 'four-players',
    seat: 'red',
    tokens: ['red:thief 5,5 +ring-of-repulsion', 'red:goblin 6,5'],
    paint: { rift: '7,5' },
  });
  expect(scene.play('repulsion red:thief with red:ring-of-repulsion; at red:goblin').scores).toEqual([
    1, 1, 0, 1,
  ]);
});

test('worked example 12: Draco defends with 11, and dies at once', () => {
  const scene = stage({
    scenario: 'last-of-the-dragons',
    rooms: { 9: 'pair-13-cw' },
    tokens: ['neutral:draco 12,12', 'blue:paladin 11,12 +rope +sword', 'blue:warrior 13,12 +rope'],
  });
  expect(scene.fork().fight('blue:paladin', 'neutral:draco', 4).totals).toEqual([11, 11]);
  expect(scene.fight('blue:paladin', 'neutral:draco', 5).status('neutral:draco')).toBe('dead');
  expect(scene.scores).toEqual([3, 0, 0, 0]);
});

test('worked example 13: the Grail scores by its line, and returns to the hole', () => {
  const opposite = stage({ scenario: 'grail', tokens: ['blue:goblin 6,0 +neutral:grail'] }).move(
    'blue:goblin',
    '6,-1',
  );
  expect([opposite.scores[0], opposite.status('neutral:grail')]).toEqual([5, '10,10']);
  const aside = stage({ scenario: 'grail', tokens: ['blue:thief 0,10 +neutral:grail'] }).move(
    'blue:thief',
    '-1,10',
  );
  expect([aside.scores[0], aside.status('neutral:grail')]).toEqual([3, '10,10']);
});

test('worked example 14: a Mekanork drains a flooded room at once, which floods its twin', () => {
  const scene = stage({
    scenario: 'communicating-vessels',
    paint: { gear: '7,2 7,7' },
    tokens: ['blue:mekanork 7,2', 'yellow:fire-elemental 5,5', 'yellow:key 7,7'],
  }).play('pump blue:mekanork; at room 1 flooded');
  expect(scene.status('yellow:fire-elemental')).toBe('5,5');
  scene.play('pump blue:mekanork; at room 1 drained');
  expect(scene.view.rooms.slice(0, 2).map(({ level }) => level)).toEqual(['drained', 'flooded']);
  expect([scene.status('yellow:fire-elemental'), scene.status('yellow:key')]).toEqual(['dead', 'spent']);
  expect([scene.scores[0], scene.view.turn!.points]).toEqual([1, 3]);
});

test('worked example 15: the turn is finished, and the highest score wins', () => {
  const scene = stage({
    tokens: ['blue:goblin 0,0', 'blue:cleric 2,2 +thief', 'yellow:troll 3,2'],
    hands: { blue: { points: 4 }, yellow: { points: 4 } },
  });
  expect(scene.move('blue:goblin', '0,-1').scores).toEqual([6, 4]);
  expect(scene.fight('blue:cleric', 'yellow:troll', 0, 0).scores).toEqual([6, 5]);
  expect(scene.play('end').all('ended')).toEqual([{ type: 'ended', outcome: 'victory', winners: ['blue'] }]);
});
