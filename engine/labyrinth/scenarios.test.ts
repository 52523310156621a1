// The special rules of the six scenarios.
import { describe, expect, test } from 'vitest';
import { FACE_DOWN, type Scene, stage, type Staging } from './testing/stage';

describe('Those Who Die and Those Who Flee', () => {
  const levels = (staging: Staging): Scene => stage({ scenario: 'those-who-die', ...staging });
  const all = [
    'yellow-runner:thief 0,0',
    'blue-blocker:golem 0,14',
    'blue-runner:goblin 12,0',
    'yellow-blocker:golem 21,9',
  ];

  test('turns go round the levels, each with its own limit on action cards', () => {
    const scene = levels({ tokens: all, points: 0 });
    scene.state.highestCards = [0, 0];
    expect(scene.play('play 2; end; play 3; end').options).toEqual(['play 2']);
    expect(
      scene
        .play('play 2; end; play 3; end')
        .all('turn')
        .map(({ seat }) => seat),
    ).toEqual(['blue-blocker', 'blue-runner', 'yellow-blocker', 'yellow-runner']);
  });

  test('a gear turns the twin on the other level, which no scroll reaches', () => {
    const scene = levels({
      tokens: ['yellow-runner:wizard 2,2 +scroll-of-inversion', all[2]],
      paint: { gear: '2,2' },
    });
    expect(scene.aims('inversion yellow-runner:wizard with yellow-runner:scroll-of-inversion')).toHaveLength(
      6,
    );
    expect(
      scene.play('rotate yellow-runner:wizard; at room 7 counter-clockwise').status('blue-runner:goblin'),
    ).toBe('12,4');
  });

  test('a neutral character obeys only the seats on its own level', () => {
    const scene = levels({ tokens: [...all, 'neutral:draco 21,5'] });
    expect(scene.aims('fire neutral:draco')).toEqual([]);
    expect(scene.nextTurn().nextTurn().aims('fire neutral:draco')).toEqual(['yellow-blocker:golem']);
  });

  test('a Blocker stands on the Runner’s line, and does not escape', () => {
    const scene = levels({ tokens: all, seat: 'blue-blocker' }).move('blue-blocker:golem', '0,15');
    expect([scene.status('blue-blocker:golem'), scene.scores]).toEqual(['0,15', [0, 0, 0, 0]]);
  });

  test('a Runner’s death scores for the Blocker, however it comes, and a Blocker’s for nobody', () => {
    const scene = levels({
      tokens: ['yellow-runner:thief 0,0', 'blue-blocker:golem 1,0 wounded'],
      paint: { rocks: '0,1' },
    });
    expect(scene.fight('yellow-runner:thief', 'blue-blocker:golem', 0, 0).scores).toEqual([0, 0, 0, 0]);
    expect(scene.move('yellow-runner:thief', '0,1').scores).toEqual([0, 1, 1, 0]);
  });

  test('partners add up their points, and win together', () => {
    const scene = levels({
      tokens: [...all, 'yellow-runner:goblin 5,0'],
      hands: { 'yellow-blocker': { points: 3 } },
    });
    expect(scene.move('yellow-runner:goblin', '5,-1').play('end').all('ended')).toEqual([
      { type: 'ended', outcome: 'victory', winners: ['yellow-runner', 'yellow-blocker'] },
    ]);
  });

  test('the game ends when no Runner is left', () => {
    const scene = levels({ tokens: ['yellow-runner:thief 5,0', all[1], all[3]] }).move(
      'yellow-runner:thief',
      '5,-1',
    );
    expect(scene.play('end').all('ended')[0].outcome).toBe('emptied');
  });

  test('the seat opposite places a revealer’s objects, and a room comes from its own level', () => {
    const scene = levels({
      seat: 'blue-blocker',
      tokens: ['blue-blocker:golem 4,0', 'blue-blocker:key in 2'],
      rooms: { 2: FACE_DOWN, 8: FACE_DOWN },
    });
    expect(scene.play('reveal blue-blocker:golem; at room 2').options).toEqual(['deal stage-2-cw']);
    expect(scene.play('deal stage-2-cw; quarters 0').actor).toBe('yellow-runner');
  });
});

