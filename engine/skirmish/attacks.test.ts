// Sight and cover, the steps of an attack, areas, injuries and doors.
import { describe, expect, test } from 'vitest';
import { Random } from '../core/random';
import { gradesOfLines, TARGET_POINTS } from './map/cover';
import { BE_CUT, type Cast, CUT, plain } from './testing/bench';
import type { Trial } from './testing/trial';

const SHOOT = 'attack bow; target foe';
const archer = (cast: Cast = {}): Trial => plain.acting({ user: 'bow', foe: '6,4', ...cast });

describe('cover', () => {
  test('that is partial takes 2 off, and total cover needs a 7 first and takes nothing off', () => {
    archer({ paint: { cover: '4,4' } }).shows(`${SHOOT}; 2`, 'att 0 vs 6; user E-3');
    const hidden = archer({ paint: { impassable: '4,4' } }).after(SHOOT);
    hidden.shows('6', 'total cover');
    hidden.shows('7 2', 'total cover; att 2 vs 6');
  });

  test('comes from no character, obstacle, hazard or open door, nor from the two squares themselves', () => {
    const paint = { obstacle: '3,4', hazard: '4,4', 'open-door': '5,4', cover: '2,4 6,4' };
    archer({ paint, others: ['blue:other 4,4'] }).shows(`${SHOOT}; 2`, 'att 2 vs 6; user E-3');
  });

  test('is measured from the higher of the two, and raised ground gives it', () => {
    archer({ paint: { cover: '4,4' }, levels: { 1: '6,4' } }).shows(`${SHOOT}; 2`, 'att 2 vs 6; user E-3');
    archer({ paint: { impassable: '4,4' }, levels: { 1: '2,4' } }).shows(
      `${SHOOT}; 2`,
      'att 1 vs 6; user E-3',
    );
    archer({ levels: { 2: '4,4' } }).shows(`${SHOOT}; 6`, 'total cover; user E-3');
  });

  test('of a wall bars attacks and abilities at an enemy, but neither auras nor help for an ally', () => {
    const others = ['red:ally 4,4 injuries=1', 'blue:other 9,9'];
    const { scene } = plain.acting({
      user: 'bow shockwave frighten heal',
      foe: '5,4',
      others,
      paint: { wall: '3,3 3,4 3,5' },
    });
    expect(scene.options.filter((option) => /^(use|attack)/.test(option))).toEqual(['use heal']);
  });

  test('follows the squares that a finely sampled line crosses', () => {
    const [grid, random] = [{ kind: 'square', width: 9, height: 9 } as const, Random.seeded(1)];
    for (let round = 0; round < 200; round++) {
      const grades = Array.from({ length: 81 }, () => random.pick([0, 0, 0, 0, 1, 2, 3]));
      const [from, to] = [random.below(81), random.below(81)];
      const gradeAt = (x: number, y: number): number => {
        const cell = Math.floor(y / 4) * 9 + Math.floor(x / 4);
        return cell === from || cell === to ? 0 : grades[cell];
      };
      // A line that is nudged to either side meets one square of each corner, so the corner counts as the lesser.
      const sampled = TARGET_POINTS.map(([x, y]) => {
        const [startX, startY] = [4 * (from % 9) + 2, 4 * Math.floor(from / 9) + 2];
        const [across, down] = [4 * (to % 9) + x - startX, 4 * Math.floor(to / 9) + y - startY];
        const steps = 2 * Math.abs(across * down);
        const points = Array.from({ length: steps }, (_, nth) => [
          startX + (across * nth) / steps,
          startY + (down * nth) / steps,
        ]);
        return Math.max(
          ...points.map(([px, py]) =>
            Math.min(...[1e-6, -1e-6].map((nudge) => gradeAt(px + nudge * down, py - nudge * across))),
          ),
        );
      });
      expect(gradesOfLines(grid, from, to, (cell) => grades[cell])).toEqual(sampled);
    }
  });
});

