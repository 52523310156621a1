// Where abilities meet each other, and the entries that have rules of their own.
import { describe, expect, test } from 'vitest';
import type { Skill } from '../generated/skirmish';
import { BE_CUT, BE_SHOT, Bench, type Cast, CUT, plain } from './testing/bench';
import { stage } from './testing/stage';
import type { Trial } from './testing/trial';

describe('swaps and steps', () => {
  test('a Sidestep from a Counter Attack does not undo the stop', () => {
    plain
      .acting({ user: 'sidestep', foe: '4,4 blade counter-attack' })
      .after('walk; to 3,4; react foe counter-attack; 9 1')
      .shows('react user sidestep; to 2,4', 'user M-1 at 2,4');
  });

  test('an attacker turns after a Sidestep that stays in reach, and cover is taken anew', () => {
    const trial = plain
      .acting({ user: 'blade', foe: '3,5 sidestep' })
      .after(`${CUT}; react foe sidestep; to 2,5`);
    expect([trial.scene.piece('red:user').facing, trial.scene.actor]).toEqual(['south', 'chance']);
    plain
      .reacting({ user: 'sidestep', foe: '6,4 bow', paint: { wall: '3,3 3,2' } })
      .after(BE_SHOT)
      .shows('react user sidestep; to 1,3; 2', 'att 0 vs 6; user M-1 at 1,3');
  });

  test('whoever has been swapped out of an ability’s way no longer answers it', () => {
    plain
      .reacting({ user: 'sidestep', foe: 'frighten', others: ['red:ally 2,3 got-your-back'] })
      .after('use frighten; target user')
      .shows('react ally got-your-back', 'user at 2,3; ally M-1 stun+1 at 2,4');
  });

  test('two who swap inside an area are each struck once', () => {
    plain
      .reacting({ user: 'castle', foe: 'caustic-burst', others: ['red:ally 2,3'] })
      .after('use caustic-burst; target user')
      .shows(
        'react user castle; target ally; 2; pass; 2',
        'att 2 vs 6; att 2 vs 6; user E-1 M-1 at 2,3; ally at 2,4',
      );
  });
});

describe('answers to an attack', () => {
  test('Deflect cancels a whole blast only before its first roll, even if that hit was negated', () => {
    const others = ['red:first 2,3 contort', 'red:last 2,5'];
    plain
      .reacting({ user: 'deflect', foe: '6,4 bow+destruction', others })
      .after('attack bow; at 2,4; target first; pass; 8; react first contort; target user')
      .shows('react user deflect; 9 1; pass; 2', 'sPow 2 vs 2; att 2 vs 6; user E-2');
  });

  test('nobody retaliates against an ally, and a retaliation is not answered for ever', () => {
    plain
      .acting({ user: 'caustic-burst', others: ['red:ally 2,3 blade retaliate'] })
      .shows('use caustic-burst; target ally; 2 2', 'att 2 vs 6; att 2 vs 6; user E-2 M-3');
    plain
      .acting({ user: 'blade retaliate', foe: 'blade retaliate' })
      .after(`${CUT}; 2; react foe retaliate; 2`)
      .shows('react user retaliate; 2', 'att 2 vs 6; user E-1');
  });

  test('Mage Armor keeps a Block, and Strike the Gap caps both', () => {
    const trial = plain.acting({ user: 'blade strike-the-gap', foe: 'mage-armor shield injuries=2' });
    const guarded = '8; react foe block-2; react foe mage-armor; 1';
    trial.after(CUT).shows(guarded, 'att 2 vs 6; pow 3 vs 10; foe E-2 M-1');
    trial
      .after('use strike-the-gap with blade; target foe')
      .shows(guarded, 'att 3 vs 6; pow 3 vs 7; foe E-2 M-1');
  });

  test('Shrug tests the injuries before Adamant Form caps them', () => {
    plain
      .reacting({ user: 'adamant-form shrug', foe: 'blade' })
      .after(`${BE_CUT}; 8`)
      .shows('react user adamant-form; 7', 'pow 3 vs 5; user M-1 injuries+1');
  });

  test('a Feint takes nothing from a hexed enemy, which could not react', () => {
    plain.acting({ user: 'blade feint', foe: 'dodge hex=1' }).bars('use feint');
  });
});

