// Skills that seldom help: `quick` uses each where it does, and leaves it where it does not.
import { describe, expect, test } from 'vitest';
import { type Scene, stage, type Staging, unstaged } from '../testing/stage';
import { choiceIn, playOn } from './testing/bot-play';

/** A west room, a hallway, and an east room that is the Stronghold. */
const KEEP: Staging = {
  rows: ['###############', '#...######....#', '#.............#', '#...######....#', '###############'],
  strongholds: '11,2',
  rules: { objective: 'stronghold' },
  turn: 5,
};

describe('Upheaval', () => {
  const MAGE = 'upheaval 4-of-rods';

  test('a defender walls the attacker out with a pillar', () => {
    const scene = stage({ ...KEEP, pieces: [`blue:mage 9,2 ${MAGE}`, 'red:a 1,2'] });
    expect(playOn(scene)).toContain('use upheaval');
    expect(scene.last('terrain').terrain).toBe('impassable');
    expect(scene.located(scene.last('terrain').at)).toMatch(/^(8|9|10),2$/);
  });

  test('an attacker does not bar its own way', () => {
    const scene = stage({ ...KEEP, pieces: [`red:mage 5,2 ${MAGE}`, 'red:a 1,2', 'blue:b 13,1'], turn: 4 });
    playOn(scene);
    expect(scene.all('terrain')).toEqual([]);
  });

  test('a defender blocks the exit against whoever may be the runner', () => {
    const scene = stage({
      ...{ ...KEEP, rules: { objective: 'breakthrough' }, exits: '14,2', turn: 4 },
      pieces: [`blue:mage 12,2 ${MAGE}`, 'red:a 6,2', 'red:b 5,2'],
    });
    expect(playOn(scene)).toContain('use upheaval');
  });
});

describe('Wreck', () => {
  /** The way round the wall to the Stronghold is long. */
  const BEND: Staging = {
    rows: [
      '###########',
      '#.....#...#',
      ...Array<string>(6).fill('#.....#.###'),
      '#.......###',
      '###########',
    ].with(2, '#.....#...#'),
    ...{ strongholds: '8,1', rules: { objective: 'stronghold' }, turn: 5 },
  };

  test('an attacker walks up to a wall, to break through it', () => {
    const scene = stage({ ...BEND, pieces: ['red:a 2,1 wreck', 'blue:b 9,1'] });
    expect(playOn(scene).slice(1)).toEqual(['use wreck', expect.stringMatching(/^at 6,[12]$/)]);
  });

  test('in the last turn it breaks in first, and then moves', () => {
    const scene = stage({ ...BEND, pieces: ['red:a 5,1 wreck', 'blue:b 9,1'], turn: 6 });
    expect(playOn(scene)).toEqual(['use wreck', 'at 6,1']);
    playOn(scene.play('9'));
    expect(scene.piece('red:a').at).toMatch(/^[789],[12]$/);
  });

  test('it leaves the walls alone where the road is straight', () => {
    const scene = stage({ ...KEEP, pieces: ['red:a 4,2 wreck', 'blue:b 13,1'] });
    expect(playOn(scene)).not.toContain('use wreck');
  });
});

describe('Pain Warp', () => {
  const facing = (user: string, foe = ''): Scene =>
    stage({ pieces: [`red:a 1,1 pain-warp 8-of-swords ${user}`, `blue:b 2,1 ${foe}`.trim()] });

  test('it is used with injuries that would defeat the target, and not unhurt', () => {
    expect(playOn(facing('blade injuries=3'))).toContain('use pain-warp');
    expect(playOn(facing('blade'))).not.toContain('use pain-warp');
  });

  test('one injury short, it follows the warp with Berserk', () => {
    const scene = facing('berserk injuries=2');
    expect(playOn(scene)).toEqual(['use pain-warp', 'target blue:b']);
    playOn(scene.play('9'));
    expect(scene.piece('blue:b').fate).toBe('defeated');
  });
});

describe('Rally', () => {
  test('it steadies a friend who would flee', () => {
    const scene = stage({ pieces: ['red:a 1,1 banner', 'red:b 2,1 flee=1'] });
    expect(playOn(scene)).toContain('use rally');
    expect(scene.piece('red:b').flee).toBe(0);
  });

  test('it moves to bring that friend within command', () => {
    const scene = stage({ ...KEEP, pieces: ['red:a 5,2 banner', 'red:b 11,2 flee=1', 'blue:c 1,1'] });
    expect(playOn(scene).slice(0, 2)).toEqual([expect.stringMatching(/walk|run/), 'use rally']);
  });

  test('its bearer steadies itself', () => {
    expect(playOn(stage({ pieces: ['red:a 1,1 banner flee=1'] }))).toContain('use rally');
  });
});

describe('Re-deploy', () => {
  const opening = (): Scene =>
    unstaged({
      ...{
        rules: { exits: 1 },
        rows: ['############', ...Array<string>(8).fill('#..........#'), '############'],
      },
      pieces: ['red:planner 0,0 re-deploy', 'red:a 0,0 blade', 'red:runner 0,0', 'blue:b 0,0'],
    }).play('zone second; at 11,1; pick red:runner; pick blue:b; at 10,1');

  test('its owner is deployed last', () => {
    const scene = opening();
    while (scene.view.decision?.kind !== 'redeploy') scene.play(choiceIn(scene));
    expect(scene.all('deployed')).toHaveLength(4);
  });

  test('it moves a friend who stands badly, and leaves one who stands well', () => {
    const scene = opening().play('pick red:runner; at 2,1; pick red:a; at 1,8; pick red:planner; at 1,1');
    expect(choiceIn(scene)).toBe('pick red:a');
    scene.play('pick red:a').play(choiceIn(scene));
    expect(scene.piece('red:a').at).toMatch(/^2,/);
    expect(choiceIn(scene)).toBe('pass');
  });
});
