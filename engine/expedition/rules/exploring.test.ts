import { describe, expect, test } from 'vitest';
import type { Rules } from '../../generated/expedition';
import { challenge, gold, power, type Sketch } from '../testing/episodes';
import { trial } from '../testing/trial';

const TILES = { wilderness: 3, dungeon: 2, settlement: 1 };

/** Ann has just ended her move on b1. */
function exploring(rules: Rules = {}, sketch: Sketch = {}, placing?: string) {
  const game = trial({ ...sketch, rules: { ...rules, decks: { tile: TILES, ...rules.decks } } }, placing);
  return game.play('2, champion ann, move 2 b1');
}

const weighted = ({ game, state }: ReturnType<typeof trial>) =>
  Object.fromEntries(
    game.options(state).map((option, index) => [game.write(option), game.weights(state)[index]]),
  );

describe('tiles', () => {
  test.each(['ruin', 'portal', 'hazard'] as const)('nothing happens on a %s', (token) => {
    expect(exploring({}, { tokens: { b1: token } }).view.round).toBe(2);
  });

  test.each(['SS.T', 'SM.T'])('nothing happens on the second tile of %s', (row) => {
    expect(exploring({}, { rows: [row] }).view.round).toBe(2);
  });

  test('a settlement gives 1 energy and the rest’s healing', () => {
    const game = exploring({ restHealing: 2 }, { tokens: { b1: 'settlement' } }, 'set ann health 1');
    expect(game.unit('ann')).toMatchObject({ energy: 1, health: 3 });
  });

  test('a new settlement or dungeon is placed, and visited at once', () => {
    const settled = exploring().play('card settlement');
    expect([settled.view.tokens, settled.unit('ann').energy]).toEqual([{ b1: 'settlement' }, 1]);
    const delving = exploring().play('card dungeon');
    expect(delving.view.tokens).toEqual({ b1: 'dungeon' });
    expect(weighted(delving)).toEqual({
      'card catastrophe': 1,
      'card treasure': 1,
      'card challenge': 2,
      'card spawn': 1,
      'card hoard': 1,
    });
  });

  test.each(['wilderness', 'dungeon', 'settlement'])(
    '%s, with no token to place, draws a wilderness event',
    (card) => {
      const game = exploring({ supply: { dungeon: 0, settlement: 0 } }).play(`card ${card}`);
      expect(weighted(game)).toEqual({
        'card portal': 1,
        'card spawn': 1,
        'card caravan': 1,
        'card hazard': 1,
        'card challenge': 2,
      });
    },
  );

  test.each([
    [false, 'draw'],
    [true, 'roll'],
  ])('with exploreOnce %s, a second visit leads to a %s', (exploreOnce, next) => {
    const game = exploring({ exploreOnce }).play('card wilderness, card caravan');
    game.referee('move ann a1').play('1, champion ann, move 1 b1');
    expect(game.view.decision?.kind).toBe(next);
  });
});

describe('decks', () => {
  test('a draw is weighted by the cards left, and an emptied deck refills whole', () => {
    const game = exploring({ decks: { dungeon: { treasure: 2, hoard: 1 } } }, { tokens: { b1: 'dungeon' } });
    const again = (card: string) =>
      weighted(game.play(`card ${card}`).referee('move ann a1').play('1, champion ann, move 1 b1'));
    expect(again('treasure')).toEqual({ 'card treasure': 1, 'card hoard': 1 });
    expect(again('hoard')).toEqual({ 'card treasure': 1 });
    expect(again('treasure')).toEqual({ 'card treasure': 2, 'card hoard': 1 });
    expect(game.unit('ann')).toMatchObject({ gold: 4, experience: 1 });
    expect(game.play('card hoard').log[0]).toBe('The dungeon event deck is reshuffled.');
  });

  test('a deck without cards does nothing', () => {
    expect(exploring().play('card wilderness, card challenge').view.round).toBe(2);
  });

  test('an author’s event joins a deck by name, or replaces the built-in one', () => {
    const events = [
      { id: 'purse', effects: [gold(4)] },
      { id: 'hazard', effects: [gold(7)] },
    ];
    const drawing = (card: string) =>
      exploring({ decks: { wilderness: { purse: 1, hazard: 1 } } }, { events }).play(
        `card wilderness, card ${card}`,
      );
    expect(drawing('purse').unit('ann').gold).toBe(4);
    expect([drawing('hazard').unit('ann').gold, drawing('hazard').view.tokens]).toEqual([7, {}]);
  });
});

