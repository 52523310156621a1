// Turns, activations, the two pools and recovery.
import { describe, expect, test } from 'vitest';
import { BE_CUT, CUT, plain } from './testing/bench';
import { stage, unstaged } from './testing/stage';

describe('a turn', () => {
  test('lets a side go on alone once the other has spent its quota, and gives everybody one activation', () => {
    const pieces = ['red:a 0,0', ...[...'abcdef'].map((name, x) => `blue:${name} ${x},5`)];
    const scene = stage({ pieces, active: null, rules: { attacker: 'blue' } }).until();
    const first = scene.all('activation').slice(0, 8);
    expect(first.map(({ piece }) => piece).join(' ')).toBe(
      'blue:a red:a blue:b blue:c blue:d blue:e blue:f blue:a',
    );
  });

  test('has the quota that the rules give', () => {
    const pieces = [...'abcdef'].map((name, x) => `red:${name} ${x},0`);
    const quotaOf = (firstQuota: number): number =>
      stage({ pieces, active: null, rules: { firstQuota } }).view.seats[0].quota;
    expect([1, 3, 4, 6].map(quotaOf)).toEqual([6, 2, 2, 1]);
  });

  test('counts the reserves that are due in a quota, and no others', () => {
    const quotaWith = (due: number): number =>
      stage({ pieces: ['red:a 0,0', 'red:b 0,1', 'red:c 0,2', `red:d reserve due=${due}`], active: null })
        .view.seats[0].quota;
    expect([quotaWith(1), quotaWith(2)]).toEqual([2, 1]);
  });

  test.each([
    [250, false, 6],
    [250, true, 5],
    [499, true, 5],
    [500, true, 6],
    [1000, false, 8],
  ])('at %i points, on an open board (%s), comes %i times', (pointLimit, open, turns) => {
    expect(stage({ rules: { pointLimit }, open, turn: 4 }).until().view.turn).toBe(turns);
  });
});

describe('an activation', () => {
  test('has one move, and each weapon and skill once, in any order', () => {
    const trial = plain.acting({ user: 'blade hammer meditate power-attack endurance=9' });
    const used = trial.after(`${CUT}; 1; step; to 3,3; use meditate`);
    expect(used.scene.options).toEqual([
      'attack hammer',
      'use power-attack with blade',
      'use power-attack with hammer',
      'end',
    ]);
    used.bars('use power-attack with blade; target foe; 1; use power-attack with hammer');
  });

  test('has an attack for each of two like weapons, and with Multiattack as many as it can pay for', () => {
    plain.acting({ user: 'blade blade' }).bars(`${CUT}; 1; attack blade`).offers(`${CUT}; 1; attack blade:2`);
    const stab = 'attack dagger; target foe; 1';
    plain.acting({ user: 'dagger' }).after([stab, stab, stab].join('; ')).bars('attack dagger');
  });

  test('offers no normal attack without a weapon, and nothing that it cannot pay for or that would do nothing', () => {
    expect(plain.acting({ user: 'endurance=2 mana=0 static-jolt regenerate' }).scene.options).toEqual([
      'step',
      'walk',
      'hold',
    ]);
    plain.acting({ user: 'meditate mana=6' }).bars('use meditate');
  });

  test('may Hold only as its one action, and ends with a free choice of facing', () => {
    plain.acting().bars('step; to 1,4; hold');
    const { scene } = plain.acting().after('hold');
    expect(scene.options).toEqual(['face east', 'face south', 'face west', 'face north']);
    expect(scene.play('face north').piece('red:user').facing).toBe('north');
  });
});

describe('the pools', () => {
  test('start at End and at Mana', () => {
    const scene = unstaged({ pieces: ['red:mage reserve orc 5-of-rods'] });
    expect(scene.piece('red:mage')).toMatchObject({ endurance: 5, mana: 5 });
  });

  test('carry Endurance over to pay for reactions, up to 9, and bring no Mana back', () => {
    const rested = plain
      .acting({ user: 'dodge endurance=1', foe: 'blade' })
      .shows('step; to 2,3; finish', 'user E+3 at 2,3');
    rested.shows(`pick foe; ${BE_CUT}; react user dodge; 1`, 'att 2 vs 8; user E-2; foe E-2');
    plain.acting({ user: 'endurance=8' }).shows('finish', 'user E+1');
  });

  test('never fall below 0, and Mark of the Titans stops at 9', () => {
    plain
      .acting({ user: 'shove', foe: 'endurance=1' })
      .shows('use shove; target foe; 8', 'att 0 vs 6; user E-2; foe E-1 at 5,4');
    plain.opening({ user: '5-of-swords might' }).shows('zone second; pick user', 'user E+4');
  });

  test('get 1 Mana from a spring, at recovery', () => {
    plain.acting({ paint: { spring: '2,4' } }).shows('finish', 'user E+3 M+1');
    plain.acting({ paint: { spring: '1,4' } }).shows('walk; to 1,4; to 0,4; stop; finish', 'user E+2 at 0,4');
  });
});

describe('recovery', () => {
  test('takes one counter of each status, and more of a kind are no worse', () => {
    plain
      .acting({ user: 'endurance=0 stun=3 hex=3 poison=3' })
      .shows('finish; 1', 'acid 0 vs 5; user E+3 stun-1 hex-1 poison-1');
    plain.acting({ user: 'blade hex=3', foe: 'hex=2' }).shows(`${CUT}; 1`, 'att 0 vs 4; user E-2');
  });

  test('has Poison count the Endurance of this turn’s reactions too', () => {
    const dodged = plain
      .reacting({ user: 'dodge poison=2', foe: 'blade' })
      .after(`${BE_CUT}; react user dodge; 1; until user`);
    const next = dodged.shows('step; to 1,4; finish; 1', 'acid 3 vs 5; user E+3 poison-1 at 1,4');
    next.after('until user').shows('finish; 1', 'acid 0 vs 5; user E+2 poison-1');
  });

  test('has Poison strike before Serenity, and ends with a character that it defeats', () => {
    plain
      .acting({ user: 'with-serenity poison=1' })
      .shows('finish; 6', 'acid 0 vs 5; user E+3 injuries+1 poison-1');
    const { scene } = plain.acting({ user: 'poison=1 injuries=5' }).after('finish; 6');
    expect(scene.last('ended')).toMatchObject({ outcome: 'rout', winners: ['blue'] });
  });
});

describe('a status', () => {
  test('of Stun stops neither actions nor reactions, and Hex stops only reactions', () => {
    plain.reacting({ user: 'dodge stun=1', foe: 'blade stun=1 hex=1' }).offers(`${BE_CUT}; react user dodge`);
    plain.reacting({ user: 'dodge hex=1', foe: 'blade' }).bars(`${BE_CUT}; react user dodge`);
  });

  test('of Flee bars every move by choice, unless an aura of bravery lifts it', () => {
    const fleeing = { user: 'blade pounce flee=1 dread=2', others: ['red:ally 0,0'] };
    expect(plain.acting(fleeing).scene.options).toEqual(['attack blade', 'hold']);
    const brave = plain.acting({ ...fleeing, others: ['red:ally 2,3 inspire-bravery'] });
    brave.offers('walk').offers('use pounce').shows('finish', 'user E+3 flee-1');
  });
});
