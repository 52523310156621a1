import { describe, expect, test } from 'vitest';
import type { Effect, Trigger } from '../../generated/expedition';
import { gifted, gold, power } from '../testing/episodes';
import { annAttacks, annCasts, annSetsOut, powersUsed, wolfRolls } from '../testing/scenes';
import { trial } from '../testing/trial';
import { MOST_STEPS } from '../rules/steps';
import { MOST_CHAIN_DEPTH, MOST_EFFECTS_A_TURN } from './effects';

// prettier-ignore
const TRIGGERS: Trigger[] = ['movement-roll', 'before-step', 'test', 'attacking', 'attacked', 'hit', 'draw', 'explore', 'spawn', 'defeating', 'defeat'];

/** Always possible, and of no consequence. */
const MARK: Effect = { type: 'stat', stat: 'max-energy', amount: 0 };
const answering = (name: string) => ({
  talents: TRIGGERS.map((trigger) => power(trigger, MARK, { id: `${name}-${trigger}` })),
});

describe('when each trigger fires', () => {
  const sketch = { ann: answering('ann'), wolf: answering('wolf') };

  test('in a champion’s turn', () => {
    const rules = { movementDice: 2, decks: { tile: { omen: 1 } } };
    const events = [{ id: 'omen', effects: [{ type: 'spawn', kind: 'easy' } as const] }];
    const game = trial({ ...sketch, rules, events }, 'move ann d1, move wolf f1, set wolf health 1');
    expect(powersUsed(game.play('2, 1, champion ann'))).toEqual(['ann-movement-roll', 'ann-before-step']);
    expect(powersUsed(game.play('move 2 f1'))).toEqual(['ann-attacking']);
    expect(powersUsed(game.play('6, 6'))).toEqual([
      ...['wolf-test', 'ann-test', 'wolf-attacked', 'wolf-defeat', 'ann-defeating', 'ann-hit'],
      'ann-before-step',
    ]);
    expect(powersUsed(game.play('move 1 g1'))).toEqual(['ann-explore']);
    expect(powersUsed(game.play('card omen'))).toEqual(['ann-draw', 'wolf-spawn', 'ann-spawn']);
  });

  test('in an enemy’s turn', () => {
    expect(powersUsed(wolfRolls(sketch, 'set ann health 1').play('4'))).toEqual([
      ...['wolf-movement-roll', 'wolf-before-step', 'wolf-attacking'],
      ...['ann-attacked', 'ann-defeat', 'wolf-defeating', 'wolf-hit'],
    ]);
  });

  test('a miss is no blow, and a reroll is not a new test', () => {
    const game = annAttacks(sketch, 'set ann energy 1').play('1, 1');
    expect(powersUsed(game.play('reroll 1, 1')).filter((id) => /test|attacked|hit/.test(id))).toEqual([]);
  });

  test('an ability or an item does nothing until it is owned', () => {
    const ann = { items: [{ ...power('movement-roll', gold()), price: 9 }] };
    expect(
      [annSetsOut({ ann }), annSetsOut({ ann }, 'give ann knack')].map((game) => game.unit('ann').gold),
    ).toEqual([0, 1]);
  });
});

describe('the order of powers', () => {
  const talents = [
    power('attacking', gold(), { id: 'first-choice', optional: true }),
    power('attacking', gold(), { id: 'upper' }),
    power('attacking', gold(), { id: 'second-choice', optional: true }),
    power('attacking', gold(), { id: 'lower' }),
  ];

  test('automatic powers go first, as on the card, and then the others are offered, each once', () => {
    const game = annAttacks({ ann: { talents } });
    expect(powersUsed(game)).toEqual(['upper', 'lower']);
    expect(game.options).toEqual(['pass', 'use first-choice', 'use second-choice']);
    expect(game.play('use second-choice').options).toEqual(['pass', 'use first-choice']);
    expect(game.play('pass').view.test?.kind).toBe('attack');
  });

  test('powers for the roll are offered beside the first step only, and those for a step beside each', () => {
    const optional = true;
    const ann = {
      talents: [
        power('movement-roll', gold(), { id: 'roll', optional }),
        power('before-step', gold(), { id: 'step', optional }),
      ],
    };
    const game = trial({ ann, rules: { movementDice: 2 } }).play('1, 1, champion ann');
    expect(game.options).toEqual(['move 1 a1', 'use roll', 'use step']);
    expect(game.play('use step').options).toEqual(['move 1 a1', 'use roll']);
    expect(game.play('move 1 a1').options).toEqual(['move 1 b1', 'use step']);
  });

  test('a champion without a step may use a power or end the move', () => {
    const ann = gifted('before-step', { type: 'adjust-die', amount: 5 }, { optional: true });
    const game = trial({ ann, rows: ['S..T'], rules: { movementDice: 2 } }).play(
      '1, 6, champion ann, move 1 a1',
    );
    expect(game.options).toEqual(['pass', 'use knack']);
    expect(game.play('pass').view.round).toBe(2);
  });

  test('a power for a test is offered only while that is failing, with or without energy', () => {
    const ann = gifted('test', { type: 'test-bonus', amount: 2 }, { optional: true });
    expect(annAttacks({ ann }).play('6, 6').view.round).toBe(2);
    expect(annAttacks({ ann }).play('2, 3').options).toEqual(['accept', 'use knack']);
  });

  test('a power that could change nothing is not offered', () => {
    const ann = gifted('movement-roll', { type: 'health', amount: 1 }, { optional: true });
    expect(annSetsOut({ ann }).options).not.toContain('use knack');
    expect(annSetsOut({ ann }, 'set ann health 4').options).toContain('use knack');
  });
});

