import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { addTallies, type Batch, divide, simulate, type Tally } from '../../engine/balance/simulate';
import type { BotSeating } from '../../engine/bots/bots';
import { count, listOf } from '../../engine/core/words';
import { APP_ROOT } from '../files/places';
import { layTable, type SetupOptions, type Table } from './setup';
import type { Assignment } from './simulation-worker';
import { print, printJson } from './terminal';

export const MOST_WORKERS = 256;

/** With fewer games than this to play, a thread costs more to start and warm up than it saves. */
const GAMES_WORTH_A_WORKER = 2000;

const WORKER_SCRIPT = join(APP_ROOT, 'dist/cli/simulation-worker.js');

interface SimulateOptions extends SetupOptions {
  games: number;
  workers?: number;
  json?: boolean;
}

async function playBatches({ ruleset, game, setup, lookUp }: Table, batches: Batch[]): Promise<Tally> {
  if (batches.length === 1) return simulate(game, batches[0]);
  const content = ruleset.contentFor(setup, lookUp);
  const workers = batches.map(
    (batch) => new Worker(WORKER_SCRIPT, { workerData: { content, setup, batch } satisfies Assignment }),
  );
  try {
    const tallies = workers.map(async (worker): Promise<Tally> => (await once(worker, 'message'))[0]);
    return (await Promise.all(tallies)).reduce(addTallies);
  } finally {
    // If one has failed, the others would play on for nothing.
    for (const worker of workers) void worker.on('error', () => {}).terminate();
  }
}

function reportLines({ heading, game }: Table, bots: BotSeating, tally: Tally, seconds: number): string[] {
  const { games, actions, outcomes } = tally;
  const width = Math.max(...game.outcomes.map((outcome) => outcome.length));
  const rows = Object.entries(outcomes).map(([outcome, times]) => {
    const share = `${((100 * times) / games).toFixed(1)}%`;
    return `  ${outcome.padEnd(width)}  ${String(times).padStart(String(games).length)}  ${share.padStart(6)}`;
  });
  const players = listOf(Object.entries(bots).map(([seat, level]) => `${level} as ${seat}`));
  return [
    heading,
    `${count(games, 'game')} and ${count(actions, 'action')} in ${seconds.toFixed(2)} s`,
    '',
    ...rows,
    '',
    `Played by ${players}. Bots are not people, and your table will do differently.`,
    ...(game.notModelled.length > 0 ? ['Not modelled:', ...game.notModelled.map((note) => `  ${note}`)] : []),
  ];
}

export async function simulateGames(name: string, options: SimulateOptions): Promise<void> {
  const table = await layTable(name, options);
  const { game, setup } = table;
  const { episode, scenario, mode, seed, rules } = setup;
  const bots: BotSeating = Object.fromEntries(game.seats.map((seat) => [seat, table.bots[seat] ?? 'random']));
  const workers =
    options.workers ?? Math.min(availableParallelism(), Math.ceil(options.games / GAMES_WORTH_A_WORKER));
  const batches = divide({ seed, bots, first: 0, end: options.games }, workers);

  const started = performance.now();
  const tally = await playBatches(table, batches);
  const seconds = (performance.now() - started) / 1000;

  if (!options.json) return print(reportLines(table, bots, tally, seconds));
  printJson({ ...tally, seconds, episode, scenario, mode, seed, rules, bots, notModelled: game.notModelled });
}
