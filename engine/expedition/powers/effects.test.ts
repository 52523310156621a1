import { describe, expect, test } from 'vitest';
import type { Effect } from '../../generated/expedition';
import { gifted, gold, power } from '../testing/episodes';
import { annAttacks, annCasts, annSetsOut, wolfRolls } from '../testing/scenes';
import { trial } from '../testing/trial';

describe('resources and stats', () => {
  test.each<[Effect, object, object]>([
    [{ type: 'gold', amount: 2 }, { gold: 2 }, { gold: 0 }],
    [{ type: 'experience', amount: 2, target: 'all-allies' }, { experience: 0 }, { experience: 2 }],
    [{ type: 'energy', amount: 9 }, { energy: 3 }, { energy: 0 }],
    [{ type: 'energy', amount: 1, target: 'all-allies', range: 1 }, { energy: 0 }, { energy: 0 }],
    [{ type: 'health', amount: -2 }, { health: 3 }, { health: 1 }],
    [{ type: 'heal', amount: 2, target: 'all-allies', range: 2 }, { health: 5 }, { health: 3 }],
    [{ type: 'stat', stat: 'skill', amount: -2 }, { skill: -2 }, { skill: 0 }],
    [{ type: 'stat', stat: 'max-health', amount: 2 }, { health: 7, maxHealth: 7 }, { maxHealth: 5 }],
    [{ type: 'stat', stat: 'max-health', amount: -9 }, { health: 1, maxHealth: 1 }, { maxHealth: 5 }],
  ])('%j leaves Ann with %j and Bob, two tiles off, with %j', (effect, ann, bob) => {
    const game = annCasts(effect, 'move bob b1, set bob health 1');
    expect([game.unit('ann'), game.unit('bob')]).toMatchObject([ann, bob]);
  });

  test.each([
    ['turn', [1, 0, 0]],
    ['round', [1, 1, 0]],
    ['game', [1, 1, 1]],
  ] as const)('a stat that lasts the %s, over three turns', (lasts, skills) => {
    const game = annCasts({ type: 'stat', stat: 'skill', amount: 1, lasts }, 'add lich k1');
    const skill = (now: typeof game) => now.unit('ann').skill;
    const later = ['move 2 f1', '1'];
    expect([skill(game), ...later.map((action) => skill(game.play(action)))]).toEqual(skills);
  });

  test('an enemy rolls the dice that its stat gives it', () => {
    const game = annCasts(
      { type: 'stat', stat: 'dice', amount: 2, lasts: 'round', target: 'all-foes' },
      'move wolf k1',
    );
    expect(game.play('move 2 b1, 1, 1').unit('wolf').at).toBe('i1');
  });

  test.each<Effect>([
    { type: 'stat', stat: 'damage', amount: -1, target: 'all-foes' },
    { type: 'damage', amount: 3 },
  ])('a standing $type that is aimed at others does not change its owner’s damage', (effect) => {
    expect(trial({ ann: gifted('always', effect) }).unit('ann').damage).toBe(1);
  });
});

