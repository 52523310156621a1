import { describe, expect, test } from 'vitest';
import { CHANCE, type Game } from '../core/game';
import { Random } from '../core/random';
import type { Effort } from '../core/tactics';
import { seatBots } from './bots';
import { hintFor } from './hint';

interface Stall {
  /** Under a cup, and not to be seen. */
  pea: string;
  moves: string[];
}

const CUPS = ['left', 'middle', 'right'];

/**
 * At a fair, one takes a small prize, or pays for a second choice: a cup, or a wheel that wins two times in three.
 * The rule of thumb likes the first of everything.
 */
function worthOf({ pea, moves: [first, second, spin] }: Stall): number | null {
  if (first === 'prize') return 0.5;
  if (second === 'wheel') return spin ? Number(spin === 'win') : null;
  return second ? Number(second === pea) : null;
}

const EFFORT: Effort = {
  ...{ steps: 6000, courses: 16, longest: 8, widest: Infinity },
  ...{ horizons: [1], trust: 0, matchesGuesses: false },
};

const fair = {
  seats: ['visitor'],
  clone: structuredClone,
  actor: (state) => (worthOf(state) !== null ? null : state.moves[1] === 'wheel' ? CHANCE : 'visitor'),
  options: ({ moves }) =>
    [
      ['prize', 'pay'],
      [...CUPS, 'wheel'],
      ['lose', 'win'],
    ][moves.length],
  weights: () => [1, 2],
  apply: ({ moves }, move) => moves.push(move),
  write: (move) => move,
  tactics: {
    sight: ({ moves }) => moves,
    sample: (moves, random) => ({ pea: random.pick(CUPS), moves: [...moves] }),
    evaluate: worthOf,
    rate: (_, options) => options.map((_, index) => -index),
    effortFor: () => EFFORT,
    roundOf: () => 1,
    purposeOf: () => 0,
    explain: (_, course) => ({ advice: course.join(' and '), reason: 'The odds.' }),
  },
} as unknown as Game<Stall, string>;

const choiceOf = (level: 'quick' | 'strong', moves: string[], pea = 'left') =>
  seatBots(fair, { visitor: level }).get('visitor')!({ pea, moves }, Random.seeded(1));

test('quick follows the rule of thumb, and strong finds what is better a step later', () => {
  expect(choiceOf('quick', [])).toBe('prize');
  expect(choiceOf('strong', [])).toBe('pay');
});

test.each(CUPS)('strong does not see the pea under the %s cup, nor trust its own guess', (pea) => {
  expect(choiceOf('strong', ['pay'], pea)).toBe('wheel');
});

describe('in a game that proposes whole courses', () => {
  /** The wheel, against the rule of thumb at both steps. It counts the play-outs. */
  function proposing(prize: number) {
    const counted = { playOuts: 0 };
    const tactics: typeof fair.tactics = {
      ...fair.tactics,
      evaluate(state) {
        counted.playOuts++;
        return state.moves[0] === 'prize' ? prize : worthOf(state)!;
      },
      effortFor: () => ({ ...EFFORT, audition: 6 }),
      propose: () => [
        { actions: ['prize'], regret: 0 },
        { actions: ['pay', 'wheel'], regret: 1 },
      ],
    };
    const bot = seatBots({ ...fair, tactics }, { visitor: 'strong' }).get('visitor')!;
    return { counted, choiceAfter: (...moves: string[]) => bot({ pea: 'left', moves }, Random.seeded(1)) };
  }

  test('strong keeps to the one that it chose, without another search', () => {
    const { counted, choiceAfter } = proposing(0.5);
    expect(choiceAfter()).toBe('pay');
    counted.playOuts = 0;
    expect([choiceAfter('pay'), counted.playOuts]).toEqual(['wheel', 0]);
  });

  test('it tries no other when the likeliest always wins', () => {
    const { counted, choiceAfter } = proposing(1);
    expect([choiceAfter(), counted.playOuts]).toEqual(['prize', 6]);
  });
});

test('a hint gives the first action, and explains the whole course', () => {
  const dilemma = { seat: 'visitor', sight: [], options: ['prize', 'pay'] };
  expect(hintFor(fair, dilemma, Random.seeded(1))).toEqual({
    action: 'pay',
    advice: 'pay and wheel',
    reason: 'The odds.',
  });
});
