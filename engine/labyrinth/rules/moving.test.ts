import { describe, expect, test } from 'vitest';
import { FACE_DOWN, type Scene, stage } from '../testing/stage';

/** A Cleric on 0,1 and what lies on 1,1. */
const beside = (load: string, ...others: string[]): Scene =>
  stage({ tokens: [`blue:cleric 0,1${load}`, ...others] });

describe('a move', () => {
  test('has as many steps as the speed, for one action point, and none is diagonal', () => {
    const scene = beside('');
    expect([
      scene.canMove('blue:cleric', '1,2'),
      scene.canMove('blue:cleric', '1,1 2,1 3,1 4,1 5,1'),
    ]).toEqual([false, false]);
    expect(scene.move('blue:cleric', '1,1 2,1 3,1 4,1').view.turn!.points).toBe(4);
  });

  test.each([
    ['', 'blue:troll 1,1', true, false],
    ['', 'yellow:troll 1,1', false, false],
    ['', 'yellow:troll 1,1 wounded', true, false],
    ['', 'blue:troll 1,1 wounded', true, true],
    ['', 'blue:troll 1,1 wounded +key', true, false],
    ['', 'yellow:key 1,1', true, true],
    [' +sword', 'yellow:key 1,1', true, false],
    [' +sword', 'blue:troll 1,1 wounded', true, false],
    [' +goblin', 'yellow:key 1,1', true, false],
  ])('with the load “%s”, %s is passed: %s, and stopped on: %s', (load, other, passes, stops) => {
    const scene = beside(load, other);
    expect([scene.canMove('blue:cleric', '1,1 2,1'), scene.canMove('blue:cleric', '1,1')]).toEqual([
      passes,
      stops,
    ]);
  });

  test('offers no step from which it could not stop, and is not offered without one', () => {
    const paint = { wall: '0,0:south 0,0:north 1,0:south 1,0:north 2,0:south 2,0:north' };
    const queue = ['blue:cleric 1,0', 'blue:thief 2,0'];
    const scene = stage({ tokens: ['blue:troll 0,0', ...queue], paint }).play('move blue:troll; step 1,0');
    expect(scene.options).toEqual(['step 0,0']);
    expect(stage({ tokens: ['blue:troll 0,0', 'yellow:thief 1,0'], paint }).options).not.toContain(
      'move blue:troll',
    );
  });

  test('never enters a face-down room, or leaves the labyrinth', () => {
    const scene = stage({ tokens: ['blue:ghost 0,4'], rooms: { 3: FACE_DOWN } });
    expect(scene.play('move blue:ghost').options).toEqual(['step 1,4', 'step 0,3']);
  });

  test('is not for the wounded', () => {
    expect(beside(' wounded +speed-potion', 'yellow:troll 1,1').options).toEqual(['end']);
  });
});

describe('carrying', () => {
  test('a character holds what it stops on, and passes the rest by', () => {
    const scene = beside('', 'yellow:key 1,1', 'blue:sword 2,1').move('blue:cleric', '1,1 2,1');
    expect([scene.status('blue:cleric'), scene.status('yellow:key')]).toEqual(['2,1 +blue:sword', '1,1']);
  });

  test('it takes and drops on the way, and leaves no two objects together', () => {
    const scene = beside(' +sword', 'yellow:key 1,1');
    expect(scene.canMove('blue:cleric', '1,1 -blue:sword 2,1')).toBe(false);
    expect(scene.canMove('blue:cleric', '1,1 +yellow:key 2,1')).toBe(false);
    scene.move('blue:cleric', '1,1 -blue:sword +yellow:key 2,1');
    expect([scene.status('blue:cleric'), scene.status('blue:sword')]).toEqual(['2,1 +yellow:key', '1,1']);
  });

  test('it swaps with a friend that it passes', () => {
    const scene = beside(' +sword', 'blue:troll 1,1 +goblin').move(
      'blue:cleric',
      '1,1 -blue:sword +blue:goblin 2,1',
    );
    expect([scene.status('blue:cleric'), scene.status('blue:troll')]).toEqual([
      '2,1 +blue:goblin',
      '1,1 +blue:sword',
    ]);
  });

  test('it takes a wounded enemy’s object, but neither the enemy nor an unwounded one’s object', () => {
    const scene = beside('', 'yellow:troll 1,1 wounded +key').play('move blue:cleric; step 1,1');
    expect(scene.options.filter((option) => option.startsWith('take'))).toEqual(['take yellow:key']);
    const flying = stage({ tokens: ['blue:wizard 0,1', 'yellow:troll 1,1 +key'] });
    expect(flying.canMove('blue:wizard', '1,1 +yellow:key 2,1')).toBe(false);
  });

  test('a wounded friend that is picked up leaves its object behind', () => {
    const scene = beside('', 'blue:troll 1,1 wounded +key').move('blue:cleric', '1,1 +blue:troll 2,1');
    expect([scene.status('blue:cleric'), scene.status('blue:key')]).toEqual(['2,1 +blue:troll', '1,1']);
  });

  test('a wounded Paladin leaves both of his', () => {
    const scene = beside('', 'blue:paladin 1,1 wounded +key +sword').move(
      'blue:cleric',
      '1,1 +blue:paladin 2,1',
    );
    expect([scene.status('blue:key'), scene.status('blue:sword')]).toEqual(['1,1', '1,1']);
  });

  test('a wounded friend is not laid on an enemy', () => {
    expect(
      beside(' +goblin', 'yellow:troll 1,1 wounded').canMove('blue:cleric', '1,1 -blue:goblin 2,1'),
    ).toBe(false);
  });

  test.each(['key', 'goblin', 'fire-shield'])('a %s is not dropped on an obstacle', (load) => {
    const scene = stage({ tokens: [`blue:wizard 0,1 +${load}`], paint: { pit: '1,1' } });
    expect(scene.canMove('blue:wizard', `1,1 -blue:${load} 2,1`)).toBe(false);
    expect(scene.canMove('blue:wizard', `1,1 2,1 -blue:${load} 3,1`)).toBe(true);
  });
});