describe('tests', () => {
  const bonus: Effect = { type: 'test-bonus', amount: 2 };

  test('a bonus adds to the test under way', () => {
    expect(
      annAttacks({ ann: gifted('test', bonus) })
        .play('2, 3')
        .unit('wolf').health,
    ).toBe(1);
  });

  test('or else to the next test, and no other', () => {
    const game = annCasts(bonus, undefined, { tokens: { e1: 'hazard' } })
      .referee('move wolf f1')
      .play('move 2 f1');
    expect([game.view.test?.bonus, game.play('6, 6').view.test?.bonus]).toEqual([2, 0]);
  });

  test('standing bonuses of both sides add up', () => {
    const wolf = gifted('always', { type: 'test-bonus', amount: -3 });
    expect(annAttacks({ ann: { skill: 4, ...gifted('always', bonus) }, wolf }).view.test?.bonus).toBe(3);
  });

  test('reroll-test rolls the lower die again', () => {
    const game = annAttacks({ ann: gifted('test', { type: 'reroll-test' }) }).play('4, 1');
    expect(game.view.test?.dice).toEqual([4]);
    expect(game.play('3').unit('wolf').health).toBe(1);
  });

  const further: Effect = {
    type: 'test',
    rating: 5,
    success: [gold(3)],
    failure: [{ type: 'health', amount: -2 }],
  };

  test('a further test has its own effects, and the rest of the power follows', () => {
    expect(annCasts([further, gold()]).play('2, 3').unit('ann')).toMatchObject({ gold: 4, health: 5 });
    expect(annCasts([further, gold()]).play('2, 2').unit('ann')).toMatchObject({ gold: 1, health: 3 });
  });

  test('an enemy’s further test is taken by the champion concerned', () => {
    const game = wolfRolls({ wolf: gifted('hit', further) }).play('4, 1, 1');
    expect([game.unit('ann').health, game.unit('wolf').health]).toEqual([2, 2]);
  });
});

describe('moving', () => {
  test('a die is added, fixed or rolled', () => {
    expect(annCasts({ type: 'add-die', value: 1 }).view.dice).toEqual([2, 1]);
    expect(annCasts({ type: 'add-die' }).play('5').view.dice).toEqual([2, 5]);
  });

  test('a die is rerolled', () => {
    expect(annCasts({ type: 'reroll-die' }).play('reroll 2, 6').options).toEqual(['move 6 j1']);
  });

  test('a die is turned, within its faces', () => {
    const game = annCasts({ type: 'adjust-die', amount: 2 });
    expect(game.options).toEqual(['adjust 2 1', 'adjust 2 3', 'adjust 2 4']);
    expect(game.play('adjust 2 4').options).toEqual(['move 4 h1']);
  });

  test('hazards are ignored, for that turn', () => {
    const ann = gifted(
      'movement-roll',
      { type: 'ignore-hazards' },
      { conditions: [{ type: 'once', per: 'game' }] },
    );
    const game = annSetsOut({ ann, tokens: { e1: 'hazard' } }).play('move 2 f1');
    expect(game.unit('ann').at).toBe('f1');
    expect(game.play('2, champion ann, move 2 d1').view.test?.kind).toBe('hazard');
  });

  test('any die jumps', () => {
    expect(annCasts({ type: 'jump-any-die' }, undefined, { rows: ['S...5.T'] }).destinations).toEqual([
      'b1',
      'f1',
    ]);
  });

  test('a push goes away from the pusher until something is in the way', () => {
    const push: Effect = { type: 'push', distance: 3 };
    expect(annCasts(push, 'move wolf e1').play('target wolf').unit('wolf').at).toBe('h1');
    expect(annCasts(push, 'move wolf e1, move bob g1').play('target wolf').unit('wolf').at).toBe('f1');
  });

  test('a swap changes places, and makes a champion safe on a target', () => {
    const game = annCasts({ type: 'swap' }, 'move bob j1');
    expect(game.options).toEqual(['target bob']);
    expect(game.play('target bob').view.champions).toMatchObject([{ at: 'j1' }, { at: 'd1' }, {}]);
    const last = annCasts({ type: 'swap', target: 'foe' }, 'move wolf l1, move bob safe, move cat safe').play(
      'target wolf',
    );
    expect([last.unit('wolf').at, last.events.at(-1)]).toMatchObject([
      'd1',
      { type: 'ended', outcome: 'victory' },
    ]);
  });

  test.each<[Effect, string[]]>([
    [{ type: 'teleport', to: 'any', range: 2 }, ['b1', 'c1', 'f1']],
    [{ type: 'teleport', to: 'ally' }, ['f1']],
    [{ type: 'teleport', to: 'foe' }, ['i1', 'k1']],
    [{ type: 'teleport', to: 'portal' }, ['h1']],
  ])('%j offers the free tiles %j', (effect, tiles) => {
    const game = annCasts(effect, 'move bob e1, move wolf j1, token h1 portal, token j1 portal');
    expect(game.options).toEqual(tiles.map((tile) => `tile ${tile}`));
    expect(game.play(`tile ${tiles[0]}`).unit('ann').at).toBe(tiles[0]);
  });

  test('home is the outpost for a champion, and its spawn tile for an enemy', () => {
    const effects: Effect[] = [{ type: 'send-home', target: 'all-foes' }, { type: 'send-home' }];
    const game = annCasts(effects, 'move wolf b1', { rows: ['S......E..T'] });
    expect([game.unit('wolf').at, game.unit('ann').at, game.options]).toEqual([
      'h1',
      'outpost',
      ['move 2 b1'],
    ]);
  });
});