describe('what an attack’s effects deal is part of the attack', () => {
  const dazzled = (cast: Cast): Trial =>
    plain.reacting({ foe: 'with-dazzle', ...cast }).after('use dazzle; target user');
  const WALL = { wall: '1,4' };
  const RAM: Skill = {
    ...{ id: 'ram', name: 'Ram', points: 1, triggers: ['action'] },
    effects: [{ type: 'attack', pow: 2, onHit: [{ type: 'push', amount: 1 }] }],
  };
  const rammed = (user: string): Trial =>
    new Bench({ skills: [RAM] }, '', '')
      .reacting({ user, foe: 'ram', paint: WALL })
      .after('use ram; target user; 8');

  test('Adamant Form caps the burn of Dazzle’s critical hit, and is not offered for a plain hit', () => {
    const trial = dazzled({ user: 'adamant-form' }).bars('9; react user adamant-form');
    trial.after('10').shows('pass; 10', 'fire 3 vs 5; user injuries+2 stun+1');
    trial.after('10').shows('react user adamant-form; 10', 'fire 3 vs 5; user M-1 injuries+1 stun+1');
  });

  test('Power Channel and Look Out guard against that burn too', () => {
    dazzled({ user: 'power-channel' })
      .after('10')
      .shows('react user power-channel; 6', 'fire 3 vs 9; user E-1 M+1 stun+1');
    dazzled({ others: ['red:ally 2,3 look-out'] }).shows(
      'react ally look-out; 10 3',
      'att 1 vs 8; fire 3 vs 6; user stun+1; ally M-1',
    );
  });

  test('a Block is asked for once, at the burn itself', () => {
    dazzled({ user: 'shield' }).after('10').shows('react user block-2; 4', 'fire 3 vs 7; user E-1');
  });

  test('Adamant Form caps a Shove into a wall', () => {
    plain
      .reacting({ user: 'adamant-form', foe: 'shove', paint: WALL })
      .after('use shove; target user; 8')
      .shows('react user adamant-form; 10', 'pow 4 vs 5; user E-2 M-1 injuries+1');
  });

  test('the cap is on a blow and its knockback together', () => {
    const trial = rammed('adamant-form').after('react user adamant-form');
    trial.shows('10 10', 'pow 2 vs 5; pow 4 vs 4; user injuries+1');
    trial.shows('1 10', 'pow 2 vs 5; pow 4 vs 5; user injuries+1');
  });

  test('one Block lasts for the knockback too, and a Shrug does not', () => {
    rammed('shield').shows('react user block-2; 1 1', 'pow 2 vs 7; pow 4 vs 7; user E-1');
    rammed('shrug').after('5; react user shrug').shows('3; pass', 'pow 4 vs 5; user injuries+1');
  });

  test('Adamant Form caps a merciful blow that would slay, and Embloody leaves it nothing to cap', () => {
    plain
      .reacting({ user: 'adamant-form', foe: 'blade+vorpal smite' })
      .after('use smite with blade; target user; 10')
      .shows('react user adamant-form; 10', 'light 8 vs 5; user M-1 injuries+1');
    plain
      .reacting({ user: 'adamant-form', foe: 'embloody' })
      .bars('use embloody; target user; 9; react user adamant-form');
  });
});

