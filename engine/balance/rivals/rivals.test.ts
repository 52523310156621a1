import { describe, expect, test } from 'vitest';
import { Random } from '../../core/random';
import { amongMany } from '../intervals';
import type { Fairness, Summary } from '../report';
import { resultOf } from '../results';
import { RivalPairs } from './comparing';
import { drawsOf, gainOf, type Showing } from './draws';
import { fairnessOf, fairnessVerdict, orderFindings } from './fairness';
import { creditOf, type Lottery, type Side, WHOLE_WIN } from './rivalry';
import { worthOf } from './worth';

const sidesOf = (count: number): Side[] =>
  [...'ABCD'].slice(0, count).map((id) => ({ id, name: id, seats: [id] }));

function fairnessAfter(wins: number[], first = wins[0], shared = 0): [Summary, Fairness] {
  const games = wins.reduce((sum, each) => sum + each);
  const credits = [...wins, first, shared].map((each) => each * WHOLE_WIN);
  return [
    { games, bots: { A: 'quick' } } as unknown as Summary,
    fairnessOf(sidesOf(wins.length), credits, games),
  ];
}

test('a shared win is split between sides, and partners have one part', () => {
  const sides = [{ id: 'pair', name: 'Pair', seats: ['C', 'D'] }, ...sidesOf(2)];
  expect(creditOf(sides, (seat) => seat !== 'B')).toEqual([WHOLE_WIN / 2, WHOLE_WIN / 2, 0]);
});

test('an interval among twenty is that of 99.75%', () => {
  expect(amongMany({ value: 0, low: -1.96, high: 1.96 }, 20).high).toBeCloseTo(3.02, 1);
});

test.each([
  [[6, 4], 'first-impression', 'A wins 60% of games and B 40%'],
  [[6, 0], 'first-impression', 'A wins every game and B none'],
  [[2, 18], 'unfair-seats', 'B is ahead'],
  [[55, 45], 'even-seats', 'up to 14 points'],
  [[205, 195], 'fair-seats', 'look fair'],
  [[228, 172], 'leaning-seats', 'A is ahead'],
  [[120, 120, 120, 40], 'unfair-seats', 'D is behind'],
  // Alone, 30% of 400 would be clearly over a quarter. The best of four is often that lucky.
  [[120, 94, 93, 93], 'fair-seats', 'A wins 30%'],
])('wins of %j are %s', (wins, code, words) => {
  const verdict = fairnessVerdict(...fairnessAfter(wins), { advice: '', link: { path: '' } });
  expect(verdict).toMatchObject({ code, text: expect.stringContaining(words) });
});

test.each([
  [215, 0, []],
  [260, 0, ['first-advantage']],
  [170, 80, ['first-handicap', 'shared-wins']],
])('of 400 games, %i won by the opener and %i shared give %j', (first, shared, codes) => {
  expect(orderFindings(fairnessAfter([200, 200], first, shared)[1]).map(({ code }) => code)).toEqual(codes);
});

test.each([
  [300, 200, 'fairer', 'B'],
  [200, 300, 'less-fair', 'A'],
  [300, 100, 'shifted', 'B'],
  [200, 202, 'unclear', 'A'],
])('from %i to %i wins in 400 is %s', (before, after, verdict, moved) => {
  const results = (wins: number, length: number): Int32Array =>
    Int32Array.from({ length: 400 }, (_, game) => resultOf([Number(game >= wins)], length));
  const scales = new RivalPairs(['A', 'B'], sidesOf(2), 'round');
  scales.add(results(before, 10), results(after, 13));
  expect(scales.weigh()).toMatchObject({ verdict, rivals: { moved, length: { difference: { value: 3 } } } });
});

describe('teams that are drawn by lot', () => {
  const ids = Array.from({ length: 20 }, (_, index) => `thing-${index}`);
  const candidates = ids.map((id) => ({ id, name: id }));
  const lottery = {
    urns: [{ id: 'things', title: 'Things', noun: 'thing', advice: { strong: '', weak: '' }, candidates }],
  } as Lottery;

  /** The first thing adds `gain` to its holder's chance, which the other sides lose in equal parts. */
  function* played(sides: number, gain: number, games: number): Generator<Showing[]> {
    const random = Random.seeded(sides);
    for (let game = 0; game < games; game++) {
      const teams = sidesOf(sides).map(() => ids.filter(() => random.below(3) === 0));
      const holds = teams.map((team) => Number(team.includes(ids[0])));
      const holders = holds.reduce((sum, each) => sum + each);
      let ticket = random.below(10_000) / 10_000;
      const winner = holds.findIndex(
        (has) => (ticket -= 1 / sides + gain * (has - (holders - has) / (sides - 1))) < 0,
      );
      yield teams.map((team, side) => ({ team, wins: Number(side === winner), score: 2 * holds[side] }));
    }
  }

  test.each([2, 4])('show the true gain among %i sides, and accuse nothing else', (sides) => {
    const draws = drawsOf(ids, played(sides, 0.2, 2000));
    expect(Math.abs(gainOf(draws.wins, 0)!.value - 0.2)).toBeLessThan(0.03);
    expect(gainOf(draws.score, 0)!.value).toBe(2);
    const { breakdowns, findings } = worthOf(lottery, draws);
    expect(breakdowns[0].rows.map(({ values }) => values.verdict)).toEqual([
      'too strong',
      ...Array(19).fill('fair'),
    ]);
    expect(findings.map(({ code }) => code)).toEqual(['strong-thing']);
  });

  test('give no verdict after a few games', () => {
    const { findings } = worthOf(lottery, drawsOf(ids, played(2, 0.5, 30)));
    expect(findings.map(({ code }) => code)).toEqual(['unclear-worth']);
  });
});
