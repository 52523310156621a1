// What `quick` does in small positions. Blue's line is at y = 20, and its exit at y = −1.
import { describe, expect, test } from 'vitest';
import { FACE_DOWN, stage, type Staging } from '../testing/stage';
import { choiceIn, playTurn } from './testing/playing';

/** Far from everything, so that Yellow is still in the game. */
const IDLER = 'yellow:cleric 9,19';
const NO_JUMPS = { blue: { jumpCards: 0 } };
const NO_CARDS = { yellow: { combatCards: [0] } };

const along = (y: number, side: string, but: number[] = []): string =>
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((x) => (but.includes(x) ? [] : `${x},${y}${side}`)).join(' ');

function afterTurn({ tokens = [], ...staging }: Staging) {
  const scene = stage({ ...staging, tokens: [...tokens, IDLER] });
  return { scene, played: playTurn(scene) };
}

describe('running', () => {
  test('it takes the escape that scores most, with no step wasted', () => {
    const { scene, played } = afterTurn({ tokens: ['blue:cleric 7,2', 'blue:goblin 2,2'], points: 1 });
    expect(played).toEqual(['move blue:goblin', 'step 2,1', 'step 2,0', 'step 2,-1']);
    expect(scene.scores).toEqual([2, 0]);
  });

  test('it picks up the Treasure on a small detour', () => {
    const { scene } = afterTurn({ tokens: ['blue:thief 2,4', 'yellow:treasure 4,3'], points: 2 });
    expect(scene.scores).toEqual([2, 0]);
  });

  test('it puts a Key down for the Treasure', () => {
    const { scene } = afterTurn({ tokens: ['blue:thief 2,3 +key', 'yellow:treasure 2,1'], points: 1 });
    expect([scene.scores, scene.status('blue:key')]).toEqual([[2, 0], '2,1']);
  });

  test('it plays the card that an escape needs, and saves it when there is nothing to do', () => {
    const choice = (token: string) => choiceIn(stage({ tokens: [token, IDLER], points: 0 }));
    expect(choice('blue:goblin 2,18')).toBe('play 5');
    expect(choice('blue:red-dragon 2,18')).toBe('play 2');
  });

  test.each<[string, Staging]>([
    ['jump', { tokens: ['blue:cleric 2,3'], paint: { pit: along(1, '') } }],
    ['leap', { tokens: ['blue:acrobat 2,3'], paint: { rift: `${along(1, '')} ${along(2, '')}` } }],
    ['lockpick', { tokens: ['blue:cleric 2,3 +key'], paint: { gate: along(1, ':north') } }],
    ['break-gate', { tokens: ['blue:warrior 2,3'], paint: { gate: along(1, ':north') } }],
    ['break-wall', { tokens: ['blue:golem 2,3'], paint: { wall: along(1, ':north') } }],
    ['wall-walk', { tokens: ['blue:wall-walker 2,3'], paint: { wall: along(1, ':north') } }],
    ['take', { tokens: ['blue:cleric 2,3', 'blue:rope 4,4'], paint: { pit: along(1, '') }, hands: NO_JUMPS }],
    ['drop', { tokens: ['blue:cleric 2,3 +key'], paint: { water: along(1, '') }, hands: NO_JUMPS }],
    ['rotate', { tokens: ['blue:cleric 2,4'], paint: { gear: '2,2', wall: along(0, ':north') } }],
    ['inversion', { tokens: ['blue:prophet 2,4 +scroll-of-inversion'], paint: { wall: along(0, ':north') } }],
    ['haste', { tokens: ['blue:cleric 2,14 +speed-potion'], points: 1 }],
    ['stride', { tokens: ['blue:troll 2,8 +seven-league-boots'], points: 1 }],
    ['teleport', { tokens: ['blue:troll 2,9 +teleportation-ring'], points: 2 }],
  ])('it gets out by way of “%s”', (word, staging) => {
    const { scene, played } = afterTurn(staging);
    expect(played.map((action) => action.split(' ')[0])).toContain(word);
    expect(scene.scores).toEqual([1, 0]);
  });

  test('it flies over falling rocks in the Boots, and walks on from there', () => {
    const paint = { rocks: `${along(5, '')} ${along(6, '')}`, wall: along(14, ':south') };
    const { scene } = afterTurn({ tokens: ['blue:troll 2,13 +seven-league-boots'], paint });
    expect(scene.scores).toEqual([1, 0]);
  });

  test('it keeps its jump cards where a short walk will do', () => {
    const { scene } = afterTurn({ tokens: ['blue:cleric 2,2'], paint: { pit: '2,1' } });
    expect([scene.scores, scene.state.hands[0].jumpCards]).toEqual([[1, 0], 3]);
  });

  test('it reveals the room in its way, and starts its own character there nearer the exit than the enemy’s', () => {
    const { scene } = afterTurn({
      rooms: { 3: FACE_DOWN, 4: FACE_DOWN },
      tokens: ['blue:cleric 2,10', 'blue:goblin in 3', 'yellow:goblin in 3'],
      points: 1,
    });
    expect(scene.status('blue:goblin')).toMatch(/,5$/);
    expect(scene.status('yellow:goblin')).toMatch(/,[56]$/);
  });

  test('it does not end its turn in a dragon’s line of fire', () => {
    const { scene } = afterTurn({ tokens: ['blue:cleric 2,12', 'yellow:red-dragon 9,8'], points: 1 });
    expect(scene.status('blue:cleric')).toMatch(/,9$/);
  });

  test('it takes the pentacle that wins the game', () => {
    const { scene } = afterTurn({
      tokens: ['blue:troll 2,10'],
      paint: { pentacle: '2,12 3,12 2,13 3,13' },
      hands: { blue: { points: 4 } },
    });
    expect(scene.game.winners(scene.state)).toEqual(['blue']);
  });
});

