import { describe, expect, test } from 'vitest';
import { stage, type Staging } from '../testing/stage';
import { playOn } from './testing/bot-play';
import { mirrorWins } from './testing/mirror-matches';

const LAST_TURN = 6;

/** A west room, a hallway, and an east room behind a door. */
const KEEP: Staging = {
  rows: ['###############', '#...######....#', '#........+....#', '#...######....#', '###############'],
  strongholds: '11,2',
  rules: { objective: 'stronghold' },
};
const OPEN_KEEP: Staging = { ...KEEP, paint: { 'open-door': '9,2' } };

describe('Stronghold', () => {
  test('an attacker runs up to a closed door and opens it', () => {
    const scene = stage({ ...KEEP, pieces: ['red:a 2,2 blade', 'blue:b 13,1'], turn: 4 });
    expect(playOn(scene)).toEqual(['run', 'open 9,2', 'end']);
  });

  test('in the last turn an attacker gets inside, and leaves a fight to do so', () => {
    const scene = stage({ ...OPEN_KEEP, pieces: ['red:a 4,2 blade', 'blue:b 3,2'], turn: LAST_TURN });
    playOn(scene);
    expect(scene.piece('red:a').at).toBe('10,2');
  });

  test('a defender stands in the doorway before the attacker comes', () => {
    const scene = stage({ ...OPEN_KEEP, pieces: ['blue:b 12,1 blade', 'red:a 4,2'], turn: LAST_TURN });
    playOn(scene);
    expect(scene.piece('blue:b').at).toBe('9,2');
  });
});

describe('Breakthrough', () => {
  const EXIT: Staging = { ...OPEN_KEEP, rules: { objective: 'breakthrough' }, exits: '14,2' };

  test('the runner opens the exit and escapes', () => {
    const scene = stage({ ...EXIT, pieces: ['red:runner 13,2', 'red:other 1,1', 'blue:b 1,3'] });
    expect(playOn(scene).slice(0, 2)).toEqual(['open 14,2', 'step']);
    expect(scene.piece('red:runner').fate).toBe('escaped');
  });

  test('a defender blocks the exit, and leaves it shut', () => {
    const scene = stage({ ...EXIT, pieces: ['blue:b 12,1', 'red:runner 7,2'] });
    playOn(scene);
    expect([scene.piece('blue:b').at, scene.terrain('14,2')]).toEqual(['13,2', 'closed-door']);
  });
});

describe('Treasure Hunt', () => {
  const HUNT: Staging = { ...OPEN_KEEP, rules: { objective: 'treasure-hunt' }, treasures: '1,1 12,2' };

  test('two characters search different rooms', () => {
    const scene = stage({ ...HUNT, pieces: ['red:a 6,2', 'red:b 4,2', 'blue:c reserve'] });
    playOn(scene);
    expect(scene.piece('red:a').at).toBe('10,2');
    expect(scene.options).toContain('find treasure');
  });

  test('it goes on to stand on the treasure that it finds', () => {
    const scene = stage({ ...HUNT, pieces: ['red:a 8,2', 'blue:c reserve'], turn: LAST_TURN });
    playOn(scene);
    playOn(scene.play('find treasure'));
    expect(scene.piece('red:a').at).toBe('12,2');
  });
});

describe('the minor objectives', () => {
  test('with the Stronghold held by a friend, it mines', () => {
    const rules: Staging['rules'] = { objective: 'stronghold', minors: ['mining'] };
    const pieces = ['red:a 3,2', 'red:b 11,2', 'blue:c 13,3'];
    expect(playOn(stage({ ...KEEP, rules, nodes: '1,1', pieces, turn: LAST_TURN }))).toEqual([
      'step',
      'mine',
      'end',
    ]);
  });

  test('it takes a room that its side lacks', () => {
    const rules: Staging['rules'] = { objective: 'stronghold', minors: ['control'] };
    const scene = stage({
      ...KEEP,
      rules,
      pieces: ['red:a 6,2', 'red:b 11,2', 'blue:c 13,3'],
      turn: LAST_TURN,
    });
    playOn(scene);
    expect(scene.piece('red:a').at).toBe('3,2');
  });
});

test('quick beats random from either seat', () => {
  expect(mirrorWins('quick', 'random', 2, 1)).toBe(4);
});

describe('strong looks at the answers to its move', () => {
  test('it shuts a door on an attacker whom that makes too late', () => {
    const pieces = ['blue:b 10,1 endurance=1 flee=1', 'red:a 5,2'];
    const position: Staging = { ...OPEN_KEEP, pieces, turn: LAST_TURN };
    expect(playOn(stage(position), 'strong')).toContain('close 9,2');
    expect(playOn(stage(position), 'quick')).toEqual(['hold']);
  });
});