describe('an attack', () => {
  test('always misses on a 1, and always hits and crits on a 10', () => {
    const resultOf = (cast: Cast, die: number): string =>
      archer(cast).after(`${SHOOT}; ${die}`).scene.last('hit-roll').result;
    expect(resultOf({ foe: '6,4 breastplate hex=1' }, 1)).toBe('miss');
    expect([9, 10].map((die) => resultOf({ foe: '6,4 ace-of-coins cloth-armor blur' }, die))).toEqual([
      'miss',
      'crit',
    ]);
  });

  test('with a sharp weapon crits on a 9 only if that hits', () => {
    const { scene } = plain
      .acting({ user: 'sabre', foe: 'ace-of-coins cloth-armor blur' })
      .after('attack sabre; target foe; 9');
    expect(scene.last('hit-roll').result).toBe('miss');
  });

  test('gains 1 from higher ground, and in melee spans no more levels than its reach', () => {
    plain.acting({ user: 'blade', levels: { 1: '2,4' } }).shows(`${CUT}; 2`, 'att 3 vs 6; user E-2');
    plain
      .acting({ user: 'blade spear bow', levels: { 2: '3,4' } })
      .bars('attack blade')
      .offers('attack spear')
      .offers('attack bow');
  });

  test('loses 1 for each space beyond its reach, which a race’s long arms do not lengthen', () => {
    archer({ user: 'bow beast mana=1', foe: '10,4' }).shows(`${SHOOT}; 2`, 'att -1 vs 6; user E-3');
  });

  test('turns the active character, while any other needs its target in front', () => {
    const { scene } = plain.acting({ user: 'west blade' }).after(CUT);
    expect(scene.piece('red:user').facing).toBe('east');
    const facing = (way: string): boolean =>
      plain
        .acting({ foe: `4,5 ${way} blade counter-attack` })
        .allows('step; to 3,4; react foe counter-attack');
    expect(['west', 'north', 'east', 'south'].map(facing)).toEqual([true, true, false, false]);
  });

  test('that is special keeps its weapon’s enchantment and crit, but for a type of its own', () => {
    const trial = plain.acting({ user: 'mace+flame power-attack chilling-strike', foe: 'slab' });
    trial.shows(
      'use power-attack with mace; target foe; 10 1',
      'att 0 vs 6; fire 7 vs 9; user E-3 M-1; foe stun+1',
    );
    trial.shows(
      'use chilling-strike with mace; target foe; 8 1',
      'att 1 vs 6; cold 5 vs 9; user E-3 M-2; foe E-2',
    );
  });

  test('that hits by itself passes total cover without a roll', () => {
    archer({ user: 'shockwave', foe: '5,4', paint: { impassable: '4,4' } }).shows(
      'use shockwave; target foe; 4',
      'att 0 vs 0; magic 2 vs 5; user M-1; foe injuries+1',
    );
  });

  test('with an unstable weapon hits its user on a 1', () => {
    archer({ user: 'pistol' }).shows(
      'attack pistol; target foe; 1 2',
      'att 0 vs 6; pow 4 vs 5; user E-2 injuries+1',
    );
  });
});

describe('injuries', () => {
  test('come one for each 4 of the margin, and lower Armor as far as 0', () => {
    const dealt = (die: number): number =>
      plain
        .acting({ user: 'dire-blade' })
        .after(`attack dire-blade; target foe; 8 ${die}`)
        .scene.last('injury-roll').injuries;
    expect([3, 4, 7, 8].map(dealt)).toEqual([1, 2, 2, 3]);
    plain
      .acting({ user: 'blade', foe: 'ace-of-swords injuries=7' })
      .shows(`${CUT}; 8 1`, 'att 2 vs 8; pow 3 vs 0; user E-2; foe injuries+1');
  });

  test('of a crit come even without a margin, and count for On Injury unless they are shrugged off', () => {
    const trial = plain
      .acting({ user: 'dagger+thunder', foe: 'slab shrug' })
      .after('attack dagger; target foe; 10 1');
    trial.shows('pass', 'foe injuries+1 stun+1');
    trial.shows('react foe shrug', 'foe E-1');
  });
});

