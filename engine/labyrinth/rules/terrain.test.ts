import { describe, expect, test } from 'vitest';
import { type PrintedTerrain, SQUARE_SIGNS } from '../rooms/terrain';
import { type Scene, stage, type Staging } from '../testing/stage';

/** A character on 0,1, with a terrain on 1,1. */
const facing = (terrain: string, token: string, ...others: string[]): Scene =>
  stage({ tokens: [token.replace(/^\S+/, 'blue:$& 0,1'), ...others], paint: { [terrain]: '1,1' } });

function meets(terrain: string, token: string): 'stays' | 'dies' | 'crosses' | 'barred' {
  const [scene, id] = [facing(terrain, token), `blue:${token.split(' ')[0]}`];
  if (scene.canMove(id, '1,1 2,1') && !scene.canMove(id, '1,1')) return 'crosses';
  if (!scene.canMove(id, '1,1')) return 'barred';
  return scene.move(id, '1,1').status(id) === 'dead' ? 'dies' : 'stays';
}

const WALKERS = ['cleric', 'troll', 'cleric +rope', 'wizard', 'wizard +key', 'ghost'];
const GROUND = 'stays stays stays stays stays stays';
const CHASM = 'barred barred stays crosses crosses crosses';
const SOLID = 'barred barred barred crosses crosses crosses';

/** How each of the WALKERS fares, whether it can be jumped, and whether it stops sight. */
const TERRAINS: Record<PrintedTerrain, [string, 'jump' | '', 'blind' | '']> = {
  floor: [GROUND, '', ''],
  gear: [GROUND, '', ''],
  'large-bridge': [GROUND, '', ''],
  pentacle: [GROUND, '', ''],
  pit: [CHASM, 'jump', ''],
  rift: [CHASM, 'jump', ''],
  lava: [CHASM, 'jump', ''],
  water: ['stays stays stays stays crosses stays', 'jump', ''],
  waterfall: [SOLID, 'jump', ''],
  rocks: ['dies dies dies dies dies dies', 'jump', ''],
  'water-bridge': ['stays barred stays stays stays stays', '', ''],
  'lava-bridge': ['stays barred stays stays stays stays', '', ''],
  obstacle: [SOLID, '', 'blind'],
  pedestal: [SOLID, '', 'blind'],
  fountain: [SOLID, '', 'blind'],
  library: ['barred barred barred barred barred crosses', '', 'blind'],
};

test.each(Object.keys(SQUARE_SIGNS) as PrintedTerrain[])('%s: who enters, jumps and sees', (terrain) => {
  expect([
    WALKERS.map((token) => meets(terrain, token)).join(' '),
    facing(terrain, 'cleric').aims('jump blue:cleric').length > 0 ? 'jump' : '',
    facing(terrain, 'red-dragon', 'yellow:troll 3,1').aims('fire blue:red-dragon').length > 0 ? '' : 'blind',
  ]).toEqual(TERRAINS[terrain]);
});

describe('edges', () => {
  const sees = (paint: Staging['paint']): boolean =>
    stage({ tokens: ['blue:red-dragon 3,1', 'yellow:troll 6,1', 'blue:key 4,1'], paint }).aims(
      'fire blue:red-dragon',
    ).length > 0;

  test.each(['wall', 'gate', 'slit'])('a %s stops a step, a flyer and an attack', (edge) => {
    const paint = { [edge]: '1,1:east' };
    expect(stage({ tokens: ['blue:wizard 1,1'], paint }).canMove('blue:wizard', '2,1')).toBe(false);
    expect(
      stage({ tokens: ['blue:troll 1,1', 'yellow:troll 2,1'], paint }).aims('attack blue:troll'),
    ).toEqual([]);
  });

  test('between two rooms, either room’s wall is enough', () => {
    for (const wall of ['4,1:east', '5,1:west'])
      expect(stage({ tokens: ['blue:thief 4,1'], paint: { wall } }).canMove('blue:thief', '5,1')).toBe(false);
  });

  test('only a viewer at an arrow slit sees through it, and objects stop no sight', () => {
    const paints = [
      {},
      { slit: '3,1:east' },
      { slit: '5,1:east' },
      { gate: '3,1:east' },
      { wall: '5,1:west' },
    ];
    expect(paints.map(sees)).toEqual([true, true, false, false, false]);
  });

  test('an open portcullis lets sight through, and turns with its room', () => {
    const scene = stage({
      tokens: ['blue:red-dragon 1,1 +key', 'yellow:troll 3,1', 'blue:cleric 2,2'],
      paint: { gate: '1,1:east', gear: '2,2' },
    }).play('lockpick blue:red-dragon with blue:key; at 2,1; rotate blue:cleric; at room 1 clockwise');
    expect(scene.aims('fire blue:red-dragon')).toEqual(['yellow:troll']);
    expect(scene.aims('lockpick blue:red-dragon with blue:key')).toEqual(['3,2']);
  });
});