describe('The Problem with Taps', () => {
  /** The source is on 1,1, and only 2,1 can flood. Blue stands on the twin's gear. */
  const taps = (source: 'water' | 'lava', tokens: string[], paint = {}): Scene =>
    stage({
      scenario: 'taps-3',
      tokens: ['blue:cleric 7,2', ...tokens],
      paint: { gear: '7,2', [source]: '1,1', wall: '1,1:north 1,1:west 1,1:south', ...paint },
    });
  const lava = (tokens: string[], paint = {}): Scene =>
    taps('lava', tokens, paint).play('tap blue:cleric; at 2,1 lava');
  const water = (tokens: string[], paint = {}): Scene =>
    taps('water', tokens, paint).play('tap blue:cleric; at 2,1 east');

  test('a tap floods plain floor beside its source, one square in a room, until the turn ends', () => {
    const paint = {
      wall: '1,1:north',
      mist: '0,1',
      gate: '1,1:south',
      water: '1,1 3,1',
      'large-bridge': '3,0 3,2 4,1',
    };
    expect(taps('water', [], paint).aims('tap blue:cleric')).toEqual(['2,1 east', '2,1 west']);
    const scene = water([], { water: '1,1 4,4' });
    expect([scene.terrain('2,1'), scene.aims('tap blue:cleric')]).toEqual(['water', []]);
    expect(scene.play('end').terrain('2,1')).toBe('floor');
  });

  test('other games have no taps', () => {
    expect(
      stage({ tokens: ['blue:cleric 2,2'], paint: { gear: '2,2', water: '1,1' } }).aims('tap blue:cleric'),
    ).toEqual([]);
  });

  test('lava lets its victim’s owner dodge, with the load, for nothing', () => {
    const scene = lava(['yellow:troll 2,1 +key', 'red:thief 3,1'], { pit: '2,0' });
    expect([scene.actor, scene.options]).toEqual(['yellow', ['dodge 2,2']]);
    expect([scene.play('dodge 2,2').status('yellow:troll'), scene.view.turn!.points]).toEqual([
      '2,2 +yellow:key',
      4,
    ]);
  });

  test('a dodge is never an escape', () => {
    const scene = taps('lava', ['red:troll 0,1'], { wall: '0,1:north' }).play('tap blue:cleric; at 0,1 lava');
    expect(scene.options).toEqual(['dodge 0,2']);
  });

  test.each([
    ['yellow:troll 2,1 +key', { pit: '2,0 3,1 2,2' }, [1, 0, 0]],
    ['yellow:troll 2,1 wounded +key', {}, [1, 0, 0]],
    ['yellow:red-dragon 2,1 +key', {}, [2, 0, 0]],
    ['blue:troll 2,1 wounded +yellow:key', {}, [0, 1, 1]],
  ])('lava kills %s, who cannot dodge, and burns the load', (victim, paint, scores) => {
    const scene = lava([victim], paint);
    expect([scene.scores, scene.status('yellow:key')]).toEqual([scores, 'spent']);
  });

  test('water pushes its victim with the flow, and destroys its object even if it cannot', () => {
    expect(water(['yellow:troll 2,1 +key']).status('yellow:troll')).toBe('3,1');
    expect(water(['yellow:troll 2,1'], { rift: '3,1' }).scores).toEqual([1, 0, 0]);
    const held = water(['yellow:troll 2,1 +key', 'red:thief 3,1']);
    expect([held.status('yellow:troll'), held.status('yellow:key')]).toEqual(['2,1', 'spent']);
  });

  test('an Elemental stays in its own element and loses its load, and water kills the other', () => {
    expect(lava(['yellow:fire-elemental 2,1 +key']).status('yellow:fire-elemental')).toBe('2,1');
    expect(water(['yellow:water-elemental 2,1 +key']).status('yellow:water-elemental')).toBe('2,1');
    expect(water(['yellow:fire-elemental 2,1']).status('yellow:fire-elemental')).toBe('dead');
    expect(
      lava(['blue:fire-elemental 2,1', 'red:thief 3,1']).fight('blue:fire-elemental', 'red:thief', 0, 0)
        .totals,
    ).toEqual([3, 2]);
  });

  test.each([lava, water])('a Rope is destroyed if it is loose, and otherwise ignores the flood', (flood) => {
    expect(flood(['yellow:rope 2,1']).status('yellow:rope')).toBe('spent');
    expect(flood(['yellow:troll 2,1 +rope']).status('yellow:troll')).toBe('2,1 +yellow:rope');
    expect(flood(['blue:troll 3,1 +rope'], { pit: '2,0 2,2' }).canMove('blue:troll', '2,1')).toBe(true);
  });
});

