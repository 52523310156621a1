// Remembers which games were won, so that comparing with an earlier version, or undoing an edit, plays nothing twice.
import { fingerprintOf } from './changes';
import { type Shift, Stopped } from './crew';
import type { Batch, Trial } from './playing';

const KEPT_VERSIONS = 24;
/** Of each version. Later games are played whenever they are asked for, so memory does not grow with their number. */
const KEPT_GAMES = 20_000;
const UNPLAYED = 2;

interface Page {
  wins: Uint8Array;
  underWay: Set<{ first: number; end: number; work: Promise<unknown> }>;
}

export class Ledger {
  /** By fingerprint, with the last used at the end. */
  private readonly pages = new Map<string, Page>();

  /** The wins of a trial's games, from the first up to one that has not been played. */
  known(trial: Trial): Uint8Array {
    const { wins } = this.pageOf(trial);
    const end = wins.indexOf(UNPLAYED);
    return end < 0 ? wins : wins.subarray(0, end);
  }

  /** Waits for games that somebody else has asked for, and has the crew play the rest. */
  async wins({ trial, first, end }: Batch, { crew, signal }: Shift): Promise<Uint8Array> {
    // After a stop the crew may be disbanded, and another job would hire it again.
    const heedStop = (): void => {
      if (signal?.aborted) throw new Stopped();
    };
    heedStop();
    if (end > KEPT_GAMES) return crew.work('wins', { trial, first, end });
    const { wins, underWay } = this.pageOf(trial);
    const wanted = wins.subarray(first, end);
    while (wanted.includes(UNPLAYED)) {
      heedStop();
      const gap = { first: first + wanted.indexOf(UNPLAYED), end: first + wanted.lastIndexOf(UNPLAYED) + 1 };
      const other = [...underWay].find((each) => each.first < gap.end && gap.first < each.end);
      if (other) await other.work.catch(() => {});
      else {
        const work = crew
          .work('wins', { trial, ...gap })
          .then((played) => wins.set(played, gap.first))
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
      wins: new Uint8Array(KEPT_GAMES).fill(UNPLAYED),
      underWay: new Set(),
    };
    this.pages.delete(key);
    this.pages.set(key, page);
    if (this.pages.size > KEPT_VERSIONS) this.pages.delete(this.pages.keys().next().value!);
    return page;
  }
}