describe('costs', () => {
  test.each(['energy', 'gold', 'experience'] as const)(
    'a cost in %s is asked about, needed, and paid',
    (resource) => {
      const ann = gifted('movement-roll', MARK, { cost: { [resource]: 2 } });
      expect(annSetsOut({ ann }, `set ann ${resource} 1`).options).not.toContain('use knack');
      expect(annSetsOut({ ann }, `set ann ${resource} 2`).play('use knack').unit('ann')[resource]).toBe(0);
    },
  );

  test('a cost in health never takes the last point', () => {
    const ann = gifted('movement-roll', MARK, { cost: { health: 2 } });
    expect(annSetsOut({ ann }, 'set ann health 2').options).not.toContain('use knack');
    expect(annSetsOut({ ann }, 'set ann health 3').play('use knack').unit('ann').health).toBe(1);
  });

  test('an item that is used up is gone, and can be bought again', () => {
    const ann = { items: [{ ...power('movement-roll', gold()), price: 1, usedUp: true }] };
    const game = annSetsOut({ ann, tokens: { f1: 'settlement' } }, 'give ann knack').play('use knack');
    expect(game.unit('ann').powers).toEqual([]);
    expect(game.play('move 2 f1').options).toEqual(['buy knack', 'pass']);
  });

  test.each([
    ['turn', 2, []],
    ['game', 1, ['knack']],
  ] as const)('once a %s acts %i times in two turns of two steps', (per, times, spent) => {
    const ann = gifted('before-step', gold(), { conditions: [{ type: 'once', per }] });
    const game = trial({ ann, rules: { movementDice: 2 } });
    game.play('1, 1, champion ann, move 1 a1, move 1 b1, 1, 1, champion ann, move 1 c1, move 1 d1');
    expect(game.unit('ann')).toMatchObject({ gold: times, spent });
  });
});

describe('an enemy’s powers', () => {
  const wolf = gifted('attacking', { type: 'extra-damage', amount: 2 }, { cost: { health: 1 } });

  test('an automatic enemy uses every power that it can pay for', () => {
    expect(wolfRolls({ wolf }).play('4').unit('ann').health).toBe(2);
    expect(wolfRolls({ wolf }, 'set wolf health 1').play('4').unit('ann').health).toBe(4);
  });

  test('in versus its player is asked, even in the champions’ turn', () => {
    const game = wolfRolls({ wolf, mode: 'versus' }).play('4, move 4 d1');
    expect([game.actor, game.options]).toEqual(['opponents', ['pass', 'use knack']]);
    const wary = gifted('test', { type: 'test-bonus', amount: -6 }, { optional: true });
    const attack = annAttacks({ wolf: wary, mode: 'versus' }).play('6, 6');
    expect([attack.actor, attack.play('use knack').unit('wolf').health]).toEqual(['opponents', 2]);
  });
});

describe('chains', () => {
  test('a card that draws itself stops at the limit of depth', () => {
    const events = [{ id: 'echo', effects: [gold(), { type: 'draw', deck: 'tile' } as const] }];
    const game = annSetsOut({ events, rules: { decks: { tile: { echo: 1 } } } }).play('move 2 f1');
    game.play(
      Array(MOST_CHAIN_DEPTH + 1)
        .fill('card echo')
        .join(', '),
    );
    expect([game.unit('ann').gold, game.eventsOf('chain-limit').length, game.view.round]).toEqual([
      MOST_CHAIN_DEPTH,
      1,
      2,
    ]);
  });

  test('a turn has a limit of effects, which the next turn has afresh', () => {
    const talents = [...'abcde'].map((id) => power('movement-roll', Array(50).fill(gold()), { id }));
    const game = annSetsOut({ ann: { talents } });
    expect(game.unit('ann').gold).toBe(MOST_EFFECTS_A_TURN);
    expect(game.play('move 2 f1, 2, champion ann').unit('ann').gold).toBe(2 * MOST_EFFECTS_A_TURN);
  });

  test('a move that keeps gaining dice ends', () => {
    const wolf = { damage: 0, ...gifted('before-step', { type: 'add-die', value: 4 }) };
    const game = wolfRolls({ wolf, rules: { struck: 'stand' } }).play('4');
    expect([game.eventsOf('attack').length, game.view.round]).toEqual([MOST_STEPS, 2]);
  });

  test('nothing acts once the game is over', () => {
    const game = annCasts([{ type: 'health', amount: -9 }, { type: 'spawn' }], undefined, {
      rules: { lossLimit: 1 },
    });
    expect(game.events.at(-1)).toMatchObject({ type: 'ended', outcome: 'defeat' });
  });
});