test('Dragons in the Mist: the revealer puts a dragon in each corner of the chamber, whose gear has no twin', () => {
  const scene = stage({ scenario: 'dragons-in-the-mist', tokens: ['blue:warrior 7,4'] });
  expect(scene.play('reveal blue:warrior; at room 5').options).toEqual(['deal pair-25-ccw']);
  scene.play('deal pair-25-ccw; quarters 1');
  while (scene.view.decision?.kind === 'place-tokens') scene.play(scene.options[0]);
  const placed = scene.all('placed');
  expect(placed.map(({ seat, token }) => `${seat} ${token}`)).toEqual(
    ['blue', 'yellow', 'red', 'green'].map((colour) => `blue ${colour}:red-dragon`),
  );
  expect(placed.map(({ at }) => scene.located(at)).sort()).toEqual(['6,6', '6,8', '8,6', '8,8']);
  expect(scene.aims('fire blue:red-dragon')).toEqual([]);

  const squares = [5, 6, 7, 8, 9].flatMap((x) => [5, 6, 7, 8, 9].map((y) => `${x},${y}`));
  scene.referee(`move blue:warrior ${squares.find((square) => scene.terrain(square) === 'gear')}`);
  expect(scene.aims('rotate blue:warrior')).toEqual(['room 5 counter-clockwise']);
});

describe('Grail', () => {
  const grail = (tokens: string[], paint = {}): Scene => stage({ scenario: 'grail', tokens, paint });

  test('nobody stops on the hole, or drops anything there but the Grail', () => {
    const scene = grail(['blue:paladin 9,10 +key']);
    const paths = ['10,10', '10,10 -blue:key 11,10', '10,10 +neutral:grail 11,10 10,10 -neutral:grail 9,10'];
    expect(paths.map((path) => scene.canMove('blue:paladin', path))).toEqual([false, false, true]);
  });

  test('no illusion goes on the hole, and no telekinesis reaches it', () => {
    const scene = grail(['blue:illusionist 9,10', 'blue:telekineticist 8,10']);
    const aims = scene.referee('move neutral:grail 9,12').aims('illusion blue:illusionist');
    expect(['10,10 pit', '11,10 pit'].filter((aim) => aims.includes(aim))).toEqual(['11,10 pit']);
    expect(scene.referee('move neutral:grail 10,10').aims('telekinesis blue:telekineticist')).toEqual([]);
  });

  test('an escape without it scores nothing, and a kill as usual', () => {
    const scene = grail(['blue:goblin 6,0', 'blue:red-dragon 7,0', 'red:red-dragon 9,0']).move(
      'blue:goblin',
      '6,-1',
    );
    expect([scene.status('blue:goblin'), scene.scores[0]]).toEqual(['escaped', 0]);
    expect(scene.play('fire blue:red-dragon; at red:red-dragon').scores[0]).toBe(2);
  });

  test('on its carrier’s own line it ends the move, scores 1 and returns', () => {
    const scene = grail(['blue:thief 10,20 +neutral:grail']).play('move blue:thief; step 10,21');
    expect([scene.status('blue:thief'), scene.status('neutral:grail'), scene.scores[0]]).toEqual([
      '10,21',
      '10,10',
      1,
    ]);
    expect(scene.view.decision?.kind).toBe('act');
  });

  test('a wounded carrier keeps it, and a dead one does not, even when it is pushed to its death', () => {
    const scene = grail(['blue:troll 6,1 +ring-of-repulsion', 'red:thief 7,1 +neutral:grail'], {
      lava: '8,1',
    });
    expect(scene.fight('blue:troll', 'red:thief', 0, 0).status('red:thief')).toBe(
      '7,1 wounded +neutral:grail',
    );
    expect(
      scene.play('repulsion blue:troll with blue:ring-of-repulsion; at red:thief').status('neutral:grail'),
    ).toBe('10,10');
  });

  test('a ring teleports from a middle room into five others', () => {
    const scene = grail(['blue:thief 8,7 +teleportation-ring']);
    expect(scene.aims('teleport blue:thief with blue:teleportation-ring')).toHaveLength(5 * 25);
  });
});

