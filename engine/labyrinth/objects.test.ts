// What makes each bundled object special.
import { describe, expect, test } from 'vitest';
import { FACE_DOWN, HALLS, type Scene, stage } from './testing/stage';

const SPECIAL: Record<string, () => void> = {
  rope() {
    const scene = stage({ tokens: ['blue:cleric 0,1 +rope', 'yellow:goblin 1,0'], paint: { rift: '1,1' } });
    expect(scene.canMove('blue:cleric', '1,1')).toBe(true);
    expect(scene.fork().nextTurn().canMove('yellow:goblin', '1,1 1,2')).toBe(false);
    scene.move('blue:cleric', '1,1 -blue:rope 2,1');
    expect(scene.nextTurn().canMove('yellow:goblin', '1,1 1,2')).toBe(true);
  },
  armour() {
    const scene = stage({ tokens: ['blue:cleric 0,0 +armour', 'yellow:cleric 1,0 +armour'] });
    expect(scene.fight('blue:cleric', 'yellow:cleric', 0, 0).totals).toEqual([2, 3]);
  },
  sword() {
    const scene = stage({ tokens: ['blue:cleric 0,0 +sword', 'yellow:cleric 1,0 +sword'] });
    expect(scene.fight('blue:cleric', 'yellow:cleric', 0, 0).totals).toEqual([3, 2]);
  },
  treasure() {
    const scene = stage({ tokens: ['blue:cleric 0,0 +yellow:treasure'] }).move('blue:cleric', '0,-1');
    expect([scene.scores, scene.status('yellow:treasure')]).toEqual([[2, 0], 'escaped']);
  },
  'fireball-wand'() {
    const scene = stage({
      tokens: [
        'blue:wizard 0,0 +fireball-wand',
        'blue:prophet 3,3 +yellow:fireball-wand',
        'yellow:troll 3,0',
      ],
    });
    expect(scene.aims('fire blue:prophet with yellow:fireball-wand')).toEqual([]);
    scene.play('fire blue:wizard with blue:fireball-wand; at yellow:troll');
    expect([scene.status('yellow:troll'), scene.status('blue:fireball-wand')]).toEqual(['dead', 'spent']);
  },
  'speed-potion'() {
    const scene = stage({
      tokens: ['blue:troll 0,0 +speed-potion', 'blue:thief 4,4', 'yellow:thief 9,9'],
      points: 2,
    });
    scene.play('haste blue:troll with blue:speed-potion').move('blue:troll', '1,0').move('blue:thief', '4,3');
    expect([scene.options, scene.status('blue:speed-potion')]).toEqual([['move blue:troll', 'end'], 'spent']);
    expect(scene.move('blue:troll', '2,0').move('blue:troll', '3,0').actor).toBe('blue');
    expect(scene.move('blue:troll', '4,0').actor).toBe('yellow');
  },
  key() {
    const scene = stage({ tokens: ['blue:troll 0,0 +key'], paint: { gate: '0,0:east' } });
    scene.play('lockpick blue:troll with blue:key; at 1,0').move('blue:troll', '1,0');
    expect(scene.play('lockpick blue:troll with blue:key; at 0,0').canMove('blue:troll', '0,0')).toBe(false);
  },
  'fire-shield'() {
    const scene = stage({
      tokens: ['blue:cleric 0,0 +fire-shield', 'blue:thief 1,1', 'yellow:red-dragon 0,3'],
      paint: { rocks: '1,0' },
    });
    expect(scene.fork().nextTurn().aims('fire yellow:red-dragon')).toEqual([]);
    const stopped = scene.fork().move('blue:cleric', '1,0');
    expect([stopped.status('blue:cleric'), stopped.status('blue:fire-shield')]).toEqual(['dead', 'spent']);
    expect(scene.canMove('blue:thief', '1,0 2,0')).toBe(false);
    expect(scene.move('blue:cleric', '1,0 -blue:fire-shield 2,0 3,0').canMove('blue:thief', '1,0 2,0')).toBe(
      true,
    );
  },
  dragonslayer() {
    const scene = stage({
      tokens: [
        'blue:cleric 1,1 +dragonslayer',
        'yellow:troll 2,1',
        'blue:warrior 2,2',
        'yellow:red-dragon 3,2',
      ],
    });
    const apart = scene.fork().fight('blue:cleric', 'yellow:troll', 6, 0);
    expect([apart.totals, apart.status('yellow:red-dragon')]).toEqual([[11, 10], '3,2 wounded']);
    scene.move('blue:cleric', '1,2 2,2 2,3 3,3').fight('blue:warrior', 'yellow:troll', 2, 0);
    expect([scene.totals, scene.status('yellow:red-dragon')]).toEqual([[11, 10], 'dead']);
  },
  'teleportation-ring'() {
    const scene = stage({
      tokens: ['blue:red-dragon 0,0 +teleportation-ring', 'blue:key 5,0'],
      paint: { gear: '6,0', pit: '7,0', mist: '8,0', wall: '4,0:east' },
      rooms: { 3: FACE_DOWN },
    });
    const aims = scene.aims('teleport blue:red-dragon with blue:teleportation-ring');
    expect([aims.length, aims.filter((square) => square.endsWith(',0'))]).toEqual([21, ['9,0']]);
    expect(
      scene.play('teleport blue:red-dragon with blue:teleportation-ring; at 9,4').status('blue:red-dragon'),
    ).toBe('9,4');
  },
  'charm-scroll'() {
    const scene = stage({
      tokens: [
        'blue:wizard 4,4 +charm-scroll',
        'yellow:cleric 0,0',
        'yellow:troll 5,4',
        'yellow:thief 2,2 wounded',
      ],
      paint: { pit: '1,0' },
      points: 1,
    });
    expect(scene.aims('charm blue:wizard with blue:charm-scroll')).toEqual(['yellow:cleric']);
    scene.play('charm blue:wizard with blue:charm-scroll; at yellow:cleric; jump yellow:cleric; at 2,0');
    expect(scene.view.seats.map(({ jumpCards }) => jumpCards)).toEqual([2, 3]);
    expect(scene.move('yellow:cleric', '2,1').view.turn).toMatchObject({ seat: 'blue' });
    expect(scene.move('yellow:cleric', '3,1').actor).toBe('yellow');
  },
  'scroll-of-confusion'() {
    const staged = (reader: string): Scene =>
      stage({
        tokens: ['blue:troll 0,0', 'yellow:thief 1,0', `yellow:wizard ${reader} +scroll-of-confusion`],
      }).fight('blue:troll', 'yellow:thief');
    expect(staged('5,4').actor).toBe('blue');
    const scene = staged('4,4').play('read yellow:scroll-of-confusion; card 3');
    expect([scene.actor, scene.game.weights(scene.state)]).toEqual(['chance', [1, 1, 2, 2, 1, 1, 1]]);
    expect([scene.play('card 6').totals, scene.status('yellow:scroll-of-confusion')]).toEqual([
      [10, 5],
      'spent',
    ]);
    expect([scene.view.seats[0].combatCards.at(-1), scene.view.turn!.points]).toEqual([5, 4]);
  },
  'scroll-of-reconstruction'() {
    const scene = stage({
      tokens: [
        'blue:prophet 4,4 +scroll-of-reconstruction',
        'blue:paladin 0,0 +treasure +sword',
        'blue:troll 2,2 +speed-potion',
      ],
    });
    const reading = 'reconstruction blue:prophet with blue:scroll-of-reconstruction';
    expect(scene.aims(reading)).toEqual([]);
    scene.move('blue:paladin', '0,-1').play('haste blue:troll with blue:speed-potion');
    expect(scene.aims(reading)).toEqual(['blue:speed-potion', 'blue:sword']);
    expect(scene.play(`${reading}; at blue:sword`).status('blue:prophet')).toBe('4,4 +blue:sword');
  },
  'ring-of-repulsion'() {
    const scene = stage({
      tokens: [
        'blue:thief 2,2 +ring-of-repulsion',
        'yellow:troll 3,2 +key',
        'yellow:goblin 1,2',
        'yellow:cleric 2,1',
        'blue:cleric 2,3',
        'blue:warrior 2,4',
      ],
      paint: { water: '4,2', wall: '1,2:west', obstacle: '2,0' },
    });
    const pushing = 'repulsion blue:thief with blue:ring-of-repulsion';
    expect(scene.aims(pushing)).toEqual(['yellow:troll']);
    scene.play(`${pushing}; at yellow:troll`);
    expect([scene.status('yellow:troll'), scene.status('yellow:key')]).toEqual(['4,2', '3,2']);
    expect(scene.move('blue:warrior', '3,4').aims(pushing)).toEqual([]);
    expect(scene.nextTurn().nextTurn().aims(pushing)).toEqual(['blue:cleric']);
  },
  'seven-league-boots'() {
    const scene = stage({
      tokens: ['blue:troll 0,0 +seven-league-boots', 'blue:key 0,1', 'yellow:thief 0,3'],
      paint: { rift: '0,2' },
    }).play('stride blue:troll with blue:seven-league-boots; step 0,1; take blue:key');
    for (let y = 2; y <= 10; y++) scene.play(`step 0,${y}`);
    expect([scene.status('blue:troll'), scene.view.decision?.kind]).toEqual(['0,10 +blue:key', 'act']);
  },
  'scroll-of-inversion'() {
    const scene = stage({
      tokens: ['blue:wizard 0,0 +neutral:scroll-of-inversion', 'yellow:thief 5,15'],
      rooms: { 2: FACE_DOWN },
    });
    const reading = 'inversion blue:wizard with neutral:scroll-of-inversion';
    expect(scene.aims(reading)).toHaveLength(7);
    expect(scene.play(`${reading}; at room 8`).status('yellow:thief')).toBe('9,19');
  },
  'elemental-scroll'() {
    const reading = 'summon blue:wizard with neutral:elemental-scroll';
    const staged = (...others: string[]): Scene =>
      stage({
        tokens: ['blue:wizard 0,0 +neutral:elemental-scroll', ...others],
        paint: { water: '2,0 1,1', lava: '0,3' },
      });
    expect(staged('blue:fire-elemental 4,4').aims(reading)).toEqual(['2,0']);
    expect(staged('yellow:thief 2,0').play(`${reading}; at 0,3`).status('blue:fire-elemental')).toBe('0,3');
    const scene = staged().play(`${reading}; at 2,0`).move('blue:water-elemental', '2,-1');
    expect([scene.scores, scene.status('neutral:elemental-scroll')]).toEqual([[1, 0], 'spent']);
  },
  grail() {
    const scene = stage({ scenario: 'grail', tokens: ['blue:thief 9,10'], paint: { rocks: '12,10' } });
    expect(scene.move('blue:thief', '10,10 +neutral:grail 11,10').status('blue:thief')).toBe(
      '11,10 +neutral:grail',
    );
    expect(scene.move('blue:thief', '12,10').status('neutral:grail')).toBe('10,10');
  },
};