describe('blows', () => {
  const extra: Effect = { type: 'extra-damage', amount: 1 };
  const prevent: Effect = { type: 'prevent-damage', amount: 1 };

  test('extra damage adds to this blow, and is lost with a miss', () => {
    const sketch = { ann: gifted('attacking', extra) };
    expect(annAttacks(sketch).play('6, 6').view.enemies).toEqual([]);
    expect(annAttacks(sketch).play('1, 1').unit('ann').boons).toEqual([]);
  });

  test('prevented damage is taken off, and a blow prevented in full sends nobody home', () => {
    const ann = gifted('attacked', prevent);
    expect(
      wolfRolls({ ann, wolf: { damage: 3 } })
        .play('4')
        .unit('ann'),
    ).toMatchObject({ health: 3, at: 'outpost' });
    expect(wolfRolls({ ann }).play('4').unit('ann')).toMatchObject({ health: 5, at: 'd1' });
  });

  test.each<Effect>([extra, prevent, { type: 'test-bonus', amount: 1 }])(
    '$type gained after a hit waits for its moment',
    (effect) => {
      const game = annAttacks({ ann: gifted('hit', effect) }).play('6, 6');
      expect(game.unit('ann').boons).toEqual([{ kind: effect.type, amount: 1, lasts: 'game' }]);
    },
  );

  test('damage needs no test, keeps to its range, and earns the reward', () => {
    const game = annCasts({ type: 'damage', amount: 2, range: 3 }, 'move wolf g1, add ogre h1');
    expect(game.options).toEqual(['target wolf']);
    expect([game.play('target wolf').unit('wolf'), game.unit('ann').gold]).toEqual([undefined, 2]);
  });

  test('an attacker that is felled first lands no blow', () => {
    const game = wolfRolls({ ann: gifted('attacked', { type: 'damage', amount: 2, target: 'other' }) }).play(
      '4',
    );
    expect([game.unit('ann'), game.view.enemies]).toMatchObject([{ health: 5, at: 'd1', gold: 2 }, []]);
  });

  test('a falling champion is saved by healing', () => {
    const game = wolfRolls({
      ann: gifted('defeat', { type: 'health', amount: 2 }),
      wolf: { damage: 9 },
    }).play('4');
    expect(game.unit('ann')).toMatchObject({ health: 2, at: 'outpost' });
  });

  test('healing is offered only for an ally who is hurt', () => {
    expect(annCasts({ type: 'heal', amount: 1 }, 'set cat health 2, set ann health 2').options).toEqual([
      'target cat',
    ]);
  });
});

describe('missing a turn', () => {
  const stunned = (game: ReturnType<typeof trial>) =>
    game.eventsOf('idle').flatMap(({ unit, reason }) => (reason === 'stunned' ? unit : []));

  test('a stunned enemy misses one turn', () => {
    const game = annCasts({ type: 'stun' }, 'move wolf k1').play('target wolf');
    expect(game.unit('wolf').stunned).toBe(true);
    expect([stunned(game.play('move 2 b1')), stunned(game.wait())]).toEqual([['wolf'], []]);
  });

  test('stunned in the opponents’ turn, each misses one turn, whether or not it has moved yet', () => {
    const game = wolfRolls({ ann: gifted('attacked', { type: 'stun', target: 'all-foes' }) }, 'add ogre k1');
    expect([stunned(game.play('4')), stunned(game.wait()), stunned(game.wait())]).toEqual([
      ['ogre'],
      ['wolf'],
      [],
    ]);
  });

  test('a champion who loses a turn finishes this move, and cannot be picked for the next', () => {
    const game = annCasts({ type: 'lose-turn' }, 'add lich k1').play('move 2 b1, 1, 1');
    expect(game.options).toEqual(['champion bob', 'champion cat']);
    expect(game.play('champion bob, move 1 a1').unit('ann').stunned).toBe(false);
    expect(game.play('1, 1').options).toContain('champion ann');
  });
});

