import { test } from '../e2e/app';
import type { BotLevel } from '../engine/bots/bots';
import { mirrorWins } from '../engine/skirmish/tactics/testing/mirror-matches';
import { reportHints, reportSpeed, reportWins, SEED } from './bot-games';

const EPISODE = 'the-undercroft-wars';

const TIMED = { episode: EPISODE, scenario: 'evensong', games: 600 };
/** Seven scenarios and six battlegroups make a round of 42 pairs. */
const PAIRS_AGAINST_RANDOM = 126;
const PAIRS_OF_STRONG = 252;
const AN_HOUR = 3_600_000;

function duel(level: BotLevel, rival: BotLevel, pairs: number, target: number): void {
  reportWins(level, rival, mirrorWins(level, rival, pairs, SEED), 2 * pairs, target);
}

test('Skirmish: actions a second', ({ home }) => reportSpeed(home, TIMED, 5000));

test('Skirmish: quick against random', () => duel('quick', 'random', PAIRS_AGAINST_RANDOM, 95));

test('Skirmish: strong against quick', () => {
  test.setTimeout(AN_HOUR);
  duel('strong', 'quick', PAIRS_OF_STRONG, 60);
});

test('Skirmish: the time for a hint, which is the longest that strong thinks', () =>
  reportHints(EPISODE, (_, { options }) => options.length > 1));