test('every bundled object has a test', () => {
  expect(Object.keys(SPECIAL).sort()).toEqual(HALLS.objects.map(({ id }) => id).sort());
});

test.each(Object.keys(SPECIAL))('what makes the %s special', (id) => SPECIAL[id]());

describe('a Rope', () => {
  test('needs two anchors, of which falling rocks can be one', () => {
    const walled = { rift: '1,1', wall: '1,1:north 1,1:south' };
    const reaches = (beyond: object): boolean =>
      stage({ tokens: ['blue:cleric 0,1 +rope'], paint: { ...walled, ...beyond } }).canMove(
        'blue:cleric',
        '1,1',
      );
    expect([{ lava: '2,1' }, { rocks: '2,1' }, {}].map(reaches)).toEqual([false, true, true]);
  });

  test('never spans two obstacles, but two Ropes do', () => {
    const paint = { rift: '1,1 2,1' };
    expect(stage({ tokens: ['blue:cleric 0,1 +rope'], paint }).canMove('blue:cleric', '1,1 2,1 3,1')).toBe(
      false,
    );
    const two = stage({ tokens: ['blue:cleric 0,1 +rope', 'yellow:rope 1,1'], paint });
    expect(two.canMove('blue:cleric', '1,1 2,1 3,1')).toBe(true);
  });

  test('lets friends pass its carrier, who cannot be robbed of it by them', () => {
    const scene = stage({ tokens: ['blue:cleric 1,1 +rope', 'blue:warrior 0,1'], paint: { pit: '1,1' } });
    expect(scene.canMove('blue:warrior', '1,1 2,1')).toBe(true);
    expect(scene.canMove('blue:warrior', '1,1 +blue:rope 2,1')).toBe(false);
  });

  test('is not taken from a heavy friend on a bridge over lava', () => {
    const takes = (paint: object): boolean =>
      stage({ tokens: ['blue:troll 1,1 +rope', 'blue:thief 0,1'], paint }).canMove(
        'blue:thief',
        '1,1 +blue:rope 2,1',
      );
    expect([{ 'lava-bridge': '1,1' }, { 'water-bridge': '1,1' }].map(takes)).toEqual([false, true]);
  });

  test('may be taken from an enemy, who falls', () => {
    const scene = stage({
      tokens: ['yellow:cleric 1,1 wounded +rope', 'blue:wizard 0,1'],
      paint: { pit: '1,1' },
    });
    expect(scene.move('blue:wizard', '1,1 +yellow:rope 2,1').scores).toEqual([1, 0]);
  });

  test('holds its carrier when a turn of the room takes the anchors away, and outlasts it', () => {
    const scene = stage({
      tokens: ['yellow:cleric 4,1 +rope', 'blue:warrior 2,2', 'blue:red-dragon 0,4'],
      paint: { pit: '4,1', wall: '4,1:north 4,1:south 3,5:north', gear: '2,2' },
    }).play('rotate blue:warrior; at room 1 clockwise');
    expect(scene.status('yellow:cleric')).toBe('3,4 +yellow:rope');
    expect(scene.referee('move yellow:cleric out').status('yellow:rope')).toBe('3,4');
  });

  test('is no anchor for itself when it flies to the next obstacle', () => {
    const scene = stage({
      tokens: ['blue:telekineticist 4,4', 'blue:rope 1,1'],
      paint: { pit: '1,1 2,1', wall: '2,1:north 2,1:south' },
    });
    const aims = scene.aims('telekinesis blue:telekineticist');
    expect(['blue:rope 2,1', 'blue:rope 3,1'].filter((aim) => aims.includes(aim))).toEqual(['blue:rope 3,1']);
  });
});

