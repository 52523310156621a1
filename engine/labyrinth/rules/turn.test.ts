import { describe, expect, test } from 'vitest';
import { FACE_DOWN, type Scene, stage, type Staging } from '../testing/stage';

const tokens = ['blue:thief 0,0', 'yellow:thief 9,9'];

/** Passes turns until the game is over. */
function idled(scene: Scene): Scene {
  while (scene.actor !== null) scene.play(scene.options.at(-1)!);
  return scene;
}

describe('action cards', () => {
  test('give their points, of which those left are lost', () => {
    const scene = stage({ tokens, points: 0 }).play('play 2');
    expect(scene.fork().move('blue:thief', '1,0').move('blue:thief', '2,0').actor).toBe('yellow');
    expect(scene.nextTurn().play('end; play 3').view.turn!.points).toBe(3);
  });

  test('come back when all four are played', () => {
    const scene = stage({ tokens: ['blue:thief 0,0'], points: 0 });
    expect(scene.play('play 3; end; play 5; end; play 2; end').options).toEqual(['play 4']);
    expect(scene.play('play 4; end').options).toHaveLength(4);
  });
});

describe('revealing', () => {
  const hidden = (staging: Staging): Scene =>
    stage({ rooms: { 2: FACE_DOWN, 7: FACE_DOWN, 8: FACE_DOWN }, ...staging });
  const REVEAL = 'reveal blue:thief; at room 2; deal stage-1-ccw; quarters 0';

  test('needs an open edge, or the seat’s own line', () => {
    const scene = hidden({
      tokens: ['blue:thief 4,1', 'blue:troll 4,2', 'blue:cleric 0,20'],
      paint: { wall: '4,2:east' },
    });
    expect(['thief', 'troll', 'cleric'].map((id) => scene.aims(`reveal blue:${id}`))).toEqual([
      ['room 2'],
      [],
      ['room 7', 'room 8'],
    ]);
  });

  test('has chance pick one of the rooms that are left, and one of four ways to lie', () => {
    const scene = hidden({ tokens: ['blue:thief 4,1'], paint: { pit: '5,0' } }).play(
      'reveal blue:thief; at room 2',
    );
    expect([scene.actor, scene.options]).toEqual([
      'chance',
      ['deal stage-1-ccw', 'deal stage-4-cw', 'deal stage-4-ccw'],
    ]);
    expect(scene.play('deal stage-1-ccw').options).toHaveLength(4);
    expect(scene.play('quarters 1').terrain('9,0')).toBe('pit');
  });

  test('has the revealer place all but its own objects, which the next seat places', () => {
    const scene = stage({
      scenario: 'three-players',
      seat: 'red',
      rooms: { 2: FACE_DOWN },
      tokens: [
        'red:thief 4,1',
        'red:key in 2',
        'red:troll in 2',
        'yellow:sword in 2',
        'neutral:speed-potion in 2',
      ],
    }).play(REVEAL.replace('blue', 'red'));
    while (scene.view.decision?.kind === 'place-tokens') scene.play(scene.options[0]);
    expect(scene.all('placed').map(({ seat, token }) => `${seat} ${token}`)).toEqual([
      'red red:troll',
      'red yellow:sword',
      'red neutral:speed-potion',
      'blue red:key',
    ]);
  });

  test('puts each on an empty floor or gear square, and one that finds none leaves the game', () => {
    const pit = [2, 3, 4].flatMap((y) => [5, 6, 7, 8, 9].map((x) => `${x},${y}`)).join(' ');
    const scene = hidden({
      paint: {
        pit,
        gear: '6,0',
        pentacle: '7,0',
        'large-bridge': '8,0',
        'water-bridge': '9,0',
        mist: '5,1 6,1 7,1 8,1 9,1',
      },
      tokens: ['blue:thief 4,1', 'yellow:key in 2', 'yellow:sword in 2', 'yellow:troll in 2'],
    }).play(REVEAL);
    expect(scene.options).toEqual(['place yellow:key 5,0', 'place yellow:key 6,0']);
    expect(scene.play('place yellow:key 6,0').options).toEqual(['place yellow:sword 5,0']);
    expect([scene.play('place yellow:sword 5,0').status('yellow:troll'), scene.scores]).toEqual([
      'spent',
      [0, 0],
    ]);
  });
});

