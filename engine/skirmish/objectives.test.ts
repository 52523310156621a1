// The three deployments, reserves, every objective, and what each side may know.
import { describe, expect, test } from 'vitest';
import { Random } from '../core/random';
import type { Verdict } from './events';
import { concealed, guessed } from './secrets';
import { type Scene, type Scenery, stage, type Staging, unstaged } from './testing/stage';

/** A west room, a hall of 4 by 3 behind two doors, and an east room. */
const KEEP = [
  '################',
  '#..###....###..#',
  '#...+/....+....#',
  '#..###....###..#',
  '################',
];

const sides = (red: number, blue: number): string[] =>
  Object.entries({ red, blue }).flatMap(([seat, size]) =>
    [...'abcdefgh'.slice(0, size)].map((name) => `${seat}:${name} reserve`),
  );

const squaresOf = (scene: Scene): string[] => scene.options.map((option) => option.replace('at ', ''));
const zoneOf = (scene: Scene, side: number): string[] =>
  scene.view.seats[side].zone.map((name) => scene.located(name));

/** Of a game that ends with everybody where they are. */
const verdictsAfter = (scene: Scene): Verdict[] => scene.until().last('ended').verdicts;
const lastTurn = (staging: Staging): Scene => stage({ rows: KEEP, turn: 6, ...staging });

describe('the set-up', () => {
  test('flips a fair coin for the roles, and deploys by the quotas with the defender first', () => {
    const scene = unstaged({ pieces: sides(4, 3), rules: { attacker: 'coin' } });
    expect([scene.actor, scene.game.weights(scene.state)]).toEqual(['chance', [1, 1]]);
    scene.play('attacker blue; zone first; pick blue:a');
    while (scene.view.turn === 0) scene.play(scene.options[0]);
    expect(
      scene
        .all('deployed')
        .map(({ piece }) => piece[0])
        .join(''),
    ).toBe('rbrrbrb');
    expect(scene.actor).toBe('blue');
  });

  test('of Center puts the defender in the room that it names, and the attacker 4 spaces or more from it', () => {
    const scene = unstaged({ rows: KEEP, strongholds: '7,2', rules: { objective: 'stronghold' } });
    expect([scene.actor, scene.options]).toEqual(['blue', ['at 7,2']]);
    scene.play('at 7,2');
    expect(zoneOf(scene, 1)).toHaveLength(12);
    expect(new Set(zoneOf(scene, 0).map((square) => parseInt(square)))).toEqual(new Set([1, 2, 13, 14]));
  });

  test('of Long ways has the defender pick an end and place three closed exits beside it', () => {
    const scene = unstaged({ rows: KEEP }).play('zone first');
    expect(zoneOf(scene, 1)).toEqual(['1,1', '2,1', '1,2', '2,2', '1,3', '2,3']);
    expect(squaresOf(scene)).toEqual(['1,0', '2,0', '0,1', '3,1', '0,2', '0,3', '3,3', '1,4', '2,4']);
    scene.play('at 0,1; at 0,2; at 0,3');
    expect([scene.terrain('0,2'), scene.view.decision?.kind, scene.actor]).toEqual([
      'closed-door',
      'runner',
      'red',
    ]);
  });

  test('widens a zone that is too small for its side', () => {
    const scene = unstaged({ rows: KEEP, pieces: sides(1, 7) }).play('zone first');
    expect([zoneOf(scene, 0).length, zoneOf(scene, 1).length]).toEqual([6, 7]);
  });
});