describe('a charmed character', () => {
  const charmed = (victim: string, ...others: string[]): Scene =>
    stage({
      tokens: ['blue:wizard 4,19 +charm-scroll', victim, ...others],
      paint: { rocks: '1,18', water: '3,17' },
    }).play(`charm blue:wizard with blue:charm-scroll; at ${victim.split(' ')[0]}`);

  test('cannot escape, but can walk to its death', () => {
    const scene = charmed('yellow:goblin 1,19');
    expect(scene.canMove('yellow:goblin', '1,20')).toBe(false);
    expect(scene.move('yellow:goblin', '1,18').scores).toEqual([1, 0]);
    expect(scene.view.turn).toMatchObject({ points: 4, extras: [] });
  });

  test('keeps its colour, and its owner picks its card', () => {
    const scene = charmed('yellow:goblin 3,19', 'yellow:troll 2,19');
    expect(scene.canMove('yellow:goblin', '2,19 1,19')).toBe(true);
    expect(scene.aims('attack yellow:goblin')).toEqual(['blue:wizard']);
    expect(scene.fight('yellow:goblin', 'blue:wizard').actor).toBe('yellow');
  });

  test('may fire at its friends', () => {
    const scene = charmed('yellow:red-dragon 0,15', 'yellow:troll 0,19');
    expect(scene.play('fire yellow:red-dragon; at yellow:troll').scores).toEqual([1, 0]);
  });

  test('summons nobody', () => {
    expect(charmed('yellow:prophet 3,15 +neutral:elemental-scroll').options.join()).not.toContain('summon');
  });
});