describe('water', () => {
  test('swimming is the whole of a move, and leaving is a normal one', () => {
    const scene = stage({ tokens: ['blue:cleric 0,1 +goblin'], paint: { water: '2,1' } });
    expect(scene.canMove('blue:cleric', '1,1 2,1')).toBe(false);
    scene.move('blue:cleric', '1,1').move('blue:cleric', '2,1').move('blue:cleric', '3,1 4,1 5,1 6,1');
    expect(scene.status('blue:cleric')).toBe('6,1 +blue:goblin');
  });

  test('a swimmer is safe from fire, and shields those behind, but the carrier of a Rope is not', () => {
    const aimsAt = (token: string): string[] =>
      facing('water', 'red-dragon', token, 'yellow:troll 3,1').aims('fire blue:red-dragon');
    expect(['yellow:thief 1,1', 'yellow:thief 1,1 +rope'].map(aimsAt)).toEqual([[], ['yellow:thief']]);
  });

  test('a swimmer is handed no object, and one that it steals sinks', () => {
    const scene = facing('water', 'wizard +key', 'blue:pickpocket 1,1', 'yellow:troll 1,2 +sword');
    expect(scene.canMove('blue:wizard', '1,1 -blue:key 2,1')).toBe(false);
    expect(scene.play('steal blue:pickpocket; at yellow:sword').status('yellow:sword')).toBe('spent');
  });
});

describe('a small bridge', () => {
  test.each([
    ['water-bridge', 'water', '1,1'],
    ['lava-bridge', 'lava', 'dead'],
  ])('a %s breaks under a heavy character with no Rope', (bridge, below, status) => {
    const scene = facing(bridge, 'pickpocket', 'yellow:troll 1,1 +rope').play(
      'steal blue:pickpocket; at yellow:rope',
    );
    expect([scene.terrain('1,1'), scene.status('yellow:troll')]).toEqual([below, status]);
  });

  test('goes by printed strength, and is jumped by the heavy', () => {
    expect(meets('lava-bridge', 'warrior +sword')).toBe('stays');
    expect(meets('lava-bridge', 'cleric +troll')).toBe('stays');
    expect(facing('lava-bridge', 'golem').aims('jump blue:golem')).toEqual(['1,0', '1,2', '2,1']);
  });
});

test('a Rope that lies on a waterfall helps nobody, and a push onto one kills', () => {
  expect(facing('waterfall', 'cleric', 'blue:rope 1,1').canMove('blue:cleric', '1,1 2,1')).toBe(false);
  const scene = stage({
    tokens: ['blue:thief 0,0 +ring-of-repulsion', 'yellow:troll 1,0 +rope'],
    paint: { waterfall: '2,0' },
  });
  expect(scene.play('repulsion blue:thief with blue:ring-of-repulsion; at yellow:troll').scores).toEqual([
    1, 0,
  ]);
});

test('the traits for pits are no help on a rift', () => {
  expect(['thief', 'elf-scout'].map((token) => meets('rift', token))).toEqual(['barred', 'barred']);
});