describe('The Last of the Dragons', () => {
  const lair = (...tokens: string[]): Scene =>
    stage({
      scenario: 'last-of-the-dragons',
      rooms: { 9: 'pair-13-cw' },
      tokens: ['neutral:draco 12,12', ...tokens],
    });

  test('Draco appears in the ring of lava', () => {
    const scene = stage({ scenario: 'last-of-the-dragons', tokens: ['blue:thief 12,9'] });
    expect(scene.play('reveal blue:thief; at room 9; deal pair-13-cw; quarters 3').options).toEqual([
      'place neutral:draco 12,12',
    ]);
  });

  test('each seat spends its own points on him, against the others', () => {
    const scene = lair('blue:thief 10,12', 'yellow:thief 14,12', 'red:thief 12,10');
    expect(scene.aims('fire neutral:draco')).toEqual(['red:thief', 'yellow:thief']);
    scene.nextTurn().play('fire neutral:draco; at blue:thief');
    expect([scene.scores, scene.view.turn!.points]).toEqual([[0, 1, 0, 0], 4]);
  });

  test('he attacks alone with the active seat’s card, and if he loses the defender scores', () => {
    const scene = lair('yellow:warrior 11,12 +rope', 'blue:thief 11,11 +rope', 'red:thief 12,13 +rope');
    expect(scene.fight('neutral:draco', 'yellow:warrior').options).toEqual(['join defence', 'pass']);
    expect([scene.play('pass').actor, scene.play('card 1; card 5').totals]).toEqual(['blue', [7, 8]]);
    expect([scene.scores, scene.view.seats[0].combatCards.includes(1)]).toEqual([[0, 3, 0, 0], false]);
  });

  test('deaths that he causes in defence score nothing', () => {
    const scene = lair('blue:paladin 11,12 +rope +goblin').fight('blue:paladin', 'neutral:draco', 0);
    expect([scene.status('blue:goblin'), scene.scores]).toEqual(['dead', [0, 0, 0, 0]]);
  });

  test('he joins no group, and is never pushed, charmed or confused', () => {
    const scene = lair(
      'blue:paladin 11,12 +rope +ring-of-repulsion',
      'blue:wizard 10,10 +charm-scroll',
      'blue:prophet 14,14 +scroll-of-confusion',
    );
    expect(scene.options.filter((option) => /^(repulsion|charm)/.test(option))).toEqual([]);
    expect(scene.fork().fight('blue:paladin', 'neutral:draco').view.decision?.kind).toBe('combat-card');
    expect(
      lair('blue:thief 11,12 +rope', 'red:thief 10,12').fight('blue:thief', 'red:thief', 0, 0).totals,
    ).toEqual([2, 2]);
  });
});

