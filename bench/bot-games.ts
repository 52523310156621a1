// What the benchmarks of the bots share.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { shareOf } from '../engine/balance/intervals';
import { generatorsFor } from '../engine/balance/playing';
import type { Report } from '../engine/balance/report';
import type { Dilemma } from '../engine/bots/bots';
import { dilemmaIn } from '../engine/bots/consulting';
import { hintFor } from '../engine/bots/hint';
import { quick } from '../engine/bots/quick';
import { CHANCE, type Game } from '../engine/core/game';
import { bundledLookUp } from '../engine/core/testing/bundled';
import { rulesetOf } from '../engine/episodes';
import { BIN } from '../scripts/build.js';
import { report, shown } from './figures';

/** No bot was tuned on it. */
export const SEED = 2026;

export interface Run {
  episode: string;
  scenario: string;
  games: number;
}

/** Runs the built command on one worker. Two of these at a time fill two cores, and each compiles the rules once. */
export async function simulate(
  home: string,
  { episode, scenario, games }: Run,
  ...flags: string[]
): Promise<Report> {
  const command = [BIN, 'simulate', episode, `--scenario=${scenario}`, `--games=${games}`, `--seed=${SEED}`];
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

export async function reportSpeed(home: string, run: Run, atLeast: number): Promise<void> {
  const start = performance.now();
  const { actions } = await simulate(home, run);
  const milliseconds = performance.now() - start;
  console.log(
    `A game has ${Math.round(actions / run.games)} actions, and takes ${Math.round(milliseconds / run.games)} ms.`,
  );
  report('Actions a second, on one worker', (1000 * actions) / milliseconds, '', { atLeast });
}

export function reportWins(level: string, rival: string, wins: number, games: number, atLeast: number): void {
  const share = shareOf(wins, games);
  console.log(`${level} beats ${rival} in ${shown(share)}% of ${games} games.`);
  report(`Wins of ${level} against ${rival}`, 100 * share.value, '%', { atLeast });
}

/** Times the hints that are wanted in one game of `quick` bots on each of an episode's scenarios. */
export function reportHints(episodeId: string, isWanted: (game: Game, dilemma: Dilemma) => boolean): void {
  const episode = bundledLookUp(episodeId)!;
  const ruleset = rulesetOf(episode);
  const seconds: number[] = [];
  for (const { id } of ruleset.scenarios(episode)) {
    const game = ruleset.createGame(
      { episode: episodeId, scenario: id, mode: ruleset.modes[0], seed: SEED },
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
      if (isWanted(game, dilemma)) {
        const start = performance.now();
        hintFor(game, dilemma, whims);
        seconds.push((performance.now() - start) / 1000);
      }
      game.apply(state, quick(game, dilemma, whims));
    }
  }
  seconds.sort((a, b) => a - b);
  console.log(`The median of ${seconds.length} hints takes ${seconds[seconds.length >> 1].toFixed(3)} s.`);
  report('The slowest hint', seconds.at(-1)!, 's', { atMost: 1 });
}
