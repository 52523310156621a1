// The threads, the progress line and Ctrl+C of a command that lets bots play.
import { availableParallelism } from 'node:os';
import type { Shift } from '../../engine/balance/crew';
import type { BotSeating } from '../../engine/bots/bots';
import { clearProgress } from './progress-line';
import { threadCrew } from './thread-crew';

/** With fewer quick games than this to play, a thread costs more to start and warm up than it saves. */
const GAMES_WORTH_A_WORKER = 1500;

export interface Workload {
  bots: BotSeating;
  /** In all, as far as it is known. */
  games: number;
  /** What `--workers` gave. */
  workers?: number;
}

export interface Worked<Result> {
  result: Result;
  seconds: number;
  /** Ctrl+C cut it short. */
  stopped: boolean;
}

export async function onShift<Result>(
  { bots, games, workers }: Workload,
  work: (shift: Shift) => Promise<Result>,
): Promise<Worked<Result>> {
  const slow = Object.values(bots).includes('strong');
  const worthwhile = slow ? games : Math.ceil(games / GAMES_WORTH_A_WORKER);
  // In the middle of a slow game, the command itself would not hear Ctrl+C.
  const crew = threadCrew(Math.min(games, workers ?? Math.min(availableParallelism(), worthwhile)), !slow);
  const stopper = new AbortController();
  const stop = (): void => {
    stopper.abort();
    crew.disband();
  };
  process.on('SIGINT', stop);
  const started = performance.now();
  try {
    const result = await work({ crew, signal: stopper.signal });
    return { result, seconds: (performance.now() - started) / 1000, stopped: stopper.signal.aborted };
  } finally {
    // npx passes Ctrl+C on, so it can come twice, and the second must not cut the report short.
    if (!stopper.signal.aborted) process.off('SIGINT', stop);
    crew.disband();
    clearProgress();
  }
}
