import { describe, expect, test } from 'vitest';
import { type Scene, stage } from '../testing/stage';

const fightersIn = (scene: Scene): string[][] =>
  Object.values(scene.view.combat!).map(({ fighters }) => fighters.map(({ token }) => token));

describe('a combat', () => {
  test('wounds the loser, who cannot be named again until the next turn, and then dies', () => {
    const scene = stage({ tokens: ['blue:troll 0,0', 'yellow:thief 1,0 +armour'] }).fight(
      'blue:troll',
      'yellow:thief',
      0,
      0,
    );
    expect([scene.status('yellow:thief'), scene.aims('attack blue:troll')]).toEqual([
      '1,0 wounded +yellow:armour',
      [],
    ]);
    scene.nextTurn().nextTurn().fight('blue:troll', 'yellow:thief', 0, 0);
    expect([scene.totals, scene.scores, scene.status('yellow:armour')]).toEqual([[4, 1], [1, 0], '1,0']);
  });

  test('names an adjacent enemy, but no friend and nobody who is carried', () => {
    const scene = stage({
      tokens: ['blue:troll 1,1', 'blue:thief 0,1', 'yellow:cleric 2,1 +goblin', 'yellow:thief 2,2'],
    });
    expect(scene.aims('attack blue:troll')).toEqual(['yellow:cleric']);
  });

  test('kills the friend whom a loser carries, for the seat whose card won', () => {
    const scene = stage({ tokens: ['blue:paladin 0,0 +goblin +thief', 'yellow:troll 1,0'] });
    expect(scene.fight('blue:paladin', 'yellow:troll', 0, 0).scores).toEqual([0, 2]);
  });

  test('destroys the object of one who dies on an obstacle', () => {
    const scene = stage({ tokens: ['blue:troll 0,0', 'yellow:thief 1,0 +key'], paint: { pit: '1,0' } });
    expect(scene.fight('blue:troll', 'yellow:thief', 0, 0).status('yellow:key')).toBe('spent');
  });

  test('takes a wounded character’s traits away', () => {
    const scene = stage({
      tokens: [
        'blue:wizard 0,0 +fireball-wand',
        'yellow:magophage 1,0 wounded',
        'yellow:courtesan 0,1 wounded',
      ],
    });
    const both = ['yellow:courtesan', 'yellow:magophage'];
    expect([
      scene.aims('attack blue:wizard'),
      scene.aims('fire blue:wizard with blue:fireball-wand'),
    ]).toEqual([both, both]);
  });

  test('is fought with a 0 by a seat whose cards have run out', () => {
    const scene = stage({
      tokens: ['blue:troll 0,0', 'yellow:troll 1,0'],
      hands: { blue: { combatCards: [1] } },
    });
    expect(
      scene.fight('blue:troll', 'yellow:troll', 1, 1).fight('blue:troll', 'yellow:troll').options,
    ).toEqual(['card 0']);
  });
});

describe('a group', () => {
  test('grows along a chain of enemies, without the wounded or those behind a wall', () => {
    const scene = stage({
      tokens: [
        'blue:troll 0,1',
        'yellow:troll 1,1',
        'blue:thief 2,1',
        'yellow:thief 3,1',
        'blue:cleric 4,1',
        'blue:goblin 1,0 wounded',
        'blue:warrior 1,2',
      ],
      paint: { wall: '1,2:north' },
    });
    expect(fightersIn(scene.fight('blue:troll', 'yellow:troll'))).toEqual([
      ['blue:troll', 'blue:thief', 'blue:cleric'],
      ['yellow:troll', 'yellow:thief'],
    ]);
  });

  test('round a wounded defender wounds the helpers and kills only him', () => {
    const scene = stage({
      tokens: ['blue:troll 1,1', 'yellow:goblin 2,1 wounded', 'yellow:thief 0,1 +armour'],
    });
    expect(scene.fight('blue:troll', 'yellow:goblin', 0, 0).totals).toEqual([4, 3]);
    expect([scene.status('yellow:goblin'), scene.status('yellow:thief')]).toEqual([
      'dead',
      '0,1 wounded +yellow:armour',
    ]);
  });

  test('leaves out a character that was healed this turn', () => {
    const scene = stage({
      tokens: ['blue:cleric 0,1', 'blue:troll 1,1 wounded', 'yellow:thief 2,1', 'blue:goblin 3,1'],
    });
    scene.play('heal blue:cleric; at blue:troll').fight('blue:goblin', 'yellow:thief');
    expect(fightersIn(scene)[0]).toEqual(['blue:goblin']);
  });
});

describe('allies', () => {
  const attacked = (scenario = 'four-players'): Scene =>
    stage({
      scenario,
      seat: 'red',
      tokens: [
        'red:warrior 7,7',
        'yellow:warrior 8,7',
        'blue:thief 7,6 +goblin',
        'blue:cleric 8,6',
        'blue:troll 9,6',
        'green:troll 7,8',
      ],
    }).fight('red:warrior', 'yellow:warrior');

  test('declare themselves clockwise from the attacker, all that are adjacent on one side', () => {
    const scene = attacked();
    expect([scene.actor, scene.options]).toEqual(['green', ['join attack', 'join defence', 'pass']]);
    expect(scene.play('pass').actor).toBe('blue');
    expect(fightersIn(scene.play('join defence'))).toEqual([
      ['red:warrior'],
      ['yellow:warrior', 'blue:thief', 'blue:cleric'],
    ]);
  });

  test('play no card, score nothing and share a defeat', () => {
    const scene = attacked().play('join attack; join defence; card 1; card 0');
    expect([scene.totals, scene.scores]).toEqual([
      [8, 7],
      [0, 0, 1, 0],
    ]);
    expect(scene.all('wounded').map(({ token }) => token)).toEqual([
      'yellow:warrior',
      'blue:thief',
      'blue:cleric',
    ]);
  });

  test('are not asked in Grail', () => {
    expect(attacked('grail').view.decision?.kind).toBe('combat-card');
  });
});

test('a Scroll of Confusion needs an enemy that magic can reach, and the attacker reads first', () => {
  const tokens = ['blue:wizard 0,0 +scroll-of-confusion', 'yellow:wizard 1,0 +scroll-of-confusion'];
  const both = stage({ tokens }).fight('blue:wizard', 'yellow:wizard');
  expect(both.play('read blue:scroll-of-confusion; read yellow:scroll-of-confusion; card 1').actor).toBe(
    'chance',
  );
  const misty = stage({ tokens, paint: { mist: '1,0' } }).fight('blue:wizard', 'yellow:wizard');
  expect(misty.options).toEqual(['read yellow:scroll-of-confusion', 'pass']);
});