test('mist shields from fire and magic but not from a combat, and can be seen out of', () => {
  const scene = stage({
    tokens: ['blue:wizard 0,1 +charm-scroll', 'yellow:red-dragon 1,1', 'blue:red-dragon 4,1'],
    paint: { mist: '1,1' },
  });
  expect([
    scene.aims('fire blue:red-dragon'),
    scene.aims('charm blue:wizard with blue:charm-scroll'),
  ]).toEqual([[], []]);
  expect(scene.aims('attack blue:wizard')).toEqual(['yellow:red-dragon']);
  expect(scene.nextTurn().aims('fire yellow:red-dragon')).toEqual(['blue:red-dragon', 'blue:wizard']);
});

test('a pedestal gives one Speed Potion, to a free hand', () => {
  const scene = facing('pedestal', 'cleric', 'blue:thief 1,0 +key', 'blue:troll 2,1');
  expect(scene.aims('search blue:thief')).toEqual([]);
  expect(scene.play('search blue:cleric; at 1,1').status('blue:cleric')).toBe('0,1 +neutral:speed-potion');
  expect(scene.aims('search blue:troll')).toEqual([]);
});

test('a fountain heals, to act at once, unless a Magophage is near', () => {
  expect(facing('fountain', 'cleric wounded').play('bathe blue:cleric').options).toContain(
    'move blue:cleric',
  );
  for (const square of ['0,0', '2,1'])
    expect(facing('fountain', 'cleric wounded', `yellow:magophage ${square}`).options).toEqual(['end']);
});

describe('a library', () => {
  test('gives one of the four scrolls, each only once', () => {
    const scene = stage({ tokens: ['blue:paladin 1,1'], paint: { library: '1,0 1,2' } });
    expect(scene.play('search blue:paladin; at 1,0').options).toHaveLength(4);
    expect(scene.play('draw charm-scroll').aims('search blue:paladin')).toEqual(['1,2']);
    expect(scene.log).toEqual([
      'Blue Paladin searches the library on 1,0.',
      'Blue Paladin takes Charm Scroll.',
    ]);
    expect(scene.play('search blue:paladin; at 1,2').options).toEqual(
      ['confusion', 'inversion', 'reconstruction'].map((name) => `draw scroll-of-${name}`),
    );
  });

  test('is empty when no scroll is left', () => {
    const scene = stage({
      tokens: ['blue:thief 4,1'],
      paint: { library: '0,0 5,2' },
      rooms: { 2: 'face-down' },
      rules: { libraryScrolls: ['charm-scroll'] },
    });
    scene.play('reveal blue:thief; at room 2; deal stage-1-ccw; quarters 0').move('blue:thief', '5,1');
    expect(scene.aims('search blue:thief')).toEqual([]);
  });
});

test('a pentacle is worth a point to the one colour that stands on it', () => {
  const scene = stage({
    tokens: ['blue:thief 0,0', 'blue:cleric 0,4', 'yellow:goblin 2,0'],
    paint: { pentacle: '1,0 3,0 1,4 3,4' },
  });
  expect(scene.move('blue:thief', '1,0').move('blue:cleric', '1,4').scores).toEqual([1, 0]);
  expect(scene.nextTurn().move('yellow:goblin', '3,0').scores).toEqual([0, 0]);
  expect(scene.referee('wound yellow:goblin').scores).toEqual([1, 0]);
});

test('only its maker and the incorporeal cross rubble, and it stops sight and jumps', () => {
  const scene = stage({
    tokens: ['blue:illusionist 2,0', 'blue:wizard 1,2', 'blue:ghost 2,3', 'blue:red-dragon 4,2'],
  }).play('illusion blue:illusionist; at 2,2 rubble');
  expect([scene.canMove('blue:wizard', '2,2 3,2'), scene.canMove('blue:ghost', '2,2 3,2')]).toEqual([
    false,
    true,
  ]);
  expect([scene.aims('jump blue:wizard'), scene.aims('fire blue:red-dragon')]).toEqual([[], []]);
  expect(scene.canMove('blue:illusionist', '2,1 2,2')).toBe(false);
});