describe('a jump', () => {
  const overPit = (...tokens: string[]): Scene => stage({ tokens, paint: { pit: '1,1', wall: '1,1:north' } });

  test('goes straight or in an L, with its load, for a jump card', () => {
    const scene = overPit('blue:cleric 0,1 +key');
    expect(scene.aims('jump blue:cleric')).toEqual(['1,2', '2,1']);
    scene.play('jump blue:cleric; at 2,1; jump blue:cleric; at 1,2; jump blue:cleric; at 0,1');
    expect([scene.status('blue:cleric'), scene.aims('jump blue:cleric')]).toEqual(['0,1 +blue:key', []]);
  });

  test('lands only where stopping is legal', () => {
    expect(overPit('blue:cleric 0,1', 'blue:troll 2,1', 'blue:key 1,2').aims('jump blue:cleric')).toEqual([
      '1,2',
    ]);
    const paint = { pit: '1,1', water: '2,1', rocks: '1,0', lava: '1,2' };
    expect(stage({ tokens: ['blue:cleric 0,1'], paint }).aims('jump blue:cleric')).toEqual([]);
  });

  test('needs speed, and an obstacle with nobody on it', () => {
    expect(overPit('blue:red-dragon 0,1').aims('jump blue:red-dragon')).toEqual([]);
    expect(overPit('blue:cleric 0,1', 'blue:thief 1,1').aims('jump blue:cleric')).toEqual([]);
  });
});

describe('a starting line', () => {
  test('is ground for its own seat, which can fight and be attacked there', () => {
    const scene = stage({ tokens: ['blue:cleric 0,19', 'yellow:troll 2,19'] }).move(
      'blue:cleric',
      '0,20 1,20 2,20',
    );
    expect(scene.aims('attack blue:cleric')).toEqual(['yellow:troll']);
    expect(scene.nextTurn().aims('attack yellow:troll')).toEqual(['blue:cleric']);
  });

  test('is blocked by an unwounded character, even to a flyer or a ghost', () => {
    for (const id of ['blue:wizard', 'blue:ghost'])
      expect(stage({ tokens: [`${id} 0,0`, 'yellow:troll 0,-1'] }).canMove(id, '0,-1')).toBe(false);
  });

  test('with a wounded enemy on it can be walked onto, but not jumped onto', () => {
    const tokens = [
      'blue:cleric 0,0 +goblin',
      'blue:thief 1,1',
      'yellow:troll 0,-1 wounded',
      'yellow:thief 1,-1 wounded',
    ];
    const scene = stage({ tokens, paint: { rift: '1,0' } });
    expect(scene.aims('jump blue:thief')).toEqual(['2,0']);
    scene.move('blue:cleric', '0,-1');
    expect([scene.status('blue:cleric'), scene.status('blue:goblin'), scene.scores]).toEqual([
      'escaped',
      'escaped',
      [1, 0],
    ]);
  });

  test('of any other seat is an exit', () => {
    const scene = stage({
      scenario: 'four-players',
      tokens: ['blue:cleric 0,5', 'blue:thief 19,5', 'blue:troll 5,0'],
    });
    scene.move('blue:cleric', '-1,5').move('blue:thief', '20,5').move('blue:troll', '5,-1');
    expect(scene.scores).toEqual([3, 0, 0, 0]);
  });
});
