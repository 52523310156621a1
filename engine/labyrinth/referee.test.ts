import { describe, expect, test } from 'vitest';
import { bundledLookUp } from '../core/testing/bundled';
import { labyrinth } from './ruleset';
import { Scene } from './testing/scene';
import { FACE_DOWN, HALLS, stage } from './testing/stage';

const staged = (): Scene =>
  stage({
    tokens: [
      ...['blue:thief 0,0 +key', 'blue:cleric 0,2 +goblin', 'blue:ghost 0,4', 'blue:sword 4,4'],
      ...['yellow:troll 1,0', 'yellow:cleric 4,2 wounded', 'yellow:wizard in 2'],
    ],
    paint: { pit: '2,2', water: '3,3', gate: '2,0:east', obstacle: '1,3' },
    rooms: { 2: FACE_DOWN },
  });

/** Also checks that nothing changed. */
function refusal(scene: Scene, change: string): string {
  const [before, events] = [JSON.stringify(scene.state), scene.events.length];
  const reason = scene.game.referee(scene.state, scene.named(change), scene.events);
  expect([JSON.stringify(scene.state), scene.events.length]).toEqual([before, events]);
  return scene.located(reason!);
}

describe('tokens', () => {
  test('a character moves with its load, free of charge, and holds what it lands on', () => {
    const scene = staged().referee('move blue:thief 2,2').referee('MOVE  yellow:troll 4,4');
    expect([scene.status('blue:thief'), scene.status('yellow:troll')]).toEqual([
      '2,2 +blue:key',
      '4,4 +blue:sword',
    ]);
    expect([scene.view.turn!.points, scene.log[0]]).toEqual([5, 'The referee moves Blue Thief to 2,2.']);
  });

  test('one that is taken out scores nothing, leaves its object, and can be put back', () => {
    const scene = staged().referee('move blue:thief out');
    expect([scene.status('blue:thief'), scene.status('blue:key'), scene.scores]).toEqual([
      'dead',
      '0,0',
      [0, 0],
    ]);
    expect(scene.referee('move blue:thief 0,0').status('blue:thief')).toBe('0,0 +blue:key');
  });

  test('any card can be added, for any seat or none', () => {
    const scene = staged().referee('add blue:thief 4,0').referee('add neutral:rope 2,2');
    expect([scene.status('blue:thief:2'), scene.status('neutral:rope')]).toEqual(['4,0', '2,2']);
    expect(scene.options).toContain('move blue:thief:2');
  });

  test('a load is given from anywhere, and dropped beside its carrier', () => {
    const scene = staged().referee('give yellow:troll blue:key').referee('give blue:thief blue:goblin');
    expect([scene.status('yellow:troll'), scene.status('blue:thief')]).toEqual([
      '1,0 +blue:key',
      '0,0 +blue:goblin',
    ]);
    expect(scene.referee('drop blue:goblin').status('blue:goblin')).toBe('0,1 wounded');
  });

  test('a wound has its usual consequences, but no score, and a healed character may act', () => {
    const scene = staged().referee('wound blue:cleric');
    expect([scene.status('blue:goblin'), scene.scores]).toEqual(['dead', [0, 0]]);
    expect(scene.referee('heal blue:cleric').options).toContain('move blue:cleric');
  });
});

describe('rooms', () => {
  test('a reveal goes on as usual, and then back to the decision that was open', () => {
    const scene = staged()
      .play('end')
      .referee('reveal 2')
      .play('deal stage-1-ccw; quarters 0; place yellow:wizard 9,0');
    expect([scene.actor, scene.view.decision?.kind]).toEqual(['yellow', 'action-card']);
  });

  test('a room turns either way, or half round', () => {
    const turned = (way: string): string => staged().referee(`turn 1 ${way}`).status('yellow:troll');
    expect(['clockwise', 'counter-clockwise', 'half'].map(turned)).toEqual(['4,1', '0,3', '3,4']);
  });

  test('a portcullis is opened, broken and closed from either side', () => {
    const scene = staged().referee('move blue:thief 2,0').referee('gate 3,0 2,0 open');
    expect(scene.canMove('blue:thief', '3,0')).toBe(true);
    expect(scene.referee('gate 2,0 3,0 broken').aims('lockpick blue:thief')).toEqual([]);
    expect(scene.referee('gate 2,0 3,0 closed').canMove('blue:thief', '3,0')).toBe(false);
  });

  test('a water level takes the twin along', () => {
    const scene = stage({ scenario: 'communicating-vessels', tokens: ['blue:fire-elemental 5,5'] }).referee(
      'level 1 drained',
    );
    expect([scene.view.rooms[1].level, scene.status('blue:fire-elemental'), scene.scores]).toEqual([
      'flooded',
      'dead',
      [0, 0, 0, 0],
    ]);
  });
});

