// Remembers which games were won, so that comparing with an earlier version, or undoing an edit, plays nothing twice.
import { fingerprintOf } from './changes';
import type { Crew } from './crew';
import type { Batch, Trial } from './playing';

const KEPT_VERSIONS = 24;
/** Of each version. Later games are played whenever they are asked for, so memory does not grow with their number. */
const KEPT_GAMES = 20_000;
const UNPLAYED = 2;

export class Ledger {
  /** By fingerprint, with the last used at the end. */
  private readonly pages = new Map<string, Uint8Array>();

  /** The wins of a trial's games, from the first up to one that has not been played. */
  known(trial: Trial): Uint8Array {
    const page = this.pageOf(trial);
    const end = page.indexOf(UNPLAYED);
    return end < 0 ? page : page.subarray(0, end);
  }

  async wins({ trial, first, end }: Batch, crew: Crew): Promise<Uint8Array> {
    const kept = this.pageOf(trial).subarray(first, end);
    if (end <= KEPT_GAMES && !kept.includes(UNPLAYED)) return kept;
    const wins = await crew.work('wins', { trial, first, end });
    kept.set(wins.subarray(0, kept.length));
    return wins;
  }

  private pageOf(trial: Trial): Uint8Array {
    const key = fingerprintOf(trial);
    const page = this.pages.get(key) ?? new Uint8Array(KEPT_GAMES).fill(UNPLAYED);
    this.pages.delete(key);
    this.pages.set(key, page);
    if (this.pages.size > KEPT_VERSIONS) this.pages.delete(this.pages.keys().next().value!);
    return page;
  }
}
