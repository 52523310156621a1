// The threads, the progress line and Ctrl+C of a command that lets bots play.
import { availableParallelism } from 'node:os';
import type { Shift } from '../../../engine/balance/crew';
import { portionsFor } from '../../../engine/balance/pace';
import type { Trial } from '../../../engine/balance/playing';
import { clearProgress } from '../progress-line';
import { threadCrew } from './thread-crew';

export interface Workload {
  trial: Trial;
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
  { trial, games, workers }: Workload,
  work: (shift: Shift) => Promise<Result>,
): Promise<Worked<Result>> {
  const slow = Object.values(trial.bots).includes('strong');
  const worthwhile = slow ? games : Math.ceil(games / portionsFor(trial).worthAWorker);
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