describe('events', () => {
  test('a portal is placed and gives 1 experience', () => {
    const game = exploring().play('card wilderness, card portal');
    expect([game.view.tokens, game.unit('ann').experience]).toEqual([{ b1: 'portal' }, 1]);
  });

  test('with no portal left another card is drawn, unless the deck holds only portals', () => {
    const supply = { portal: 0 };
    expect(exploring({ supply }).play('card wilderness, card portal').options).toContain('card caravan');
    const only = exploring({ supply, decks: { wilderness: { portal: 2, hazard: 0 } } });
    expect(only.play('card wilderness, card portal').view.round).toBe(2);
  });

  test.each([
    [1, { b1: 'hazard' }],
    [0, {}],
  ])('a hazard with %i left', (hazard, tokens) => {
    expect(exploring({ supply: { hazard } }).play('card wilderness, card hazard').view.tokens).toEqual(
      tokens,
    );
  });

  test.each([
    [1, 'ruin', 4],
    [0, 'dungeon', 3],
  ])('a catastrophe with %i ruins left leaves a %s', (ruin, token, dungeons) => {
    const { view } = exploring({ supply: { ruin } }).play('card dungeon, card catastrophe');
    expect([view.tokens.b1, view.supply.dungeon]).toEqual([token, dungeons]);
  });

  test('a challenge comes from the matching deck, and its side’s effects apply in order, within limits', () => {
    const challenges = [
      challenge('wilderness', [], [], 'ford'),
      challenge(
        'dungeon',
        [gold(-3), gold(2), { type: 'energy', amount: 9 }],
        [{ type: 'health', amount: -2 }],
        'vault',
      ),
    ];
    const drawn = () => exploring({}, { challenges }).play('card dungeon, card challenge');
    expect(drawn().options).toEqual(['card vault']);
    expect(drawn().play('card vault, 4, 4').unit('ann')).toMatchObject({ gold: 2, energy: 3, health: 5 });
    expect(drawn().play('card vault, 4, 3').unit('ann')).toMatchObject({ gold: 0, health: 3 });
  });

  test('once a champion is out later effects are skipped, but a spawn still happens', () => {
    const failure = [
      { type: 'health', amount: -9 },
      { type: 'health', amount: 2 },
      gold(),
      { type: 'spawn' },
    ] as const;
    const game = exploring({}, { challenges: [challenge('dungeon', [], [...failure])] });
    game.play('card dungeon, card challenge, card riddle, 1, 1, card hard');
    expect(game.unit('ann')).toMatchObject({ at: 'out', health: 0, gold: 0 });
    expect(game.unit('lich')).toBeDefined();
  });
});

describe('spawning', () => {
  const still = { wolf: { dice: 0 }, ogre: { dice: 0 } };
  const spawned = (tier: string, rules: Rules, sketch: Sketch, placing?: string) =>
    exploring(rules, { ...still, ...sketch }, placing)
      .play(`card wilderness, card spawn, card ${tier}`)
      .eventsOf('spawn');
  const rows = ['S..M..E.T'];

  test('the tier’s opponent appears on its tile, at full health even if it was defeated before', () => {
    expect(spawned('easy', {}, { rows }, 'set wolf health 0')).toMatchObject([
      { unit: 'wolf', at: 'g1', health: 2 },
    ]);
  });

  test('if it is on the map a minion comes, while one is left', () => {
    expect(spawned('easy', {}, { rows }, 'move wolf h1')).toMatchObject([{ unit: 'minion-1', at: 'g1' }]);
    expect(spawned('easy', { supply: { minion: 1 } }, { rows }, 'add minion h1')).toEqual([]);
  });

  test('minions are numbered through the game', () => {
    const placing = 'add minion h1, move minion-1 out';
    expect(spawned('easy', { supply: { minion: 1 } }, { rows }, placing)).toMatchObject([
      { unit: 'minion-2' },
    ]);
  });

  test('a taken tile sends the newcomer to the nearest free one, first in reading order, or nowhere', () => {
    expect(spawned('medium', {}, { rows }, 'move bob d1')).toMatchObject([{ at: 'c1' }]);
    expect(spawned('medium', {}, { rows }, 'move bob d1, move cat c1')).toMatchObject([{ at: 'e1' }]);
    expect(spawned('easy', {}, {})).toEqual([]);
  });

  test('a jump is farther than any walk', () => {
    expect(
      spawned('medium', {}, { rows: ['S.1M..T'] }, 'move bob d1, move cat e1, move wolf f1'),
    ).toMatchObject([{ at: 'g1' }]);
  });
});

describe('buying', () => {
  const priced = (id: string, price: number) => ({
    ...power('always', { type: 'stat', stat: 'skill', amount: 1 }, { id }),
    price,
  });
  const ann = {
    items: [priced('rope', 1), priced('lamp', 1), priced('mule', 5)],
    abilities: [priced('lore', 2)],
  };

  test('a shop opens only if something is affordable, and stays open while something is', () => {
    const sketch = { ann, tokens: { b1: 'settlement' as const } };
    expect(exploring({}, sketch).view.round).toBe(2);
    const game = exploring({}, sketch, 'set ann gold 3');
    expect(game.options).toEqual(['buy lamp', 'buy rope', 'pass']);
    expect(game.play('buy rope').options).toEqual(['buy lamp', 'pass']);
    expect(game.play('buy lamp').unit('ann')).toMatchObject({ gold: 1, skill: 2, powers: ['rope', 'lamp'] });
    expect(game.view.round).toBe(2);
  });

  test('a caravan’s gold can be spent at once', () => {
    expect(exploring({}, { ann }).play('card wilderness, card caravan').options).toContain('buy rope');
  });

  test('abilities are learnt before the roll, and offered again each turn until then', () => {
    const game = trial({ ann }, 'set ann experience 3').wait();
    expect(game.options).toEqual(['learn ann lore', 'pass']);
    game.play('pass').wait().play('learn ann lore');
    expect([game.unit('ann'), game.actor]).toMatchObject([{ experience: 1, powers: ['lore'] }, 'chance']);
  });

  test('a champion who has left the journey learns nothing', () => {
    expect(trial({ ann }, 'set ann experience 3, move ann safe').wait().actor).toBe('chance');
  });
});
