import { describe, expect, it } from 'vitest';
import { mapValues } from './counters';
import { findingsOn } from './findings';
import { shareOf } from './intervals';

const SCENARIO = { path: '/scenarios/0' };
const balancing = { advice: (seat, wanted) => `Let the ${seat} win ${wanted}.` };

function findingsAfter(
  games,
  wins,
  { own = [], bots = mapValues(wins, () => 'quick'), tenth = 10, ninetieth = 20 } = {},
) {
  const length = { unit: 'round', tenth, ninetieth };
  const summary = { games, bots, length, wins: mapValues(wins, (won) => shareOf(won, games)) };
  return findingsOn(summary, balancing, own, SCENARIO);
}

describe('the verdict', () => {
  it.each([
    [
      1,
      1,
      'first-impression',
      'from 1 game: the bot wins every game. The true rate could be anything from 21% to 100%',
    ],
    [20, 0, 'too-hard', 'wins none of the games. Let the heroes win more.'],
    [1000, 2, 'too-hard', 'under 1% of games'],
    [1000, 240, 'rather-hard', '24% of games'],
    [1000, 246, 'fair', '25% of games'],
    [1000, 500, 'fair', 'either way'],
    [1000, 854, 'fair', '85% of games'],
    [1000, 863, 'rather-easy', 'on the easy side: the bot wins 86% of games'],
    [1000, 950, 'too-easy', 'Let the heroes win less.'],
  ])('after %i games with %i wins is %s', (games, heroes, code, words) => {
    expect(findingsAfter(games, { heroes })).toMatchObject([
      { code, text: expect.stringContaining(words), link: SCENARIO },
    ]);
  });

  it.each([
    [10, 6, 4, ['first-impression'], 'the heroes win 60% of games and the foes 40%'],
    [1000, 480, 510, ['even-sides'], 'the foes win 51% of games and the heroes 48%'],
    [100, 57, 43, ['leaning'], 'may have the edge'],
    [1000, 420, 580, ['leaning'], 'Let the foes win less.'],
    [1000, 800, 0, ['lopsided'], 'and the foes none. Let the heroes win less.'],
    [1000, 200, 210, ['even-sides', 'no-winner'], 'Neither side is clearly ahead'],
  ])('after %i games of %i to %i is %s', (games, heroes, foes, codes, words) => {
    const findings = findingsAfter(games, { heroes, foes });
    expect(findings.map(({ code }) => code)).toEqual(codes);
    expect(findings[0].text).toContain(words);
  });

  it('does not blame the sides when the bots differ', () => {
    const [{ code }] = findingsAfter(
      1000,
      { heroes: 900, foes: 100 },
      { bots: { heroes: 'strong', foes: 'quick' } },
    );
    expect(code).toBe('unequal-bots');
  });
});

describe('the other findings', () => {
  it('call a length uneven only when the difference would be felt', () => {
    const codesWith = (tenth, ninetieth) =>
      findingsAfter(100, { heroes: 50 }, { tenth, ninetieth }).map(({ code }) => code);
    expect([codesWith(1, 5), codesWith(8, 40)]).toEqual([['fair'], ['fair', 'uneven-length']]);
  });

  it('put warnings first, and drop the least important', () => {
    const notes = Array.from({ length: 12 }, (_, index) => ({ code: `note-${index}`, tone: 'note' }));
    const own = [...notes, { code: 'grave', tone: 'warning', link: { path: '/foes/0' } }];
    const findings = findingsAfter(100, { heroes: 50 }, { own });
    expect(findings.map(({ code }) => code)).toEqual([
      'fair',
      'grave',
      ...notes.slice(0, 8).map(({ code }) => code),
    ]);
    expect(findings[1].link).toEqual({ path: '/foes/0' });
  });
});