describe('counts', () => {
  test('a score that reaches the target ends the game with the turn, unless it is lowered again', () => {
    const scene = staged().referee('set yellow score 5');
    expect(scene.fork().play('end').all('ended')[0].winners).toEqual(['yellow']);
    expect(scene.referee('set yellow score 4').play('end').actor).toBe('yellow');
  });

  test('a score includes a partner’s points', () => {
    const scene = stage({ scenario: 'those-who-die', hands: { 'blue-runner': { points: 2 } } });
    expect(scene.referee('set blue-blocker score 3').scores).toEqual([0, 3, 3, 0]);
    expect(refusal(scene, 'set blue-blocker score 1')).toBe('The score must be a whole number from 2 to 99.');
  });

  test('cards and action points are set, and with no point left the turn ends', () => {
    const scene = staged()
      .referee('set yellow combat-cards 6 0')
      .referee('set yellow action-cards 3')
      .referee('set yellow jump-cards 9');
    expect(scene.view.seats[1]).toMatchObject({ combatCards: [0, 6], actionCards: [3], jumpCards: 9 });
    expect(scene.referee('set blue action-points 0').options).toEqual(['play 3']);
  });

  test('a later round brings the last one nearer, but not a stalemate', () => {
    expect(staged().referee('round 40').nextTurn().play('end').view.round).toBe(41);
    expect(staged().referee('round 60').nextTurn().play('end').all('ended')[0].outcome).toBe('timeout');
  });

  test('a seat can have a head start before the set-up', () => {
    const scene = new Scene(
      labyrinth.createGame(
        { episode: HALLS.id, scenario: 'two-players', mode: 'draft', seed: 0 },
        bundledLookUp,
      ),
    );
    scene.referee('set blue score 2').referee('set blue jump-cards 5').referee('set blue combat-cards 0 6 6');
    for (const change of ['reveal 1', 'round 2', 'set blue action-points 3'])
      expect(refusal(scene, change)).toBe('Finish the set-up first.');
    while (scene.view.turn === null) scene.game.apply(scene.state, scene.game.options(scene.state)[0]);
    expect(scene.view.seats[0]).toMatchObject({ score: 2, jumpCards: 5, combatCards: [0, 6, 6] });
  });
});

describe('a refusal', () => {
  const scene = staged();
  test.each([
    ['', 'A referee can move, add, give, drop, wound, heal, reveal, turn, gate, level, set or round.'],
    ['constructor', 'A referee can'],
    ['move', 'No token “” has been shown.'],
    ['move blue:thief zz', 'zz is not a square of the labyrinth.'],
    ['move blue:thief 5,0', '5,0 is in room 2, which is face down.'],
    ['move blue:thief 1,0', 'There is no room for Blue Thief beside Yellow Troll on 1,0.'],
    ['move blue:key 4,4', 'There is no room for Blue Key beside Blue Sword on 4,4.'],
    ['move yellow:troll 2,2', 'Yellow Troll cannot stay on 2,2 (pit).'],
    ['move blue:ghost 1,3', 'Blue Ghost cannot stay on 1,3 (3D obstacle).'],
    ['move blue:thief 3,3', 'Blue Thief cannot take its load onto 3,3 (water).'],
    ['move blue:thief 0,-1', '0,-1 is an exit for Blue Thief.'],
    ['add red:thief 4,0', 'with blue, yellow or neutral before the colon'],
    ['add blue:wolf 4,0', 'There is no card “wolf” in this game.'],
    ['give blue:ghost blue:sword', 'Blue Ghost has no free hand.'],
    ['give yellow:troll blue:goblin', 'only a wounded friend'],
    ['drop blue:sword', 'Nobody carries Blue Sword.'],
    ['wound blue:key', 'Blue Key is not a character.'],
    ['heal blue:goblin', 'Blue Goblin needs a square of its own to get up on.'],
    ['reveal 1', 'Room 1 is face up already.'],
    ['reveal 9', 'A room must be a whole number from 1 to 8.'],
    ['turn 2 half', 'Room 2 is face down.'],
    ['turn 1 over', 'A turn is clockwise, counter-clockwise or half.'],
    ['gate 0,0 1,0 open', 'There is no portcullis between 0,0 and 1,0.'],
    ['level 1 flooded', 'Rooms cannot be flooded or drained in this game.'],
    ['set yellow action-points 2', 'It is not Yellow’s turn.'],
    ['set blue action-cards', 'Name from 1 to 20 cards.'],
    ['round 61', 'The round must be a whole number from 1 to 60.'],
  ])('of “%s” says: %s', (change, reason) => {
    expect(refusal(scene, change)).toContain(reason);
  });

  test('is the same for a token that lies face down as for one that is not in the game', () => {
    expect(refusal(scene, 'wound yellow:wizard').replace('wizard', 'golem')).toBe(
      refusal(scene, 'wound yellow:golem'),
    );
    expect(staged().referee('add yellow:wizard 4,0').status('yellow:wizard')).toBe('4,0');
  });

  test('meets all but a score and a round in the middle of an action, and all after the end', () => {
    const moving = staged().play('move blue:thief');
    expect(refusal(moving, 'turn 1 half')).toBe('Finish the action that is under way first, or undo it.');
    const fighting = staged().fight('blue:thief', 'yellow:troll', 6);
    expect(refusal(fighting, 'set blue combat-cards 1')).toMatch(/^Finish the combat/);
    expect(fighting.referee('set blue score 5').referee('round 3').play('card 0; end').actor).toBeNull();
    expect(refusal(fighting, 'set blue score 0')).toMatch(/^The game is over/);
  });
});