describe('an area attack', () => {
  test('as a blast strikes friend and foe in the attacker’s order, with cover counted from its centre', () => {
    const others = ['red:ally 7,4', 'blue:behind 7,5', 'blue:far 8,4'];
    const trial = archer({ user: 'bow+destruction', others, paint: { cover: '4,4 6,5' } }).after(
      'attack bow; at 6,4',
    );
    expect(trial.scene.options).toEqual(['target red:ally', 'target blue:foe', 'target blue:behind']);
    trial.shows('target behind; 2; target foe; 2; 8 3', 'att 0 vs 6; att 2 vs 6; att 2 vs 6; fire 2 vs 5');
  });

  test('as a wave strikes all round, but not through walls', () => {
    const others = ['blue:behind 0,4', 'blue:walled 2,2'];
    const { scene } = plain
      .acting({ user: 'caustic-burst', others, paint: { wall: '2,3' } })
      .after('use caustic-burst');
    expect(scene.options).toEqual(['target blue:foe', 'target blue:behind']);
  });

  test('as a chain winds, marks no square twice and no wall, and obeys sight and cover', () => {
    const gale = (paint: Cast['paint']): Trial => plain.acting({ user: 'whirling-gale', foe: '4,4', paint });
    gale({ cover: '3,4', wall: '5,3' })
      .bars('use whirling-gale; at 3,3; at 4,3; at 3,3')
      .bars('use whirling-gale; at 3,3; at 4,3; at 5,3')
      .shows('use whirling-gale; at 3,3; at 4,3; at 4,4; at 4,5; 2', 'att 0 vs 6; user E-2 M-2');
    gale({ wall: '3,4' }).bars('use whirling-gale');
  });
});

describe('a reaction', () => {
  test('is asked of the acting side first, once each in a window, and only when there is one', () => {
    const trial = plain
      .acting({ user: 'blade', foe: 'dodge parry', others: ['red:ally 2,3 tactical-strike'] })
      .after(CUT);
    expect(trial.scene.actor).toBe('red');
    expect(trial.after('pass; react foe dodge').scene.options).toEqual(['react blue:foe parry', 'pass']);
    expect(plain.acting({ user: 'blade', foe: 'dodge endurance=1' }).after(CUT).scene.actor).toBe('chance');
  });

  test('to a hit answers a hazard too, unless it names an attack', () => {
    const { scene } = plain
      .acting({ user: 'shield contort', paint: { hazard: '1,4' } })
      .after('step; to 1,4');
    expect(scene.options).toEqual(['react red:user block-2', 'pass']);
  });

  test('is barred to friends too by an attack that allows none', () => {
    plain
      .acting({
        user: 'blade sudden-strike',
        foe: 'trip retaliate',
        others: ['red:ally 2,3 tactical-strike'],
      })
      .shows('use sudden-strike with blade; target foe; 1', 'att 3 vs 6; user E-3');
  });

  test('that is a contest leaves out the modifiers of attacks', () => {
    plain
      .reacting({ user: 'parry', foe: 'blade hex=1', others: ['red:ally 2,3 inspire-hatred'] })
      .after(BE_CUT)
      .shows('react user parry; 6 5', 'att 0 vs 0; user E-2 M-1');
  });
});

describe('a door', () => {
  const doors = (cast: Cast = {}): Trial =>
    plain.acting({ foe: '5,4', paint: { 'closed-door': '3,4 3,5', wall: '3,3' }, ...cast });

  test('opens for 1 from any adjacent square, each half by itself and once an activation', () => {
    const opened = doors({ user: 'bow' }).bars(SHOOT).shows('open 3,4', 'user E-1');
    opened
      .offers(SHOOT)
      .offers('step; to 3,4')
      .offers('open 3,5')
      .bars('close 3,4')
      .offers('until user; close 3,4');
    expect(opened.scene.terrain('3,5')).toBe('closed-door');
  });

  test('does not close on anybody', () => {
    plain
      .acting({ paint: { 'open-door': '3,4 2,3' } })
      .bars('close 3,4')
      .offers('close 2,3');
  });

  test('is attacked like a character, ignores Slay and statuses, and is then an obstacle', () => {
    const dented = doors({ user: 'hammer+vorpal blade' }).shows(
      'attack hammer; at 3,4; 10 2',
      'att 0 vs 3; dark 4 vs 5; user E-2',
    );
    const broken = dented.shows('attack blade; at 3,4; 2 6', 'att 2 vs 3; pow 3 vs 4; user E-2');
    expect([dented, broken].map(({ scene }) => scene.terrain('3,4'))).toEqual(['closed-door', 'broken-door']);
    expect(broken.after('until user').bars('close 3,4').after('walk; to 3,4').scene.view.moving?.left).toBe(
      1,
    );
  });
});
