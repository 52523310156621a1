// What the studies have in common.
import { rulesetOf } from '../episodes';
import { inBatches, type Notebook, type Shift, untilStopped } from './crew';
import type { Trial } from './playing';
import type { Study } from './report';
import { caveatFor } from './reporting';

/** Writing a report costs about as much as a few games, and nobody reads faster than this. */
const PROGRESS_MILLISECONDS = 100;
/** One that is slow to write, such as a fit of hundreds of prices, is followed by a rest so many times as long. */
const REST = 10;

export interface Gathering<Sum, Result> {
  play(first: number, end: number): Promise<Sum>;
  add(a: Sum, b: Sum): Sum;
  write(sum: Sum): Result;
}

/** Passes the first call on at once, and drops those that follow another too closely. */
function sparingly(tell: () => void): () => void {
  let next = -Infinity;
  return () => {
    const started = Date.now();
    if (started < next) return;
    tell();
    next = Date.now() + Math.max(PROGRESS_MILLISECONDS, REST * (Date.now() - started));
  };
}

/**
 * Once the shift's signal stops it, it gives what it has: the first games with none left out, or null if there are
 * none. `onProgress` hears of most batches, but perhaps not of the last.
 */
export async function gather<Sum, Result>(
  { play, add, write }: Gathering<Sum, Result>,
  games: number,
  shift: Shift,
  onProgress?: (soFar: Result) => void,
): Promise<Result | null> {
  const notebook = (shift.notebook ?? { games: 0 }) as Notebook<Sum>;
  const start = notebook.games;
  const tell = sparingly(() => onProgress?.(write(notebook.sum!)));
  /** By their first game, the batches that wait for an earlier one. */
  const early = new Map<number, { end: number; sum: Sum }>();
  const playBatch = async (first: number, end: number): Promise<void> => {
    early.set(first, { end, sum: await play(first, end) });
    for (let batch = early.get(notebook.games); batch; batch = early.get(batch.end)) {
      early.delete(notebook.games);
      notebook.sum = notebook.sum ? add(notebook.sum, batch.sum) : batch.sum;
      notebook.games = batch.end;
    }
    if (notebook.games >= end) tell();
  };
  const work = inBatches(games - start, shift, (from, to) => playBatch(start + from, start + to));
  await untilStopped(shift, work);
  return notebook.sum ? write(notebook.sum) : null;
}

/** A study of no games, whose one finding says why. */
export function nothingToStudy({ bots }: Trial, code: string, text: string): Study {
  return { games: 0, caveat: caveatFor(bots), breakdowns: [], findings: [{ code, tone: 'note', text }] };
}

/** For a kind of game that lacks what a study needs, such as "campaigns". */
export function lacking(trial: Trial, code: string, what: string): Study {
  return nothingToStudy(trial, code, `${rulesetOf(trial.content[0]).name} has no ${what}.`);
}