describe('dice', () => {
  test('the roller decides on Luck first, and a planned die may be rolled again', () => {
    const trial = plain
      .acting({ user: 'blade plan-ahead luck=1', foe: 'luck=1' })
      .after(`use plan-ahead; 10; pass; ${CUT}; plan`);
    expect([trial.scene.actor, trial.after('pass').scene.actor]).toEqual(['red', 'blue']);
    trial.shows('pass; luck; 2; pass', 'att 2 vs 6; foe luck-1');
  });

  test('Luck answers a roll that is against its holder, such as Voodoo, and not one for Skittish', () => {
    const struck = (foe: string): Trial =>
      plain.acting({ user: 'blade luck=1', foe }).after(`${CUT}; 8; pass; 3; pass; 9`);
    struck('with-voodoo').offers('luck');
    struck('with-skittish').bars('luck');
  });
});

describe('defeat', () => {
  test('takes the target before the attacker, and both sides falling in one action is a draw', () => {
    const { scene } = plain
      .acting({ user: 'blade injuries=5', foe: 'with-voodoo injuries=5' })
      .after(`${CUT}; 8 1 9`);
    expect(scene.all('defeated').map(({ piece }) => piece)).toEqual(['blue:foe', 'red:user']);
    expect(scene.last('ended')).toMatchObject({ outcome: 'draw', winners: [] });
  });

  test('by Slay leaves the rest of an attack to whoever is immune, and feeds Vicious once', () => {
    const others = ['blue:other 9,9'];
    plain
      .acting({ user: 'clobber', foe: 'with-immune-to-slay' })
      .shows('use clobber; target foe; 10 5', 'att 0 vs 6; pow 1 vs 5; user E-1 M-1; foe injuries+1 stun+1');
    plain
      .acting({ user: 'blade+vorpal with-vicious', others })
      .shows(`${CUT}; 10 5`, 'att 2 vs 6; dark 5 vs 5; user E-2 M+1; foe defeated');
  });

  test('comes when Persevere ends, before an abyss can pull', () => {
    const { scene } = plain
      .acting({ user: 'persevere injuries=5', foe: 'blade abyss', others: ['red:ally 0,0'] })
      .after(`use persevere; until foe; ${BE_CUT}; 8 7; use abyss; at 1,4; until user`);
    expect(scene.located(scene.last('defeated').at!)).toBe('2,4');
  });

  test('comes to one whose Tuf an author’s aura held up, once that has moved away', () => {
    const aura = { type: 'all-within', who: 'allies', range: 1 } as const;
    const scene = stage({
      pieces: ['red:bard 0,0 hearten', 'red:ally 1,0 injuries=3'],
      tables: {
        skills: [
          {
            id: 'hearten',
            name: 'Hearten',
            points: 1,
            triggers: ['passive'],
            target: aura,
            effects: [{ type: 'modify', stat: 'tuf', amount: 1 }],
          },
        ],
      },
    });
    expect(scene.move('walk', '0,1 0,2').piece('red:ally').fate).toBe('defeated');
  });

  test('follows a Pain Warp’s user, whose own end frees the target', () => {
    const warped = plain
      .acting({
        user: 'pain-warp berserk injuries=2 mana=6',
        foe: 'human mana=1',
        others: ['blue:other 9,9', 'red:ally 0,0'],
      })
      .after('use pain-warp; target foe; 8');
    warped.shows('use berserk', 'user E-1 M+1 injuries+1; foe defeated');
    expect(warped.after('referee defeat user').scene.piece('blue:foe')).toMatchObject({
      warpedBy: null,
      injuries: 0,
    });
  });
});

describe('Fork', () => {
  test('may keep its first branch, and waits while there is one enemy or the attack has an area', () => {
    const trial = plain.acting({ user: 'frighten caustic-burst fork=1', others: ['blue:other 5,4'] });
    trial.shows('use frighten; target foe; target other; target foe', 'user E-2 fork-1; foe stun+1');
    trial.shows('use caustic-burst; 2', 'att 2 vs 6; user E-2 M-3');
    plain.acting({ user: 'frighten fork=1' }).shows('use frighten; target foe', 'user E-2; foe stun+1');
  });
});