describe('fighting', () => {
  test('it walks up to a weak enemy and wounds it, and leaves a strong one alone', () => {
    const fate = (foe: string) => afterTurn({ tokens: ['blue:warrior 2,12', `${foe} 4,13`], points: 2 });
    expect(fate('yellow:wizard').scene.status('yellow:wizard')).toBe('4,13 wounded');
    expect(fate('yellow:troll').scene.all('combat')).toEqual([]);
  });

  test('it counts the enemy’s cards: with none left, a Troll is prey to a Goblin', () => {
    const { scene } = afterTurn({
      tokens: ['blue:goblin 2,18', 'yellow:troll 2,17'],
      hands: NO_CARDS,
      points: 1,
    });
    expect(scene.status('yellow:troll')).toBe('2,17 wounded');
    expect(scene.all('fought')[0].attack.card).toBe(4);
  });

  test('it finishes off the wounded', () => {
    const { scene } = afterTurn({
      tokens: ['blue:warrior 2,12', 'yellow:goblin 4,13 wounded'],
      points: 2,
      hands: { yellow: { combatCards: [0, 2, 3] } },
    });
    expect(scene.status('yellow:goblin')).toBe('dead');
  });

  test('it mixes its cards where no one card is best', () => {
    const scene = stage({ tokens: ['blue:warrior 2,12', 'yellow:cleric 2,13'] }).play(
      'attack blue:warrior; at yellow:cleric; card 0',
    );
    const cards = new Set(Array.from({ length: 40 }, (_, seed) => choiceIn(scene, seed)));
    expect(cards.size).toBeGreaterThan(1);
  });

  test('with foresight it plays the lowest card that wins', () => {
    const scene = stage({ tokens: ['blue:weapon-master 2,12', 'yellow:warrior 2,13'] });
    expect(choiceIn(scene.play('attack blue:weapon-master; at yellow:warrior; card 2'))).toBe('card 3');
  });

  test('it reads Confusion where the cards decide, and not where it wins anyway', () => {
    const choice = (cards: number[]) => {
      const tokens = ['blue:prophet 2,12 +scroll-of-confusion', 'yellow:goblin 2,13'];
      const scene = stage({ tokens, hands: { yellow: { combatCards: cards } } });
      return choiceIn(scene.play('attack blue:prophet; at yellow:goblin'));
    };
    expect(choice([0, 1, 2, 2, 3, 6])).toBe('read blue:scroll-of-confusion');
    expect(choice([0])).toBe('pass');
  });

  test('as a bystander it keeps a rival from a kill', () => {
    const tokens = ['blue:cleric 7,7', 'yellow:goblin 8,7 wounded', 'red:troll 8,8'];
    const scene = stage({ scenario: 'three-players', tokens }).play('attack blue:cleric; at yellow:goblin');
    expect(choiceIn(scene)).toBe('join defence');
  });

  test('it stands in the only door before an enemy with the Treasure', () => {
    const { scene } = afterTurn({
      tokens: ['blue:troll 3,18', 'yellow:goblin 2,10 +treasure'],
      paint: { wall: `${along(17, ':north', [2])} 2,17:west 2,17:east` },
      points: 1,
    });
    expect(scene.status('blue:troll')).toBe('2,17');
  });

  test('it turns a room against an enemy who is about to escape', () => {
    const { played } = afterTurn({
      tokens: ['blue:troll 8,17', 'yellow:goblin 2,19 +treasure'],
      paint: { gear: '7,17', wall: '2,19:east 2,19:west 2,19:north 9,19:north 4,17:east 0,17:west' },
      points: 2,
    });
    expect(played).toContain('rotate blue:troll');
  });
});

