// Remembers how games ended, so that comparing with an earlier version, or undoing an edit, plays nothing twice.
import { fingerprintOf } from './changes';
import { type Shift, Stopped } from './crew';
import type { Batch, Trial } from './playing';
import type { Results } from './results';

const KEPT_VERSIONS = 24;
/** Of each version. Later games are played whenever they are asked for, so memory does not grow with their number. */
const KEPT_GAMES = 20_000;
const UNPLAYED = -1;
/** The first games of a worker are slow, so fewer than these say little of the rest. */
const FEWEST_TIMED = 20;

interface Page {
  results: Results;
  underWay: Set<{ first: number; end: number; work: Promise<unknown> }>;
  timed: { games: number; milliseconds: number };
}

export class Ledger {
  /** By fingerprint, with the last used at the end. */
  private readonly pages = new Map<string, Page>();

  /** The results of a trial's games, from the first up to one that has not been played. */
  known(trial: Trial): Results {
    const { results } = this.pageOf(trial);
    const end = results.indexOf(UNPLAYED);
    return end < 0 ? results : results.subarray(0, end);
  }

  /** What one game of a trial has taken one worker, if enough have been played. */
  millisecondsOf(trial: Trial): number | undefined {
    const { games, milliseconds } = this.pageOf(trial).timed;
    return games < FEWEST_TIMED ? undefined : milliseconds / games;
  }

  /** Waits for games that somebody else has asked for, and has the crew play the rest. */
  async results({ trial, first, end }: Batch, { crew, signal }: Shift): Promise<Results> {
    // After a stop the crew may be disbanded, and another job would hire it again.
    const heedStop = (): void => {
      if (signal?.aborted) throw new Stopped();
    };
    heedStop();
    if (end > KEPT_GAMES) return crew.work('results', { trial, first, end });
    const { results, underWay, timed } = this.pageOf(trial);
    const wanted = results.subarray(first, end);
    while (wanted.includes(UNPLAYED)) {
      heedStop();
      const gap = { first: first + wanted.indexOf(UNPLAYED), end: first + wanted.lastIndexOf(UNPLAYED) + 1 };
      const other = [...underWay].find((each) => each.first < gap.end && gap.first < each.end);
      if (other) await other.work.catch(() => {});
      else {
        const started = Date.now();
        const work = crew
          .work('results', { trial, ...gap })
          .then((played) => {
            results.set(played, gap.first);
            timed.games += played.length;
            timed.milliseconds += Date.now() - started;
          })
          .finally(() => underWay.delete(order));
        const order = { ...gap, work };
        underWay.add(order);
        await work;
      }
    }
    return wanted;
  }

  private pageOf(trial: Trial): Page {
    const key = fingerprintOf(trial);
    const page = this.pages.get(key) ?? {
      results: new Int32Array(KEPT_GAMES).fill(UNPLAYED),
      underWay: new Set(),
      timed: { games: 0, milliseconds: 0 },
    };
    this.pages.delete(key);
    this.pages.set(key, page);
    if (this.pages.size > KEPT_VERSIONS) this.pages.delete(this.pages.keys().next().value!);
    return page;
  }
}