describe('Entry Point', () => {
  const scenery: Scenery = { rows: KEEP, treasures: '1,1 7,1 14,1', rules: { objective: 'treasure-hunt' } };
  const entering = (pieces: string[]): Scene =>
    stage({ ...scenery, pieces, entries: { red: '0,2', blue: '15,2' } });

  test('has the sides place open doors in turn, more than 5 apart, and deploys nobody', () => {
    const scene = unstaged(scenery);
    expect([scene.actor, scene.options.includes('pass')]).toEqual(['blue', false]);
    scene.play('at 0,2');
    expect([scene.actor, scene.allows('at 5,1'), scene.allows('at 6,0')]).toEqual(['red', false, true]);
    scene.play('at 15,2; pass; pass');
    expect([scene.terrain('0,2'), scene.view.turn, scene.all('deployed')]).toEqual(['open-door', 1, []]);
  });

  test('lets a side ignore the spacing for its first door, if it must', () => {
    const scene = unstaged({ ...scenery, rows: ['####', '#..#', '#..#', '####'], treasures: '1,1' }).play(
      'at 1,0; at 2,0',
    );
    expect(scene.view).toMatchObject({ turn: 1, gates: [{ seat: 'blue' }, { seat: 'red' }] });
  });

  test('makes a character move in, with the door as its first square', () => {
    const scene = entering(['red:a reserve bow', 'blue:a 14,2']);
    expect([scene.options, scene.aims('walk')]).toEqual([['step', 'walk', 'run'], ['0,2']]);
    expect(scene.play('walk; to 0,2; to 1,2; find junk').view.moving?.left).toBe(1);
  });

  test('bars enemies from a door, which they can neither work nor attack', () => {
    const scene = entering(['blue:a 1,2 blade', 'red:a 8,2']);
    expect([scene.options, scene.aims('step').includes('0,2')]).toEqual([
      ['step', 'walk', 'run', 'hold'],
      false,
    ]);
  });

  test('costs the activation of one who cannot enter', () => {
    const scene = entering(['red:a reserve', 'red:b 0,2', 'blue:a 1,2']);
    expect([scene.all('shut-out').length, scene.actor, scene.piece('red:a').at]).toEqual([1, 'blue', null]);
  });

  test('lets Deep Cover use the enemy’s zone in phase 3', () => {
    const pieces = ['red:a reserve deep-cover', 'blue:a 7,2'];
    const scene = unstaged({ ...scenery, pieces: ['red:b reserve', 'red:c reserve', ...pieces] }).play(
      'at 15,2; at 0,2; pass; pass',
    );
    scene
      .referee('move red:b 1,2')
      .play('find junk')
      .referee('move red:c 2,2')
      .referee('move blue:a 7,2')
      .play('find junk');
    scene
      .play('pick red:b')
      .finish()
      .play('pick blue:a')
      .finish()
      .play('pick red:c')
      .finish()
      .play('pick red:a');
    expect(squaresOf(scene)).toEqual(['13,1', '14,1', '13,2', '14,2', '13,3', '14,3', 'pass']);
  });
});

test('a reserve comes back into its zone as it was, and acts', () => {
  const scene = stage({
    rows: KEEP,
    pieces: ['red:a reserve injuries=2 endurance=1 stun=1', 'red:b 1,1', 'blue:a 14,1'],
  });
  expect(squaresOf(scene)).toEqual(['2,1', '1,2', '2,2', '1,3', '2,3']);
  expect(scene.play('at 2,2').piece('red:a')).toMatchObject({ injuries: 2, endurance: 1, stun: 1 });
  expect(scene.options).toEqual(['step', 'hold']);
});

test.each([
  ['7,2', 'red'],
  ['5,2', null],
  ['3,2', 'blue'],
  ['reserve due=7', 'blue'],
])('Stronghold, with the attacker on %s, scores for %s', (square, seat) => {
  const scene = lastTurn({
    pieces: ['blue:a 8,2', `red:a ${square}`],
    strongholds: '7,2',
    rules: { objective: 'stronghold' },
  });
  expect(verdictsAfter(scene)).toEqual([{ objective: 'stronghold', seat, points: seat ? 2 : 0 }]);
  expect(scene.last('ended').outcome).toBe(seat ? 'victory' : 'draw');
});

describe('Breakthrough', () => {
  const running = (runner: string): Scene =>
    lastTurn({ pieces: ['red:a 14,2', 'red:b 1,1 injuries=2', 'blue:a 2,1 blade'], exits: '15,2', runner });

  test('scores for a runner that leaves by an open exit, and play goes on', () => {
    const scene = running('red:a');
    expect(scene.aims('step')).not.toContain('15,2');
    scene.play('open 15,2; step; to 15,2');
    expect([scene.piece('red:a').fate, scene.view.runner, scene.actor]).toEqual(['escaped', 'red:a', 'blue']);
    expect(scene.game.discloses(scene.last('escaped'))).toBe(true);
    scene.play('pick blue:a; attack blade; target red:b; 9 9');
    expect(verdictsAfter(scene)[0].seat).toBe('red');
  });

  test('lets nobody else leave, and scores for the defender only if the runner is defeated', () => {
    const scene = running('red:b').play('open 15,2; step; to 15,2').finish();
    expect([scene.piece('red:a').at, verdictsAfter(scene.fork())[0].seat]).toEqual(['15,2', null]);
    expect(verdictsAfter(scene.play('pick blue:a; attack blade; target red:b; 9 9'))[0].seat).toBe('blue');
  });

  test('keeps the runner from the defender and onlookers until the end, even once it is defeated', () => {
    const scene = running('red:b').finish().play('pick blue:a; attack blade; target red:b; 9 9');
    const known = (): unknown[] =>
      ['red', 'blue', null].map((seat) => scene.game.view(scene.state, seat).runner);
    expect(known()).toEqual(['red:b', null, null]);
    scene.until();
    expect([...known(), scene.last('ended').runner]).toEqual(Array(4).fill('red:b'));
  });

  test('shows the defender the same events, view, prompt and sight, whoever is named', () => {
    const seenWith = (seat: string, runner: string): string => {
      const { game, state, events } = unstaged({ pieces: sides(2, 1) }).play(`zone first; pick ${runner}`);
      return JSON.stringify([
        game.witnessed(events, seat),
        game.view(state, seat),
        game.prompt(state),
        game.tactics.sight(state, seat),
      ]);
    };
    expect(seenWith('blue', 'red:a')).toBe(seenWith('blue', 'red:b'));
    expect(seenWith('red', 'red:a')).not.toBe(seenWith('red', 'red:b'));
  });

  test('lets the defender guess any of the attackers', () => {
    const [{ table, state }, random] = [running('red:b'), Random.seeded(1)];
    const guesses = Array.from({ length: 20 }, () => guessed(table, concealed(state, 1), random).runner);
    expect(new Set(guesses)).toEqual(new Set([0, 1]));
  });
});

