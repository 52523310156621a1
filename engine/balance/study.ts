import { inBatches, type Shift, untilStopped } from './crew';
import type { Trial } from './playing';
import type { Report } from './report';
import { reportOf } from './reporting';
import { addTallies, type Tally } from './tally';

/** Writing a report costs about as much as a few games, and nobody reads faster than this. */
const PROGRESS_MILLISECONDS = 100;

/** Passes the first call on at once, and drops those that follow another too closely. */
export function sparingly(tell: () => void): () => void {
  let last = -Infinity;
  return () => {
    if (Date.now() - last < PROGRESS_MILLISECONDS) return;
    tell();
    last = Date.now();
  };
}

/** A trial's first games, with none left out. A study that is handed it again goes on from there. */
export interface Notebook {
  tally?: Tally;
}

/**
 * Plays a trial's first `games` games. Once the shift's signal stops it, it gives what it has, which is null if no
 * game was finished. `onProgress` hears of most batches, but perhaps not of the last.
 */
export async function study(
  trial: Trial,
  games: number,
  shift: Shift,
  onProgress?: (report: Report) => void,
  notebook: Notebook = {},
): Promise<Report | null> {
  const noted = (): number => notebook.tally?.games ?? 0;
  const report = (): Report | null => (notebook.tally ? reportOf(trial, notebook.tally) : null);
  const tell = sparingly(() => onProgress?.(report()!));
  const start = noted();
  /** By their first game, the batches that wait for an earlier one. */
  const early = new Map<number, Tally>();
  const work = inBatches(games - start, shift, async (from, to) => {
    const [first, end] = [start + from, start + to];
    early.set(first, await shift.crew.work('tally', { trial, first, end }));
    if (first !== noted()) return;
    for (let batch = early.get(first); batch; batch = early.get(noted())) {
      early.delete(noted());
      notebook.tally = notebook.tally ? addTallies(notebook.tally, batch) : batch;
    }
    tell();
  });
  await untilStopped(shift, work);
  return report();
}