describe('Communicating Vessels', () => {
  /** Room 1 has its corner on 5,0, and its twin on 5,5. */
  const mine = (staging: Staging = {}): Scene =>
    stage({
      scenario: 'communicating-vessels',
      ...staging,
      tokens: ['blue:cleric 7,2', ...(staging.tokens ?? [])],
      paint: { gear: '7,2 7,7', ...staging.paint },
    });
  const to = (level: string): string => `pump blue:cleric; at room 1 ${level}`;
  const row = (scene: Scene, y: number): string[] => [5, 6, 7, 8, 9].map((x) => scene.terrain(`${x},${y}`));
  const paint = {
    water: '5,0',
    lava: '6,0',
    waterfall: '7,0',
    'lava-bridge': '8,0',
    pit: '9,0',
    rocks: '5,1',
    fountain: '6,1',
  };

  test('a gear moves its room one level, and the twin, which must be revealed, the other way', () => {
    expect(mine({ rooms: { 2: FACE_DOWN } }).aims('pump blue:cleric')).toEqual([]);
    const scene = mine().play(to('drained'));
    expect(scene.view.rooms.slice(0, 3).map(({ level }) => level)).toEqual(['drained', 'flooded', 'normal']);
    expect(scene.aims('pump blue:cleric')).toEqual(['room 1 normal']);
  });

  test('a drained room has floor for water and lava, a rift for a waterfall, and bridges for all', () => {
    const scene = mine({ paint, tokens: ['blue:troll 8,1'] }).play(to('drained'));
    expect(row(scene, 0)).toEqual(['floor', 'floor', 'rift', 'large-bridge', 'pit']);
    expect(scene.canMove('blue:troll', '8,0')).toBe(true);
  });

  test('a flooded room is water but for its gear and 3D obstacles, and its lava steams', () => {
    const scene = mine({ paint, tokens: ['blue:wizard 5,2'] });
    scene.play(to('flooded'));
    expect([...row(scene, 0), ...row(scene, 1).slice(0, 2), scene.terrain('7,2')]).toEqual([
      ...Array(6).fill('water'),
      'fountain',
      'gear',
    ]);
    expect(scene.move('blue:wizard', '5,1').status('blue:wizard')).toBe('5,1');
    const seenOver = (square: string): string[] =>
      mine({ paint: { lava: square }, tokens: ['red:red-dragon 7,-1'] })
        .play(to('flooded'))
        .nextTurn()
        .aims('fire red:red-dragon');
    expect(['6,1', '7,1'].map(seenOver)).toEqual([['blue:cleric'], []]);
  });

  test('a flood destroys illusions and objects, carried or not, and spares a Fire Elemental on the gear', () => {
    const scene = mine({
      tokens: ['blue:illusionist 5,5 +rope', 'blue:key 9,9', 'yellow:fire-elemental 7,7 +sword'],
    });
    scene.play(`illusion blue:illusionist; at 6,5 rubble; ${to('drained')}; ${to('normal')}`);
    expect(['blue:rope', 'blue:key', 'yellow:fire-elemental'].map((id) => scene.status(id))).toEqual([
      'spent',
      'spent',
      '7,7',
    ]);
    expect(scene.terrain('6,5')).toBe('floor');
  });

  test('terrain that comes back applies at once', () => {
    const scene = mine({ paint, tokens: ['blue:troll 8,1', 'yellow:thief 5,2'] }).play(to('drained'));
    scene
      .move('blue:troll', '8,0')
      .referee('move yellow:thief 6,0')
      .referee('add red:key 5,0')
      .play(to('normal'));
    expect(['blue:troll', 'yellow:thief', 'red:key'].map((id) => scene.status(id))).toEqual([
      'dead',
      'dead',
      'spent',
    ]);
    expect([scene.terrain('8,0'), scene.scores]).toEqual(['lava', [1, 1, 1, 1]]);
  });
});
