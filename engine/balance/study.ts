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

/**
 * Plays a trial's first `games` games. Once the shift's signal stops it, it gives what it has, which is null if no
 * game was finished. `onProgress` hears of most batches, but perhaps not of the last.
 */
export async function study(
  trial: Trial,
  games: number,
  shift: Shift,
  onProgress?: (report: Report) => void,
): Promise<Report | null> {
  let tally: Tally | undefined;
  const tell = sparingly(() => onProgress?.(reportOf(trial, tally!)));
  const work = inBatches(games, shift, async (first, end) => {
    const batch = await shift.crew.work('tally', { trial, first, end });
    tally = tally ? addTallies(tally, batch) : batch;
    tell();
  });
  await untilStopped(shift, work);
  return tally ? reportOf(trial, tally) : null;
}