describe('tokens and cards', () => {
  test('a token is placed on the owner’s tile, or on a chosen plain one without a token', () => {
    expect(annCasts({ type: 'place-token', token: 'portal' }).view.tokens).toEqual({ d1: 'portal' });
    const game = annCasts({ type: 'place-token', token: 'ruin', range: 1 }, 'move ann b1, token c1 hazard');
    expect(game.options).toEqual(['tile b1']);
    const rules = { supply: { portal: 0 } };
    expect(annCasts({ type: 'place-token', token: 'portal' }, undefined, { rules }).view.tokens).toEqual({});
  });

  test('a token is removed', () => {
    const tokens = { c1: 'ruin', e1: 'hazard', g1: 'hazard' } as const;
    const game = annCasts({ type: 'remove-token', token: 'hazard', range: 2 }, undefined, { tokens });
    expect(game.options).toEqual(['tile e1']);
    expect(game.play('tile e1').view.tokens).toEqual({ c1: 'ruin', g1: 'hazard' });
    expect(annCasts({ type: 'remove-token' }, 'token d1 ruin').view.tokens).toEqual({});
  });

  test('a card drawn again is put aside unresolved, and the second stands', () => {
    const game = annSetsOut({ ann: gifted('draw', { type: 'draw-again' }), tokens: { f1: 'dungeon' } });
    expect(game.play('move 2 f1, card hoard').options).not.toContain('card hoard');
    expect([game.play('card treasure').unit('ann').gold, game.view.round]).toEqual([1, 2]);
  });

  test('a card is drawn and resolved', () => {
    expect(annCasts({ type: 'draw', deck: 'dungeon' }).play('card hoard').unit('ann').gold).toBe(2);
  });

  test('a spawn draws a card, names a tier, or sets a minion beside its owner', () => {
    expect(annCasts({ type: 'spawn' }).options).toEqual(['card easy', 'card hard', 'card medium']);
    expect(annCasts({ type: 'spawn', kind: 'hard' }).unit('lich')).toBeDefined();
    expect(annCasts({ type: 'spawn', kind: 'minion' }).unit('minion-1').at).toBe('c1');
  });

  test('a shop opens anywhere', () => {
    const ann = {
      ...gifted('movement-roll', { type: 'shop' }),
      items: [{ ...power('hit', gold(), { id: 'net' }), price: 0 }],
    };
    expect(annSetsOut({ ann }).options).toEqual(['buy net', 'pass']);
  });

  test('a choice offers the options that can be paid for', () => {
    const options = [{ effects: [gold(-2), gold(9)] }, { effects: [gold(-1)] }, { effects: [gold(3)] }];
    const game = annCasts({ type: 'choice', options }, 'set ann gold 1');
    expect(game.options).toEqual(['choose 2', 'choose 3']);
    expect(game.play('choose 3').unit('ann').gold).toBe(4);
  });

  test('a manual effect waits for the players, and is named as not modelled', () => {
    const game = annCasts([{ type: 'manual', text: 'Sing.' }, gold()]);
    expect([game.options, game.game.prompt(game.state), game.game.notModelled]).toEqual([
      ['done'],
      'Knack: Sing.',
      ['Knack'],
    ]);
    expect(game.play('done').unit('ann').gold).toBe(1);
  });
});
