// The ways in which an episode comes into the editor: new, opened, copied or recovered.
import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Episode } from '../../engine/core/ruleset';
import { firstFree, slugOf } from '../../engine/editing/ids';
import { changeEpisodeId } from '../../engine/editing/things';
import { authoringOf } from '../../engine/registry';
import type { DraftContent } from '../bridge';
import { asDraft, isOwnFile, readEpisodeFile } from '../files/episode-file';
import { problemsFrom } from '../files/failures';
import type { Places } from '../files/places';
import { type Provenance, readRecovery } from '../files/recovery';
import { provenanceOf } from '../files/workspace';
import type { Catalogue } from './catalogue';
import { askWhatToOpen, FILE_KINDS } from './dialogs';
import { Handles } from './handles';

export interface Opening extends DraftContent {
  provenance: Provenance;
  /** The folder of recovered work. */
  folder?: string;
}

export class DraftSources {
  readonly recoveryHandles = new Handles();

  constructor(
    private readonly window: BrowserWindow,
    private readonly places: Places,
    private readonly catalogue: Catalogue,
  ) {}

  /** Takes a `DraftSource`. Null if the user cancels. */
  async open({ kind, ruleset, handle }: Record<string, unknown>): Promise<Opening | null> {
    if (kind === 'blank' || kind === 'starter')
      return {
        episode: await this.withOwnId(authoringOf(ruleset)![kind]()),
        notes: [],
        provenance: { file: null, origins: [] },
      };
    if (kind === 'recover') return this.recover(this.recoveryHandles.pathOf(handle));

    const path =
      kind === 'choose'
        ? await askWhatToOpen(this.window, FILE_KINDS.episode)
        : this.catalogue.episodeHandles.pathOf(handle);
    if (path === null) return null;
    const read = await readEpisodeFile(path).catch((thrown) => {
      throw new Error(`“${basename(path)}” cannot be opened. ${problemsFrom(thrown).at(-1)!.message}`);
    });
    if (kind !== 'copy' && isOwnFile(this.places, path)) return { ...read, provenance: provenanceOf(read) };
    const episode = await this.withOwnId(read.episode, ' (copy)');
    return {
      episode,
      notes: read.notes.filter(({ code }) => code === 'mended'),
      provenance: { file: null, origins: [read.path] },
    };
  }

  private async recover(folder: string): Promise<Opening> {
    const recovery = await readRecovery(folder);
    if (!recovery) throw new Error('That unsaved work is no longer there.');
    const { file, fingerprint, needsBackup, origins } = recovery;
    return {
      episode: asDraft(recovery.episode).episode,
      notes: [],
      provenance: { file, fingerprint, needsBackup, origins },
      folder,
    };
  }

  /** Two episodes with one id cannot both be played. */
  private async withOwnId(episode: Episode, suffix = ''): Promise<Episode> {
    const others = await this.catalogue.episodesBeside(null);
    const isTaken = (id: string): boolean => others.some((other) => other.id === id);
    if (!isTaken(episode.id)) return episode;
    episode.title = firstFree(
      episode.title + suffix,
      (title) => others.some((other) => other.title === title),
      ' ',
    );
    changeEpisodeId(
      authoringOf(episode.ruleset)!,
      episode,
      firstFree(slugOf(episode.title) || 'episode', isTaken),
    );
    return episode;
  }
}
