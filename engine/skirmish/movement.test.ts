// Moves by choice, flight from fear and knockback, over every kind of terrain.
import { describe, expect, test } from 'vitest';
import { type Cast, plain } from './testing/bench';
import type { Trial } from './testing/trial';

/** The foe stands out of the way. */
const alone = (cast: Cast = {}): Trial => plain.acting({ foe: '11,9', ...cast });
const east = (pace: string, to: number): string =>
  [pace, ...Array.from({ length: to - 2 }, (_, nth) => `to ${3 + nth},4`)].join('; ');

describe('a move', () => {
  test('goes one square for 1, Move for 2 and twice that for 3, in eight directions', () => {
    alone().shows(east('step', 3), 'user E-1 at 3,4');
    alone().shows(east('walk', 5), 'user E-2 at 5,4');
    alone().shows(east('run', 8), 'user E-3 at 8,4');
    expect(alone().scene.aims('step')).toHaveLength(8);
  });

  test('crosses allies, but neither ends on them nor passes enemies', () => {
    const trial = plain.acting({ foe: '2,3', others: ['red:ally 3,4', 'red:next 5,4'] });
    trial.bars('step; to 3,4').bars('walk; to 2,3').bars('walk; to 3,4; stop').bars(east('walk', 5));
    trial.shows(`${east('walk', 4)}; stop`, 'user E-2 at 4,4');
  });

  test('cuts the corner of impassable terrain, and not that of a wall or a closed door', () => {
    const { scene } = alone({ paint: { wall: '2,3', 'closed-door': '1,4', impassable: '2,5' } });
    expect(scene.aims('step').sort()).toEqual(['3,4', '3,5']);
  });

  test.each(['obstacle', 'cover'] as const)('takes 2 for %s, unless it is a Step', (terrain) => {
    const trial = alone({ paint: { [terrain]: '3,4 4,4' } }).bars(east('walk', 4));
    trial.shows(east('step', 3), 'user E-1 at 3,4');
    trial.shows(east('run', 6), 'user E-3 at 6,4');
  });

  test.each(['wall', 'closed-door', 'impassable'] as const)('never enters %s, even in flight', (terrain) => {
    alone({ user: 'with-flight with-leaping', paint: { [terrain]: '3,4' } }).bars(east('run', 3));
  });

  test('takes a hit of Pow 2 for each hazard, and goes on', () => {
    alone({ paint: { hazard: '3,4 4,4' } }).shows(
      'walk; to 3,4; 4; to 4,4; 1; to 5,4',
      'pow 2 vs 5; pow 2 vs 4; user E-2 injuries+1 at 5,4',
    );
  });

  test('climbs one level a square, and a drop of two or more hurts', () => {
    const trial = alone({ levels: { 1: '3,4', 2: '4,4 2,3', 3: '5,4' } }).bars('step; to 2,3');
    trial.shows(`${east('run', 6)}; 1; stop`, 'pow 6 vs 5; user E-3 injuries+1 at 6,4');
    trial.shows(`${east('walk', 4)}; to 4,5; 1`, 'pow 4 vs 5; user E-2 at 4,5');
    trial.shows(`${east('walk', 3)}; to 3,5; stop`, 'user E-2 at 3,5');
  });

  test('does not leave an open board, and provokes nothing when it leaves melee', () => {
    expect(alone({ user: '0,0', open: true }).scene.aims('step')).toHaveLength(3);
    plain.acting({ foe: 'blade counter-attack retaliate' }).shows('step; to 1,4', 'user E-1 at 1,4');
  });

  test('that is stopped on an ally goes back to its last empty square', () => {
    plain
      .acting({ foe: '5,4 blade counter-attack', others: ['red:ally 4,4'] })
      .shows(
        `${east('walk', 4)}; react foe counter-attack; 9 1; 1`,
        'comm 3 vs 3; att 2 vs 6; user E-2 at 3,4; foe E-1',
      );
  });

  test('meets a hazard and a Flame Wreath before a Counter Attack', () => {
    plain
      .acting({ foe: '4,4 blade counter-attack phoenix', paint: { hazard: '3,4' } })
      .shows('step; to 3,4; 1 1', 'pow 2 vs 5; fire 2 vs 5; user E-1 at 3,4; awaits window');
  });
});