test.each<[string, Staging, string]>([
  ['heal', { tokens: ['blue:cleric 2,12', 'blue:warrior 3,14 wounded'], points: 2 }, 'at blue:warrior'],
  ['regenerate', { tokens: ['blue:troll 2,12 wounded'] }, 'regenerate blue:troll'],
  ['bathe', { tokens: ['blue:thief 2,12 wounded'], paint: { fountain: '2,13' } }, 'bathe blue:thief'],
  [
    'fire',
    { tokens: ['blue:wizard 2,12 +fireball-wand', 'yellow:troll 4,17'], points: 2 },
    'at yellow:troll',
  ],
  ['steal', { tokens: ['blue:pickpocket 2,8', 'yellow:troll 4,6 +treasure'] }, 'at yellow:treasure'],
  [
    'repulsion',
    {
      tokens: ['blue:goblin 1,14 +ring-of-repulsion', 'yellow:troll 3,13'],
      paint: { lava: '4,13' },
      points: 2,
    },
    'at yellow:troll',
  ],
  [
    'charm',
    { tokens: ['blue:prophet 0,14 +charm-scroll', 'yellow:troll 3,11'], paint: { rocks: '7,11' }, points: 1 },
    'step 7,11',
  ],
  [
    'illusion',
    {
      tokens: ['blue:illusionist 2,19', 'yellow:goblin 2,12 +treasure'],
      paint: { wall: along(17, ':north', [2]) },
      points: 1,
    },
    'at 2,17 rubble',
  ],
  [
    'telekinesis',
    {
      tokens: ['blue:telekineticist 0,4 +sword', 'blue:treasure 4,4', 'blue:troll 6,1'],
      paint: { wall: '0,4:north 0,4:east 0,4:south' },
      points: 2,
    },
    'at blue:treasure 6,1',
  ],
  [
    'summon',
    { tokens: ['blue:prophet 2,12 +neutral:elemental-scroll'], paint: { water: '4,12' } },
    'at 4,12',
  ],
  ['search', { tokens: ['blue:prophet 2,18'], paint: { library: '2,16' }, points: 2 }, 'at 2,16'],
  [
    'far-reveal',
    { tokens: ['blue:prophet 2,18', 'blue:goblin in 2'], rooms: { 1: FACE_DOWN, 2: FACE_DOWN } },
    'at room 2',
  ],
])('it finds the use of “%s”', (deed, staging, action) => {
  const { played } = afterTurn(staging);
  expect(played.map((each) => each.split(' ')[0])).toContain(deed);
  expect(played).toContain(action);
});

test('it recovers a spent wand with a Scroll of Reconstruction, and fires again', () => {
  const { scene } = afterTurn({
    tokens: [
      'blue:wizard 2,12 +fireball-wand',
      'blue:scroll-of-reconstruction 2,11',
      'yellow:troll 2,17',
      'yellow:golem 8,11',
    ],
  });
  expect([scene.status('yellow:troll'), scene.status('yellow:golem')]).toEqual(['dead', 'dead']);
});

describe('scenarios', () => {
  const afterTurnIn = (staging: Staging) => {
    const scene = stage(staging);
    playTurn(scene);
    return scene;
  };

  test('in Grail it fetches the Grail, and does not leave without it', () => {
    const scene = afterTurnIn({
      scenario: 'grail',
      tokens: ['blue:thief 8,1', 'yellow:cleric 19,8'],
      points: 3,
    });
    expect(scene.token('neutral:grail').holder).toBe('blue:thief');
  });

  test('it breathes Draco’s fire on a rival', () => {
    const tokens = ['neutral:draco 2,12', 'yellow:thief 2,16', 'blue:thief 8,18'];
    const scene = afterTurnIn({ tokens, points: 1 });
    expect(scene.status('yellow:thief')).toBe('dead');
  });

  test('a Blocker goes for the Runner', () => {
    const tokens = ['blue-blocker:paladin 7,1', 'yellow-runner:goblin 2,8'];
    const scene = afterTurnIn({ scenario: 'those-who-die', seat: 'blue-blocker', tokens });
    expect(scene.status('yellow-runner:goblin')).toBe('2,8 wounded');
  });

  test('it opens a tap of lava on a wounded enemy whom it cannot get at', () => {
    const paint = { gear: '7,7', lava: '9,9', wall: '8,9:north 8,9:west 8,9:south' };
    const scene = afterTurnIn({
      scenario: 'taps-3',
      paint,
      tokens: ['blue:troll 6,7', 'yellow:thief 8,9 wounded'],
      points: 2,
    });
    expect(scene.all('died')).toMatchObject([{ token: 'yellow:thief', cause: 'lava' }]);
  });

  test('it floods a room on a Fire Elemental', () => {
    const tokens = ['blue:goblin 7,7', 'yellow:fire-elemental 9,9'];
    const scene = afterTurnIn({
      scenario: 'communicating-vessels',
      paint: { gear: '7,7' },
      tokens,
      points: 1,
    });
    expect(scene.all('died')).toMatchObject([{ token: 'yellow:fire-elemental', cause: 'water' }]);
  });
});
