import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { test } from '../e2e/app';
import { shareOf } from '../engine/balance/intervals';
import { generatorsFor } from '../engine/balance/playing';
import type { Report } from '../engine/balance/report';
import { dilemmaIn } from '../engine/bots/consulting';
import { hintFor } from '../engine/bots/hint';
import { quick } from '../engine/bots/quick';
import { CHANCE } from '../engine/core/game';
import { bundledLookUp } from '../engine/core/testing/bundled';
import { rulesetOf } from '../engine/episodes';
import { BIN } from '../scripts/build.js';
import { report, shown } from './figures';

const EPISODE = 'the-turning-halls';
/** The bots were tuned on seed 1. */
const SEED = 2026;
const SEATS = ['blue', 'yellow'];

const TIMED_GAMES = 400;
const GAMES_AGAINST_RANDOM = 100;
const GAMES_OF_STRONG = 50;
const GAMES_OF_A_SCENARIO = 100;
/** One in so many of the decisions that `strong` would search is timed. */
const HINT_SPACING = 10;

/** Runs the built command on one worker. Two of these at a time fill two cores, and each compiles the rules once. */
async function simulate(home: string, scenario: string, games: number, ...flags: string[]): Promise<Report> {
  const command = [BIN, 'simulate', EPISODE, `--scenario=${scenario}`, `--games=${games}`, `--seed=${SEED}`];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...command, '--workers=1', '--json', ...flags],
    {
      env: { ...process.env, PORTAL_TALES_HOME: home },
      maxBuffer: 2 ** 26,
    },
  );
  return JSON.parse(stdout);
}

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
      return Math.round((await simulate(home, 'two-players', games, ...flags)).wins[seat].value * games);
    }),
  );
  const share = shareOf(wins[0] + wins[1], 2 * games);
  console.log(`${level} beats ${rival} in ${shown(share)}% of ${2 * games} games.`);
  report(`Wins of ${level} against ${rival}`, 100 * share.value, '%', { atLeast: target });
}

test('Labyrinth: actions a second', async ({ home }) => {
  const start = performance.now();
  const { actions } = await simulate(home, 'two-players', TIMED_GAMES);
  const milliseconds = performance.now() - start;
  console.log(
    `A game has ${Math.round(actions / TIMED_GAMES)} actions, and takes ${Math.round(milliseconds / TIMED_GAMES)} ms.`,
  );
  report('Actions a second, on one worker', (1000 * actions) / milliseconds, '', { atLeast: 2000 });
});

test('Labyrinth: quick against random', ({ home }) =>
  duel(home, 'quick', 'random', GAMES_AGAINST_RANDOM, 95));

test('Labyrinth: strong against quick', ({ home }) => duel(home, 'strong', 'quick', GAMES_OF_STRONG, 60));

test('Labyrinth: games between quick bots end by scoring', async ({ home }) => {
  const episode = bundledLookUp(EPISODE)!;
  const waiting = rulesetOf(episode).scenarios(episode).slice();
  let [games, limited] = [0, 0];
  const work = async (): Promise<void> => {
    for (let scenario = waiting.pop(); scenario; scenario = waiting.pop()) {
      const { outcomes } = await simulate(home, scenario.id, GAMES_OF_A_SCENARIO);
      console.log(`${scenario.name}: ${JSON.stringify(outcomes)}.`);
      games += GAMES_OF_A_SCENARIO;
      limited += outcomes.stalemate + outcomes.timeout;
    }
  };
  await Promise.all([work(), work()]);
  report('Games that a limit ends', (100 * limited) / games, '%', { atMost: 1 });
});

test('Labyrinth: the time for a hint, which is the longest that strong thinks', () => {
  const episode = bundledLookUp(EPISODE)!;
  const ruleset = rulesetOf(episode);
  const seconds: number[] = [];
  let searched = 0;
  for (const { id } of ruleset.scenarios(episode)) {
    const game = ruleset.createGame(
      { episode: EPISODE, scenario: id, mode: ruleset.modes[0], seed: SEED },
      bundledLookUp,
    );
    const { dice, whims } = generatorsFor(SEED, 0);
    const state = game.start();
    while (game.actor(state) !== null) {
      if (game.actor(state) === CHANCE) {
        game.apply(state, dice.roll(game, state));
        continue;
      }
      const dilemma = dilemmaIn(game, state);
      if (game.tactics.effortFor(dilemma.sight, dilemma.options) && ++searched % HINT_SPACING === 0) {
        const start = performance.now();
        hintFor(game, dilemma, whims);
        seconds.push((performance.now() - start) / 1000);
      }
      game.apply(state, quick(game, dilemma, whims));
    }
  }
  seconds.sort((a, b) => a - b);
  console.log(`The median of ${seconds.length} hints takes ${seconds[seconds.length >> 1].toFixed(2)} s.`);
  report('The slowest hint', seconds.at(-1)!, 's', { atMost: 1 });
});