describe('a push', () => {
  const pushed = (paint: object, ...tokens: string[]): Scene =>
    stage({ tokens: ['blue:thief 1,2 +ring-of-repulsion', ...tokens], paint }).play(
      `repulsion blue:thief with blue:ring-of-repulsion; at ${tokens[0].split(' ')[0]}`,
    );

  test('kills a flyer on a pit, and spares the carrier of a Rope', () => {
    expect(pushed({ pit: '3,2' }, 'yellow:wizard 2,2').status('yellow:wizard')).toBe('dead');
    expect(pushed({ pit: '3,2' }, 'yellow:troll 2,2 +rope').status('yellow:troll')).toBe('3,2 +yellow:rope');
  });

  test('can put a wounded character into a friend’s arms', () => {
    const scene = pushed({}, 'yellow:goblin 2,2 wounded', 'yellow:troll 3,2');
    expect(scene.status('yellow:troll')).toBe('3,2 +yellow:goblin');
  });

  test('onto her own false pit makes it vanish', () => {
    const scene = stage({
      seat: 'yellow',
      tokens: ['yellow:illusionist 2,2', 'blue:thief 1,2 +ring-of-repulsion'],
    });
    scene.play('illusion yellow:illusionist; at 3,2 pit').nextTurn();
    scene.play('repulsion blue:thief with blue:ring-of-repulsion; at yellow:illusionist');
    expect([scene.status('yellow:illusionist'), scene.terrain('3,2')]).toEqual(['3,2', 'floor']);
  });

  test('never ends on an exit', () => {
    const scene = stage({ tokens: ['blue:thief 0,1 +ring-of-repulsion', 'blue:goblin 0,0'] });
    expect(scene.aims('repulsion blue:thief with blue:ring-of-repulsion')).toEqual([]);
  });
});

test('an author’s magic weapon fails beside a Magophage', () => {
  const traits = [{ type: 'bonus', amount: 3, when: 'attacking' } as const];
  const totalAgainst = (foe: string): number =>
    stage({
      objects: [{ id: 'rune-axe', name: 'Rune Axe', magic: true, traits }],
      tokens: ['blue:cleric 0,0 +rune-axe', `yellow:${foe} 1,0`],
    }).fight('blue:cleric', `yellow:${foe}`, 0, 0).totals[0];
  expect(['thief', 'magophage'].map(totalAgainst)).toEqual([5, 2]);
});
