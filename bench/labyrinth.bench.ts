import { test } from '../e2e/app';
import { bundledLookUp } from '../engine/core/testing/bundled';
import { rulesetOf } from '../engine/episodes';
import { reportHints, reportSpeed, reportWins, type Run, simulate } from './bot-games';
import { report } from './figures';

const EPISODE = 'the-turning-halls';
const SEATS = ['blue', 'yellow'];

const TIMED_GAMES = 400;
const GAMES_AGAINST_RANDOM = 100;
const GAMES_OF_STRONG = 50;
const GAMES_OF_A_SCENARIO = 100;
/** One in so many of the decisions that `strong` would search is timed. */
const HINT_SPACING = 10;

const runOf = (games: number, scenario = 'two-players'): Run => ({ episode: EPISODE, scenario, games });

/** A level plays so many games in each seat, with the same luck and the same teams as its rival. */
async function duel(
  home: string,
  level: string,
  rival: string,
  games: number,
  target: number,
): Promise<void> {
  const wins = await Promise.all(
    SEATS.map(async (seat) => {
      const flags = ['--mode=random-equal', `--bot=${rival}`, `--bot=${seat}=${level}`];
      return Math.round((await simulate(home, runOf(games), ...flags)).wins[seat].value * games);
    }),
  );
  reportWins(level, rival, wins[0] + wins[1], 2 * games, target);
}

test('Labyrinth: actions a second', ({ home }) => reportSpeed(home, runOf(TIMED_GAMES), 2000));

test('Labyrinth: quick against random', ({ home }) =>
  duel(home, 'quick', 'random', GAMES_AGAINST_RANDOM, 95));

test('Labyrinth: strong against quick', ({ home }) => duel(home, 'strong', 'quick', GAMES_OF_STRONG, 60));

test('Labyrinth: games between quick bots end by scoring', async ({ home }) => {
  const episode = bundledLookUp(EPISODE)!;
  const waiting = rulesetOf(episode).scenarios(episode).slice();
  let limited = 0;
  const work = async (): Promise<void> => {
    for (let scenario = waiting.pop(); scenario; scenario = waiting.pop()) {
      const { outcomes } = await simulate(home, runOf(GAMES_OF_A_SCENARIO, scenario.id));
      console.log(`${scenario.name}: ${JSON.stringify(outcomes)}.`);
      limited += outcomes.stalemate + outcomes.timeout;
    }
  };
  await Promise.all([work(), work()]);
  report('Games that a limit ends', limited, '', { atMost: 0 });
});

test('Labyrinth: the time for a hint, which is the longest that strong thinks', () => {
  let searched = 0;
  reportHints(
    EPISODE,
    ({ tactics }, { sight, options }) =>
      tactics.effortFor(sight, options) !== null && ++searched % HINT_SPACING === 0,
  );
});