describe('Treasure Hunt', () => {
  const hunting = (...pieces: string[]): Scene =>
    lastTurn({
      pieces: [...pieces, 'blue:a 3,2'],
      treasures: '1,1 9,1 9,3 14,1 14,3',
      rules: { objective: 'treasure-hunt' },
    });

  test('decides a token only when a door to its room opens, by the odds of those that are left', () => {
    const scene = hunting('red:a 11,2');
    expect(scene.view.tokens.map(({ token }) => token)).toEqual(Array(5).fill('hidden'));
    const odds = (): unknown[] => [scene.options, scene.game.weights(scene.state)];
    scene.play('open 10,2');
    expect(odds()).toEqual([
      ['find treasure', 'find junk'],
      [1, 4],
    ]);
    expect(scene.fork().play('find treasure').options).toEqual(['find junk']);
    scene.play('find junk');
    expect(odds()[1]).toEqual([1, 3]);
    expect(scene.play('find junk').view.decision?.kind).toBe('act');
  });

  test('flips tokens for a door that is destroyed, and for a room that is entered', () => {
    expect(hunting('red:a 11,2 blade').play('attack blade; at 10,2; 10 10').view.decision?.kind).toBe('flip');
    expect(hunting('red:a 12,2').play('step; to 13,2').view.decision?.kind).toBe('flip');
  });

  test('scores for whoever stands on the treasure', () => {
    const endingOn = (square: string): string | null =>
      verdictsAfter(
        hunting('red:a 12,2').play(`walk; to 13,2; find treasure; find junk; to ${square}; stop`),
      )[0].seat;
    expect(['14,1', '14,2', '14,3'].map(endingOn)).toEqual(['red', null, null]);
  });
});

describe('the minor objectives', () => {
  const mining = (...pieces: string[]): Scene =>
    lastTurn({ pieces, nodes: '2,1', rules: { minors: ['mining'] } });

  test('a node is impassable, and gives a neighbour one ore an activation for 3', () => {
    const scene = mining('red:a 1,2 endurance=9', 'blue:a 14,1');
    expect(scene.aims('step')).not.toContain('2,1');
    expect([scene.play('mine').piece('red:a'), scene.allows('mine')]).toMatchObject([
      { ore: 1, endurance: 6 },
      false,
    ]);
    expect(mining('red:a 1,3', 'blue:a 14,1').allows('mine')).toBe(false);
    expect(lastTurn({ pieces: ['red:a 1,2', 'blue:a 14,1'], nodes: '2,1' }).allows('mine')).toBe(false);
  });

  test('ore counts on survivors, in reserve too, and a tie scores nothing', () => {
    const scene = mining('red:a 1,2 ore=2', 'blue:a 14,1 ore=5', 'blue:b reserve due=7 ore=2');
    expect(verdictsAfter(scene.fork())[1]).toMatchObject({ seat: 'blue', points: 1, figures: [2, 7] });
    expect(verdictsAfter(scene.referee('defeat blue:a'))[1]).toMatchObject({ seat: null, figures: [2, 2] });
  });

  test.each([
    [['1,1', '1,2', '7,2'], '14,1', [2, 1], null],
    [['1,1', '7,2'], '12,2', [2, 0], 'red'],
    [['1,1', '7,2', '14,2'], '14,1', [2, 0], 'red'],
    [['3,2', '5,2'], '14,1', [0, 1], null],
  ])('Control Freak, with Red on %j and Blue on %s, has the influence %j', (reds, blue, figures, seat) => {
    const pieces = [...reds.map((square, nth) => `red:${'abc'[nth]} ${square}`), `blue:a ${blue}`];
    expect(verdictsAfter(lastTurn({ pieces, rules: { minors: ['control'] } }))[1]).toMatchObject({
      figures,
      seat,
    });
  });
});

test('a side with nobody left loses at once, whatever the objectives, but a reserve keeps it in the game', () => {
  const endingWith = (...others: string[]): string | null =>
    stage({ pieces: ['red:a 0,0 blade', 'blue:a 1,0 injuries=2', ...others] }).play(
      'attack blade; target blue:a; 9 9',
    ).state.outcome;
  expect([endingWith(), endingWith('blue:b reserve due=2')]).toEqual(['rout', null]);
});
