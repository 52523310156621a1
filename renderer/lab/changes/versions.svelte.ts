import { untrack } from 'svelte';
import { fingerprintOf } from '../../../engine/balance/changes';
import { haveSameSeats } from '../../../engine/balance/comparing';
import { Ledger } from '../../../engine/balance/ledger';
import type { Trial } from '../../../engine/balance/playing';
import { isPlayable } from '../../../engine/balance/tuning/edits';
import { ProblemError } from '../../../engine/core/problems';
import { type Episode, lookUpIn } from '../../../engine/core/ruleset';
import { useEditor } from '../../editor/context';
import type { Editor } from '../../editor/editor.svelte';

interface Version {
  episode: Episode;
  /** By scenario. */
  fingerprints: Map<string, string>;
  /** What the last step of undo that bore on play began from. */
  origin: Episode | undefined;
}

/** The earlier versions of the draft that it can be compared with, and the games that each has played. */
export class Versions {
  readonly ledger = new Ledger();
  readonly opened: Episode;
  /** Before the last edit that bore on play. All that is typed in one field is one edit, and so is an undo. */
  beforeEdit: Episode | undefined = $state.raw();

  /** The last that could be played. */
  private latest: Version | undefined;

  constructor(private readonly editor: Editor) {
    this.opened = editor.episode;
  }

  /** Call while a component starts. */
  watch(): void {
    const { bench, problems } = this.editor;
    // The author may edit before the first check, and that edit needs its "before" too.
    if (isPlayable(this.opened, lookUpIn(this.editor.file.library))) this.note(this.opened);
    $effect.pre(() => {
      const { checked } = problems;
      if (checked && bench.trial) untrack(() => this.note(checked));
    });
  }

  /** A playable version, as the lab is set. Null if it lacks the scenario, or has other seats in it. */
  trialOf(episode: Episode): Trial | null {
    try {
      const { bench } = this.editor;
      const trial = bench.trialOf(episode);
      return bench.trial && !haveSameSeats(trial, bench.trial) ? null : trial;
    } catch (thrown) {
      if (thrown instanceof ProblemError) return null;
      throw thrown;
    }
  }

  private note(episode: Episode): void {
    const { latest } = this;
    if (episode === latest?.episode) return;
    const { bench, nextUndo } = this.editor;
    const fingerprints = this.fingerprintsOf(episode);
    this.latest = { episode, fingerprints, origin: latest?.origin };
    if (!latest) return;

    if (!this.playsDifferently(latest.episode)) {
      const [elsewhere] = [...fingerprints].find(([id, each]) => each !== latest.fingerprints.get(id)) ?? [];
      if (elsewhere === undefined) return;
      // The author wants to know what the edit did, and so the lab turns to where it did something.
      bench.scenario = elsewhere;
    }
    this.latest.origin = nextUndo?.before;
    if (!latest.origin || latest.origin !== this.latest.origin) this.beforeEdit = latest.episode;
  }

  /** From the draft, as the lab is set. That may be with another party than the scenario's own. */
  private playsDifferently(episode: Episode): boolean {
    const [earlier, { trial }] = [this.trialOf(episode), this.editor.bench];
    return !earlier || fingerprintOf(earlier) !== fingerprintOf(trial!);
  }

  private fingerprintsOf(episode: Episode): Map<string, string> {
    const { ruleset } = this.editor.module.game;
    const content = [episode, ...this.editor.file.library];
    return new Map(
      ruleset.scenarios(episode).map(({ id }) => {
        const setup = { episode: episode.id, scenario: id, mode: ruleset.modes[0], seed: 0 };
        return [id, fingerprintOf({ content, setup, bots: {} })];
      }),
    );
  }
}

/** Call while a component inside the editor starts. */
export function useVersions(): Versions {
  const editor = useEditor();
  return editor.remember('versions', () => new Versions(editor));
}
