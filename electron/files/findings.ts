// Spares the library from reading and checking an episode twice. A check can take a tenth of a second.
import { createHash } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import type { Checked, Problem } from '../../engine/core/problems';
import type { Episode, EpisodeLookup } from '../../engine/core/ruleset';
import {
  type ArtFault,
  artFaultIn,
  checkDraft,
  type Draft,
  readDraft,
  type Reading,
  readingOf,
} from './episodes';

/** What a check found, with all that it asked about and the answers. It holds while those stay the same. */
interface Verdict {
  isPlayable: boolean;
  problems: Problem[];
  lenders: [id: string, fingerprint: string | null][];
  pictures: [path: string, fault: string | null][];
}

/** Plain JSON, to be kept between runs of one build of the app. */
export type Verdicts = [fingerprint: string, Verdict][];

/** An episode is known by the fingerprint of its bytes, so no edit is missed, whatever the file's date says. */
export class Findings {
  private readonly readings = new Map<string, Reading>();
  private readonly fingerprints = new WeakMap<Episode, string>();
  private readonly verdicts: Map<string, Verdict>;

  constructor(verdicts: Verdicts = []) {
    this.verdicts = new Map(verdicts);
  }

  /** An unchanged episode is the same object as before, so it must not be altered. */
  read(path: string): Promise<Draft> {
    return readDraft(path, (bytes) => {
      const fingerprint = createHash('sha1').update(bytes).digest('base64');
      const reading = this.readings.get(fingerprint) ?? readingOf(bytes);
      this.readings.set(fingerprint, reading);
      if (reading.episode) this.fingerprints.set(reading.episode, fingerprint);
      return reading;
    });
  }

  /** For a draft that `read` gave, among others that it gave. */
  async check(draft: Draft, lookUp: EpisodeLookup): Promise<Checked<Episode>> {
    const { content } = draft;
    if (!content) return { problems: draft.problems };
    const fingerprint = this.fingerprintOf(content.episode)!;
    const artFault = artFaultIn(content.container);
    let verdict = this.verdicts.get(fingerprint);
    if (!verdict || !(await this.holds(verdict, lookUp, artFault))) {
      // The window takes no click while this process is busy.
      await breathe();
      verdict = await this.judge(draft, lookUp, artFault);
      this.verdicts.set(fingerprint, verdict);
    }
    return { value: verdict.isPlayable ? content.episode : undefined, problems: verdict.problems };
  }

  /** Forgets every other episode, and gives what is known of these. */
  keepOnly(drafts: readonly Draft[]): Verdicts {
    const kept = new Set(drafts.map(({ content }) => this.fingerprintOf(content?.episode)));
    for (const known of [this.readings, this.verdicts])
      for (const fingerprint of known.keys()) if (!kept.has(fingerprint)) known.delete(fingerprint);
    return [...this.verdicts];
  }

  private fingerprintOf(episode: Episode | undefined): string | null {
    return (episode && this.fingerprints.get(episode)) ?? null;
  }

  private async holds(
    { lenders, pictures }: Verdict,
    lookUp: EpisodeLookup,
    artFault: ArtFault,
  ): Promise<boolean> {
    if (lenders.some(([id, fingerprint]) => this.fingerprintOf(lookUp(id)) !== fingerprint)) return false;
    for (const [path, fault] of pictures) if ((await artFault(path)) !== fault) return false;
    return true;
  }

  private async judge(draft: Draft, lookUp: EpisodeLookup, artFault: ArtFault): Promise<Verdict> {
    const lenders = new Map<string, string | null>();
    const pictures = new Map<string, string | null>();
    const { value, problems } = await checkDraft(
      draft,
      (id) => {
        lenders.set(id, this.fingerprintOf(lookUp(id)));
        return lookUp(id);
      },
      async (path) => {
        const fault = await artFault(path);
        pictures.set(path, fault);
        return fault;
      },
    );
    return { isPlayable: value !== undefined, problems, lenders: [...lenders], pictures: [...pictures] };
  }
}