describe('Out-Maneuver', () => {
  test('spends the quota, and keeps its victim waiting until phase 3', () => {
    const others = ['blue:b 9,0', 'blue:c 9,1'];
    const { scene } = plain
      .reacting({ user: 'out-maneuver mana=1', others })
      .after('react user out-maneuver; pick user; finish');
    expect([scene.view.phase, scene.options]).toEqual([2, ['pick blue:b', 'pick blue:c']]);
    expect(scene.until('blue:foe').view).toMatchObject({ turn: 1, phase: 3 });
  });
});

describe('a meteor', () => {
  const called = (cast: Cast = {}): Trial =>
    plain
      .acting({ user: 'meteor', foe: '9,4', others: ['red:ally 0,0'], ...cast })
      .after('use meteor; at 9,5; until ally; until ally; finish');

  test('lands in phase 2 of the next turn, outside the quota, even if its user is gone', () => {
    const trial = called().after('referee defeat user').bars('meteor 9,5').after('pick foe; finish');
    expect(trial.scene.view).toMatchObject({ turn: 2, phase: 2 });
    trial.shows('meteor 9,5; 8 1', 'att 3 vs 6; fire 5 vs 5; foe injuries+1');
  });

  test('can be put off to phase 3', () => {
    const { scene } = called({ foe: '9,4 out-maneuver' }).after(
      'pick foe; pass; finish; meteor 9,5; react foe out-maneuver',
    );
    expect(scene.options).toEqual(['pick red:user']);
    expect(scene.play('pick red:user').finish().view.phase).toBe(3);
    expect(scene.options).toEqual(['meteor 9,5']);
  });
});

describe('changes to the map', () => {
  test('an abyss replaces terrain, strikes whoever passes, and pulls nobody while it is occupied', () => {
    const opened = plain
      .acting({ user: 'abyss', foe: '7,4', paint: { impassable: '5,4' }, others: ['blue:other 4,3'] })
      .after('use abyss; at 5,4; finish');
    const entered = opened.shows(
      'pick foe; walk; to 6,4; to 5,4; 1; stop',
      'dark 5 vs 5; foe E-2 injuries+1 hex+1 at 5,4',
    );
    entered.after('finish').shows('pick other', '');
  });

  test('a side has one piece of Upheaval, and no pillar rises under anybody or in a wall', () => {
    const trial = plain.acting({ user: 'upheaval', paint: { wall: '2,3' } });
    trial.bars('use upheaval; choose 1; at 3,4').bars('use upheaval; choose 2; at 2,3');
    const { scene } = trial.after(
      'use upheaval; choose 1; at 1,4; until user; use upheaval; choose 1; at 2,5',
    );
    expect([scene.terrain('1,4'), scene.terrain('2,5')]).toEqual(['floor', 'impassable']);
  });

  test('Wreck digs a tunnel full of rubble, which it then clears or collapses', () => {
    const WRECK = 'use wreck; at 1,4; 9';
    const dug = plain.acting({ user: 'wreck', paint: { wall: '1,4' } }).after(`${WRECK}; until user`);
    const ends = [dug, dug.after(`${WRECK}; clear`), dug.after(`${WRECK}; collapse`)];
    expect(ends.map(({ scene }) => scene.terrain('1,4'))).toEqual(['rubble', 'floor', 'wall']);
    expect(dug.after('walk; to 1,4').scene.view.moving?.left).toBe(1);
  });

  test('Wreck spares a piece of three squares, and whatever belongs to an objective', () => {
    const paint = { cover: '1,3 2,3', obstacle: '1,5 2,5 3,5', spring: '3,3' };
    const { scene } = plain.acting({ user: 'wreck', paint, nodes: '1,4', rules: { minors: ['mining'] } });
    expect(scene.aims('use wreck')).toEqual(['1,3', '2,3']);
    expect(scene.play('use wreck; at 1,3; 9').terrain('2,3')).toBe('floor');
  });
});
