import type { Shift } from './crew';
import { gather } from './gathering';
import type { Trial } from './playing';
import type { Report } from './report';
import { reportOf } from './reporting';
import { addTallies, type Tally } from './tally';

/** Plays a trial's first `games` games, and reports on them. `gather` says what a stop does. */
export function study(
  trial: Trial,
  games: number,
  shift: Shift,
  onProgress?: (report: Report) => void,
): Promise<Report | null> {
  const play = (first: number, end: number): Promise<Tally> =>
    shift.crew.work('tally', { trial, first, end });
  return gather(
    { play, add: addTallies, write: (tally) => reportOf(trial, tally) },
    games,
    shift,
    onProgress,
  );
}