describe('rotating', () => {
  test('turns the room or its revealed twin by its own arrow, from a gear', () => {
    const scene = stage({
      tokens: ['blue:thief 1,1', 'blue:troll 1,6', 'blue:cleric 0,0', 'yellow:goblin 6,0 +key'],
      paint: { gear: '1,1 1,6' },
      rooms: { 4: FACE_DOWN },
    });
    expect([scene.aims('rotate blue:cleric'), scene.aims('rotate blue:troll')]).toEqual([
      [],
      ['room 3 clockwise'],
    ]);
    scene.play('rotate blue:thief; at room 2 counter-clockwise');
    expect([scene.status('yellow:goblin'), scene.status('blue:thief')]).toEqual(['5,3 +yellow:key', '1,1']);
  });

  test('takes illusions and broken walls along', () => {
    const scene = stage({
      tokens: ['blue:illusionist 2,2', 'blue:golem 0,0'],
      paint: { gear: '2,2', wall: '0,0:east' },
    });
    scene.play('illusion blue:illusionist; at 2,1 pit; break-wall blue:golem; at 1,0');
    scene.play('rotate blue:illusionist; at room 1 clockwise');
    expect([scene.terrain('3,2'), scene.canMove('blue:golem', '4,1')]).toEqual(['pit', true]);
  });
});

describe('the end', () => {
  const endOf = (scene: Scene): unknown => [scene.game.outcome(scene.state), scene.game.winners(scene.state)];

  test.each([
    ['two-players', 5],
    ['three-players', 6],
    ['four-players', 6],
    ['those-who-die', 5],
    ['taps-3', 5],
    ['taps-4', 5],
    ['dragons-in-the-mist', 7],
    ['grail', 6],
    ['last-of-the-dragons', 6],
    ['communicating-vessels', 4],
  ])('%s is played to %i', (scenario, target) => {
    expect(stage({ scenario }).view.target).toBe(target);
  });

  test('with the lead tied, play goes on until a turn ends with one leader', () => {
    const scene = stage({
      tokens: ['blue:thief 0,0', 'blue:troll 4,4', 'yellow:thief 0,19'],
      hands: { blue: { points: 4 }, yellow: { points: 5 } },
    });
    expect(scene.move('blue:thief', '0,-1').play('end').actor).toBe('yellow');
    expect(endOf(scene.nextTurn().move('yellow:thief', '0,20').play('end'))).toEqual(['victory', ['yellow']]);
  });

  test('a seat with no character is skipped and keeps its points, unless one lies face down', () => {
    const staging = { scenario: 'three-players', rooms: { 3: FACE_DOWN }, hands: { yellow: { points: 2 } } };
    const scene = stage({ ...staging, tokens: ['blue:thief 0,0', 'yellow:key in 3', 'red:troll in 3'] }).play(
      'end',
    );
    expect([scene.actor, scene.scores]).toEqual(['red', [0, 2, 0]]);
  });

  test('it comes when no character is left', () => {
    const scene = stage({ tokens: ['blue:thief 0,0'], hands: { yellow: { points: 2 } } });
    expect(endOf(scene.move('blue:thief', '0,-1').play('end'))).toEqual(['emptied', ['yellow']]);
  });

  test('or after 12 rounds in a row with no reveal, death or score, and tied leaders share the win', () => {
    const scene = idled(stage({ tokens, round: 2 }));
    expect([scene.view.round, endOf(scene)]).toEqual([14, ['stalemate', ['blue', 'yellow']]]);
  });

  test.each([
    ['a reveal', 'reveal blue:thief; at room 2; deal stage-1-ccw; quarters 0'],
    ['a score', 'move blue:thief; step 4,-1'],
  ])('%s starts that count again', (_, actions) => {
    const scene = stage({
      tokens: ['blue:thief 4,0', 'yellow:thief 9,9'],
      rooms: { 2: FACE_DOWN },
      rules: { quietRounds: 2 },
    });
    expect(idled(scene.nextTurn().nextTurn().play(actions)).view.round).toBe(5);
  });

  test('or after round 60, which every seat plays', () => {
    const scene = idled(stage({ tokens, round: 60, hands: { blue: { points: 1 } } }));
    expect([scene.all('turn'), endOf(scene)]).toEqual([
      [{ type: 'turn', seat: 'yellow' }],
      ['timeout', ['blue']],
    ]);
  });

  test('a suicide gives each opponent the full value', () => {
    const scene = stage({
      scenario: 'three-players',
      tokens: ['blue:wizard 0,0 +fireball-wand', 'blue:red-dragon 3,0'],
    });
    expect(scene.play('fire blue:wizard with blue:fireball-wand; at blue:red-dragon').scores).toEqual([
      0, 2, 2,
    ]);
  });
});
