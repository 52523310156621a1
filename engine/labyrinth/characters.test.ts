// What makes each bundled character special, beside one that is not.
import { expect, test } from 'vitest';
import { FACE_DOWN, HALLS, type Scene, stage } from './testing/stage';

const STATS = {
  ...{ cleric: [4, 2], goblin: [4, 1], mekanork: [3, 2], thief: [5, 2], troll: [2, 4] },
  ...{ 'wall-walker': [4, 1], warrior: [3, 3], wizard: [4, 1], 'elf-scout': [7, 1], ghost: [3, 0] },
  ...{ golem: [2, 4], illusionist: [4, 1], paladin: [4, 3], pickpocket: [6, 2], 'red-dragon': [0, 6] },
  ...{ 'weapon-master': [3, 3], acrobat: [5, 2], barbarian: [3, 3], courtesan: [3, 0], magophage: [4, 2] },
  ...{ 'fire-elemental': [4, 2], prophet: [4, 1], telekineticist: [5, 1], 'water-elemental': [4, 2] },
  draco: [0, 6],
};

const SPECIAL: Record<string, () => void> = {
  cleric() {
    const scene = stage({
      tokens: [
        'blue:cleric 1,1',
        'blue:thief 0,1 wounded',
        'yellow:troll 2,1 wounded',
        'blue:warrior 1,2 +goblin',
      ],
    });
    expect(scene.aims('heal blue:cleric')).toEqual(['blue:thief', 'yellow:troll']);
    expect(scene.play('heal blue:cleric; at blue:thief').status('blue:thief')).toBe('0,1');
    expect(scene.options).not.toContain('move blue:thief');
    expect(scene.nextTurn().nextTurn().options).toContain('move blue:thief');
  },
  goblin() {
    const scene = stage({ tokens: ['blue:goblin 0,0', 'blue:thief 1,0'] });
    expect(scene.move('blue:goblin', '0,-1').scores[0]).toBe(2);
    expect(scene.move('blue:thief', '1,-1').scores[0]).toBe(3);
  },
  mekanork() {
    const scene = stage({ tokens: ['blue:mekanork 1,1', 'blue:thief 1,6'], paint: { gear: '1,1 1,6' } });
    expect(scene.aims('rotate blue:thief')).toEqual(['room 3 clockwise', 'room 4 counter-clockwise']);
    expect(scene.aims('rotate blue:mekanork')).toHaveLength(4);
    expect(scene.play('rotate blue:mekanork; at room 1 counter-clockwise').status('blue:mekanork')).toBe(
      '1,3',
    );
  },
  thief() {
    const scene = stage({
      tokens: ['blue:thief 0,0', 'blue:cleric 1,1', 'yellow:troll 2,0'],
      paint: { pit: '1,0', gate: '0,0:south' },
    });
    expect(scene.canMove('blue:cleric', '1,0 0,0 0,1')).toBe(false);
    scene.play('lockpick blue:thief; at 0,1');
    expect(scene.fork().play('lockpick blue:thief; at 0,1').canMove('blue:thief', '0,1')).toBe(false);
    expect(scene.move('blue:thief', '1,0').canMove('blue:cleric', '1,0 0,0 0,1')).toBe(true);
    expect(scene.fight('blue:thief', 'yellow:troll', 0, 0).status('blue:thief')).toBe('dead');
    expect(scene.scores).toEqual([0, 1]);
  },
  troll() {
    const scene = stage({ tokens: ['blue:troll 0,0', 'yellow:warrior 1,0'] }).fight(
      'blue:troll',
      'yellow:warrior',
      0,
      6,
    );
    expect(scene.options).toEqual(['end']);
    expect(scene.nextTurn().nextTurn().play('regenerate blue:troll').status('blue:troll')).toBe('0,0');
    expect(scene.options).toEqual(['end']);
  },
  'wall-walker'() {
    const scene = stage({
      tokens: ['blue:wall-walker 4,1 +sword'],
      paint: { wall: '4,1:east 5,1:west 4,1:north 4,1:south', gate: '4,1:west', pit: '4,2' },
    });
    expect(scene.aims('wall-walk blue:wall-walker')).toEqual(['4,0', '5,1']);
    expect(scene.play('wall-walk blue:wall-walker; at 5,1').status('blue:wall-walker')).toBe(
      '5,1 +blue:sword',
    );
  },
  warrior() {
    const scene = stage({ tokens: ['blue:warrior 1,1', 'blue:thief 2,1'], paint: { gate: '1,1:east' } });
    scene.play('break-gate blue:warrior; at 2,1');
    expect(scene.canMove('blue:warrior', '2,1 3,1')).toBe(true);
    expect([scene.aims('lockpick blue:thief'), scene.aims('break-gate blue:warrior')]).toEqual([[], []]);
  },
  wizard() {
    const scene = stage({
      tokens: ['blue:wizard 0,0 +charm-scroll', 'yellow:troll 3,0'],
      paint: { lava: '1,0', obstacle: '2,0', wall: '0,0:south' },
    });
    expect(scene.canMove('blue:wizard', '1,0 2,0 3,0 4,0')).toBe(true);
    expect(
      ['1,0', '1,0 2,0', '1,0 2,0 3,0', '0,1'].filter((path) => scene.canMove('blue:wizard', path)),
    ).toEqual([]);
    expect(scene.options).toContain('charm blue:wizard with blue:charm-scroll');
  },
  'elf-scout'() {
    const scene = stage({ tokens: ['blue:elf-scout 0,0'], paint: { pit: '1,0 2,0', rift: '0,1' } });
    expect(scene.canMove('blue:elf-scout', '1,0 2,0 3,0 4,0 5,0 6,0 7,0')).toBe(true);
    expect([scene.canMove('blue:elf-scout', '1,0'), scene.canMove('blue:elf-scout', '0,1 0,2')]).toEqual([
      false,
      false,
    ]);
  },
  ghost() {
    const scene = stage({
      tokens: ['blue:ghost 0,0', 'yellow:troll 1,0', 'blue:rope 0,1', 'blue:key 3,0'],
      paint: { wall: '0,0:east', gate: '1,0:east', library: '2,0', pit: '0,1' },
    });
    expect(scene.canMove('blue:ghost', '0,1')).toBe(false);
    scene.move('blue:ghost', '1,0 2,0 3,0');
    expect([scene.status('blue:ghost'), scene.status('blue:key')]).toEqual(['3,0', '3,0']);
  },
  golem() {
    const scene = stage({
      tokens: ['blue:golem 4,1'],
      paint: { wall: '4,1:east 5,1:west 4,1:north 4,1:south', slit: '4,1:west' },
    });
    scene.play('break-wall blue:golem; at 5,1; break-wall blue:golem; at 3,1; break-wall blue:golem; at 4,0');
    expect(scene.aims('break-wall blue:golem')).toEqual([]);
    expect(scene.play('move blue:golem').options).toEqual(['step 5,1', 'step 3,1', 'step 4,0']);
    const blind = stage({ tokens: ['blue:golem 4,1'], paint: { wall: '4,1:east' }, rooms: { 2: FACE_DOWN } });
    expect(blind.aims('break-wall blue:golem')).toEqual([]);
  },
  illusionist() {
    const scene = stage({ tokens: ['blue:illusionist 0,0', 'blue:cleric 1,1', 'yellow:red-dragon 0,4'] });
    scene.play('illusion blue:illusionist; at 1,0 rubble; illusion blue:illusionist; at 2,0 pit');
    expect(scene.canMove('blue:cleric', '1,0 0,0 0,1')).toBe(false);
    expect(scene.canMove('blue:cleric', '2,1 2,0 3,0')).toBe(false);
    expect(scene.canMove('blue:illusionist', '1,0 2,0 3,0')).toBe(true);
    scene.play('illusion blue:illusionist; at 3,0 pit');
    expect(['1,0', '2,0', '3,0'].map((square) => scene.terrain(square))).toEqual(['rubble', 'floor', 'pit']);
    expect(scene.fork().play('illusion blue:illusionist; at 1,0 remove').terrain('1,0')).toBe('floor');
    expect(scene.nextTurn().play('fire yellow:red-dragon; at blue:illusionist').view.rooms[0].marks).toEqual(
      [],
    );
  },
  paladin() {
    const scene = stage({ tokens: ['blue:paladin 0,0 +sword', 'yellow:sword 1,0', 'yellow:red-dragon 2,0'] });
    expect(scene.move('blue:paladin', '1,0').fight('blue:paladin', 'yellow:red-dragon', 1, 0).totals).toEqual(
      [6, 6],
    );
    scene.nextTurn().play('fire yellow:red-dragon; at blue:paladin');
    expect([scene.status('blue:sword'), scene.status('yellow:sword')]).toEqual(['1,0', '1,0']);
  },
  pickpocket() {
    const scene = stage({
      tokens: [
        'blue:pickpocket 1,1',
        'yellow:troll 2,1 +sword',
        'yellow:cleric 0,1 +goblin',
        'yellow:thief 1,0 +key',
      ],
    });
    expect(scene.aims('steal blue:pickpocket')).toEqual(['yellow:key', 'yellow:sword']);
    expect(scene.play('steal blue:pickpocket; at yellow:sword').status('blue:pickpocket')).toBe(
      '1,1 +yellow:sword',
    );
    expect(scene.aims('steal blue:pickpocket')).toEqual([]);
  },
  'red-dragon'() {
    const scene = stage({
      tokens: [
        'blue:red-dragon 2,2',
        'blue:thief 2,0',
        'yellow:red-dragon 9,2',
        'yellow:goblin 2,4 wounded',
        'yellow:troll 2,5',
      ],
    });
    expect(scene.options).not.toContain('move blue:red-dragon');
    expect(scene.aims('fire blue:red-dragon')).toEqual(['blue:thief', 'yellow:goblin', 'yellow:red-dragon']);
    expect(scene.play('fire blue:red-dragon; at yellow:red-dragon').scores).toEqual([2, 0]);
  },
  'weapon-master'() {
    const scene = stage({ tokens: ['blue:weapon-master 0,0', 'yellow:troll 1,0'] });
    const attacked = scene.fork().nextTurn().fight('yellow:troll', 'blue:weapon-master', 3);
    expect(attacked.view.combat!.attack.card).toBeNull();
    expect(scene.fight('blue:weapon-master', 'yellow:troll').actor).toBe('yellow');
    expect([scene.play('card 3').actor, scene.view.combat!.defence.card]).toEqual(['blue', 3]);
  },
  acrobat() {
    const scene = stage({
      tokens: ['blue:acrobat 0,0'],
      paint: { pit: '1,0', lava: '2,0 3,0', wall: '0,0:south 1,0:north 2,0:north' },
      hands: { blue: { jumpCards: 0 } },
    });
    expect(scene.aims('leap blue:acrobat')).toEqual(['1,1', '2,1']);
    expect(scene.play('leap blue:acrobat; at 2,1').status('blue:acrobat')).toBe('2,1');
  },
  barbarian() {
    const scene = stage({ tokens: ['blue:barbarian 0,0', 'yellow:barbarian 1,0'] });
    expect(scene.fight('blue:barbarian', 'yellow:barbarian', 0, 0).totals).toEqual([4, 3]);
  },
  courtesan() {
    const scene = stage({
      tokens: ['blue:warrior 1,1', 'yellow:courtesan 1,2', 'yellow:goblin 2,1', 'blue:red-dragon 4,2'],
    });
    expect([scene.aims('attack blue:warrior'), scene.aims('fire blue:red-dragon')]).toEqual([
      ['yellow:goblin'],
      [],
    ]);
    expect(scene.fork().nextTurn().aims('attack yellow:courtesan')).toEqual(['blue:warrior']);
    expect(scene.fight('blue:warrior', 'yellow:goblin').actor).toBe('yellow');
    expect(scene.fork().play('pass; card 0; card 0').status('yellow:courtesan')).toBe('1,2');
    expect(scene.play('join defence; card 0; card 0').aims('fire blue:red-dragon')).toEqual([
      'yellow:courtesan',
    ]);
  },
  'fire-elemental'() {
    const staged = (load: string): Scene =>
      stage({
        tokens: [`blue:fire-elemental 0,0${load}`, 'yellow:red-dragon 2,0'],
        paint: { lava: '1,0', water: '0,2' },
      });
    expect(
      [' +key', ' +goblin'].filter((load) => staged(load).canMove('blue:fire-elemental', '1,0')),
    ).toEqual([]);
    expect(staged('').move('blue:fire-elemental', '0,1 0,2').scores).toEqual([0, 1]);
    const scene = staged('')
      .move('blue:fire-elemental', '1,0')
      .fight('blue:fire-elemental', 'yellow:red-dragon', 0, 0);
    expect([scene.totals, scene.status('blue:fire-elemental')]).toEqual([[3, 6], '1,0 wounded']);
    expect(scene.nextTurn().aims('fire yellow:red-dragon')).toEqual([]);
    expect(scene.fight('yellow:red-dragon', 'blue:fire-elemental', 0, 0).totals).toEqual([6, 1]);
  },
  magophage() {
    const scene = stage({
      tokens: [
        'blue:wizard 0,1 +fireball-wand',
        'yellow:magophage 2,2 +speed-potion',
        'yellow:goblin 4,1',
        'blue:illusionist 3,5',
      ],
      paint: { pit: '1,2' },
    });
    expect(scene.aims('fire blue:wizard with blue:fireball-wand')).toEqual([]);
    expect(scene.canMove('blue:wizard', '1,1 1,2 1,3')).toBe(false);
    expect(scene.aims('illusion blue:illusionist')).not.toContain('3,2 pit');
    scene.play('illusion blue:illusionist; at 3,3 pit').nextTurn();
    expect(scene.options).not.toContain('haste yellow:magophage with yellow:speed-potion');
    expect(scene.move('yellow:magophage', '2,3').terrain('3,3')).toBe('floor');
    expect(scene.nextTurn().aims('fire blue:wizard with blue:fireball-wand')).toEqual(['yellow:goblin']);
  },
  prophet() {
    const scene = stage({ tokens: ['blue:prophet 0,0'], rooms: { 7: FACE_DOWN, 8: FACE_DOWN } });
    expect(scene.aims('far-reveal blue:prophet')).toEqual(['room 7', 'room 8']);
    expect(
      scene.play('far-reveal blue:prophet; at room 8; deal stage-4-cw; quarters 1').view.rooms[7].room,
    ).toBe('stage-4-cw');
  },
  telekineticist() {
    const scene = stage({
      tokens: [
        'blue:telekineticist 4,4',
        'yellow:key 0,0',
        'blue:sword 5,4',
        'blue:thief 5,0',
        'yellow:troll 2,0 +rope',
      ],
      paint: { pit: '1,0', wall: '0,0:south 1,0:south 2,0:south 3,0:south 4,0:south' },
    });
    expect(scene.aims('telekinesis blue:telekineticist')).toEqual([
      'yellow:key 3,0',
      'yellow:key 4,0',
      'yellow:key 5,0',
    ]);
    expect(scene.play('telekinesis blue:telekineticist; at yellow:key 5,0').status('blue:thief')).toBe(
      '5,0 +yellow:key',
    );
  },
  'water-elemental'() {
    const staged = (load: string): Scene =>
      stage({
        tokens: [`blue:water-elemental 0,0${load}`, 'yellow:red-dragon 4,0'],
        paint: { water: '1,0 3,0', waterfall: '2,0' },
      });
    expect(staged(' +key').canMove('blue:water-elemental', '1,0')).toBe(false);
    expect(staged(' +goblin').canMove('blue:water-elemental', '1,0 2,0')).toBe(true);
    expect(staged('').nextTurn().aims('fire yellow:red-dragon')).toEqual([]);
    const scene = staged('').move('blue:water-elemental', '1,0 2,0 3,0');
    expect(scene.fight('blue:water-elemental', 'yellow:red-dragon', 0, 0).totals).toEqual([3, 6]);
  },
  draco() {
    const scene = stage({ tokens: ['neutral:draco 2,2', 'blue:red-dragon 2,0', 'yellow:goblin 4,2'] });
    expect(scene.aims('fire neutral:draco')).toEqual(['yellow:goblin']);
    expect(scene.play('fire blue:red-dragon; at neutral:draco').scores).toEqual([3, 0]);
  },
};

test('every bundled character has its speed, its strength and a test', () => {
  const { characters } = HALLS;
  expect(Object.fromEntries(characters.map(({ id, speed, strength }) => [id, [speed, strength]]))).toEqual(
    STATS,
  );
  expect(Object.keys(SPECIAL).sort()).toEqual(characters.map(({ id }) => id).sort());
});

test.each(Object.keys(SPECIAL))('what makes the %s special', (id) => SPECIAL[id]());

test('only the Wizard, the Illusionist, the Prophet and the Telekineticist read scrolls', () => {
  const reads = (id: string): boolean =>
    stage({ tokens: [`blue:${id} 0,0 +scroll-of-inversion`] }).options.some((option) =>
      option.startsWith('inversion'),
    );
  expect(Object.keys(STATS).filter(reads)).toEqual(['wizard', 'illusionist', 'prophet', 'telekineticist']);
});