describe('a character that flees', () => {
  const fleeing = (cast: Cast = {}): Trial =>
    plain.acting({ user: '5,4 flee=1 dread=1', foe: '4,4', ...cast });

  test('recovers, pays 3 or what it has, and runs straight away', () => {
    fleeing().shows('finish', 'user flee-1 at 11,4');
    fleeing({ user: '5,4 flee=1 dread=1 endurance=0 stun=1', rules: { holdBonus: 0 } }).shows(
      'finish',
      'user stun-1 flee-1 at 11,4',
    );
  });

  test('lets its owner choose between equal ways, and stops when no square leads further off', () => {
    const blocked = fleeing({ paint: { impassable: '6,4' } }).after('finish');
    expect([blocked.scene.actor, blocked.scene.options.sort()]).toEqual(['red', ['to 6,3', 'to 6,5']]);
    fleeing({ paint: { wall: '7,3 7,4 7,5' } }).shows('finish', 'user flee-1 at 6,4');
  });

  test('is neither challenged nor counter-attacked, and is hurt by hazards', () => {
    const others = ['blue:guard 7,3 south blade counter-attack'];
    fleeing({ foe: '4,4 east blade challenge', others, paint: { hazard: '8,4' } }).shows(
      'finish; 1',
      'pow 2 vs 5; user flee-1 at 11,4',
    );
  });

  test('makes for the nearest open edge, or else its own zone, once the source is gone', () => {
    fleeing({ user: '5,2 flee=1', open: true }).shows('finish', 'user flee-1 in reserve');
    fleeing({ user: '5,2 flee=1' }).shows('finish', 'user flee-1 at 1,2');
  });

  test('misses a turn off the board for each counter that is left', () => {
    const { scene } = fleeing({ user: '9,4 flee=3 dread=1', open: true }).after('finish; until user');
    expect([scene.view.turn, scene.piece('red:user').flee]).toEqual([4, 0]);
  });
});

describe('knockback', () => {
  const SHOVE = 'use shove; target foe; 8';
  const shoving = (cast: Cast = {}): Trial => plain.acting({ user: 'shove', ...cast });

  test.each<[string, Cast]>([
    ['a wall', { paint: { wall: '5,4' } }],
    ['impassable terrain', { paint: { impassable: '5,4' } }],
    ['a step too high', { levels: { 2: '5,4' } }],
    ['anybody, even in flight', { foe: 'with-flight', others: ['blue:other 5,4'] }],
  ])('into %s ends in a hit of Pow 4', (_, cast) => {
    shoving(cast).shows(`${SHOVE}; 2`, 'att 0 vs 6; pow 4 vs 5; user E-2; foe E-2 injuries+1 at 4,4');
  });

  test('is not slowed, and ends in reserve over an open edge but in a hit at a dungeon’s', () => {
    shoving({ paint: { obstacle: '4,4 5,4' } }).shows(SHOVE, 'att 0 vs 6; user E-2; foe E-2 at 5,4');
    const edge = { user: '10,4 shove', foe: '11,4' };
    shoving({ ...edge, open: true }).shows(SHOVE, 'att 0 vs 6; user E-2; foe E-2 in reserve');
    shoving(edge).shows(`${SHOVE}; 1`, 'att 0 vs 6; pow 4 vs 5; user E-2; foe E-2');
  });

  test('on a diagonal goes the way that the attacker picks', () => {
    const trial = shoving({ foe: '3,5' }).after(SHOVE);
    expect([trial.scene.actor, trial.scene.options]).toEqual(['red', ['to 4,5', 'to 4,6', 'to 3,6']]);
    trial.shows('to 3,6', 'foe at 3,7');
  });
});
