import { availableParallelism } from 'node:os';
import { inBatches } from '../../engine/balance/crew';
import { addTallies, type Tally } from '../../engine/balance/tally';
import type { BotSeating } from '../../engine/bots/bots';
import { count, listOf } from '../../engine/core/words';
import { layTable, type SetupOptions, type Table } from './setup';
import { print, printJson } from './terminal';
import { threadCrew } from './thread-crew';

export const MOST_WORKERS = 256;

/** With fewer games than this to play, a thread costs more to start and warm up than it saves. */
const GAMES_WORTH_A_WORKER = 2000;

interface SimulateOptions extends SetupOptions {
  games: number;
  workers?: number;
  json?: boolean;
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
  const trial = { content: table.ruleset.contentFor(setup, table.lookUp), setup, bots };

  const started = performance.now();
  const crew = threadCrew(Math.min(workers, options.games));
  let tally!: Tally;
  try {
    await inBatches(options.games, { crew }, async (first, end) => {
      const batch = await crew.work('tally', { trial, first, end });
      tally = tally ? addTallies(tally, batch) : batch;
    });
  } finally {
    crew.disband();
  }
  const seconds = (performance.now() - started) / 1000;

  if (!options.json) return print(reportLines(table, bots, tally, seconds));
  printJson({ ...tally, seconds, episode, scenario, mode, seed, rules, bots, notModelled: game.notModelled });
}
