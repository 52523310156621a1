import { expect, test } from 'vitest';
import { mapValues, Reading } from '../../balance/counters';
import { shareOf } from '../../balance/intervals';
import { gameFor } from '../../balance/playing';
import type { Summary } from '../../balance/report';
import { trialOn } from '../../balance/testing/reports';
import { starterEpisode } from '../editing/starter';
import type { LabyrinthGame } from '../game';
import { evidenceOf } from './figures';
import { findingsOf } from './findings';
import { LabyrinthScorer, type Readings, SOURCES } from './scorer';

const { table } = gameFor(trialOn(starterEpisode())) as LabyrinthGame;
const LADDER = table.cards.findIndex(({ id }) => id === 'ladder');

interface Oddity {
  /** In every game, each slot of each counter counts 1, except these. */
  counts?: [counter: keyof Readings, slot: number, amount: number][];
  outcomes?: Record<string, number>;
  games?: number;
}

function findingsAfter({ counts = [], outcomes: odd, games = 200 }: Oddity): string[] {
  const readings = mapValues(new LabyrinthScorer(table).counters, ({ sums }, counter) => {
    const amounts = sums.total.map(
      (_, slot) => counts.find(([name, at]) => name === counter && at === slot)?.[2] ?? 1,
    );
    const over = (each: (amount: number) => number): Float64Array =>
      amounts.map((amount) => games * each(amount));
    return new Reading(
      { games: over(Math.sign), total: over(Number), squares: over((amount) => amount ** 2) },
      games,
    );
  });
  const outcomes = { emptied: 0, deadlock: 0, stalemate: 0, timeout: 0, ...odd };
  const outcomeShares = mapValues(outcomes, (times) => shareOf(times, games));
  const summary = { games, outcomes, outcomeShares, bots: { blue: 'quick' } } as unknown as Summary;
  return findingsOf(evidenceOf(table, readings, summary)).map(({ code, link }) => `${code} ${link?.path}`);
}

const without = (...sources: (typeof SOURCES)[number][]): Oddity => ({
  counts: sources.map((source) => ['points', SOURCES.indexOf(source), 0]),
});

test.each<[string, Oddity]>([
  ['stalling /rules/target', { outcomes: { stalemate: 40 } }],
  ['out-of-time /rules/roundLimit', { outcomes: { timeout: 40 } }],
  ['target-out-of-reach /rules/target', { outcomes: { emptied: 80 } }],
  ['target-out-of-reach /rules/target', { outcomes: { emptied: 40, deadlock: 40 } }],
  ['pure-race /layouts/0', without('kill', 'suicide')],
  ['pure-brawl /layouts/0', without('escape', 'treasure', 'grail')],
  ['star-character /characters/1', { counts: [['earned', 1, 3]] }],
  ['idle-object /objects/0', { counts: [['used', LADDER, 0]] }],
  ['deadly-room /pairs/1/clockwise', { counts: [['roomDeaths', 2, 3]] }],
  ['still-room /pairs/0/counterClockwise', { counts: [['turned', 1, 0]] }],
  ['dark-place /layouts/0/places/3', { counts: [['opened', 3, 0]] }],
])('%s', (finding, oddity) => expect(findingsAfter(oddity)).toEqual([finding]));

test('nothing is said of an even game, of what luck could explain, or of a few games', () => {
  expect(findingsAfter({})).toEqual([]);
  expect(findingsAfter({ outcomes: { stalemate: 24 } })).toEqual([]);
  expect(findingsAfter({ games: 50, outcomes: { stalemate: 50 } })).toEqual([]);
});
