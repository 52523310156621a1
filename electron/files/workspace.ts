import { existsSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { judgePicture } from '../../engine/core/reading/pictures';
import type { Episode } from '../../engine/core/ruleset';
import { slugOf } from '../../engine/editing/ids';
import type { DraftContent } from '../bridge';
import { artIn, isPackName } from './container';
import type { StoredFile } from './disk';
import {
  asDraft,
  type EpisodeFile,
  fingerprintAt,
  fingerprintOf,
  pictureEntries,
  type Pictures,
  readEpisodeFile,
  saveEpisodeFile,
} from './episode-file';
import { codeOf } from './failures';
import { openPack } from './pack';
import { keepRecovery, type Provenance } from './recovery';
import { Turns } from './turns';
import { versionOf, type Writer } from './writer';

const SPARES = 'spares';
const MOST_SPARE_BYTES = 100 * 1024 * 1024;

export function provenanceOf({ path, fingerprint, notes }: EpisodeFile): Provenance {
  return { file: path, fingerprint, needsBackup: notes.length > 0, origins: [path] };
}

/** The files of the episode in the editor. The episode itself, with its history, is the page's. */
export class Workspace implements Pictures {
  /** Saving, keeping and looking take turns, so that the app never takes its own save for a stranger's. */
  private readonly turns = new Turns();
  private sparing: Promise<void> = Promise.resolve();
  private isClosed = false;
  private seen: { version?: string | null; fingerprint?: string | null };

  /** `folder` is its own, for recovery and for pictures that are not saved yet. */
  constructor(
    private readonly writer: Writer,
    readonly folder: string,
    private provenance: Provenance,
  ) {
    this.seen = { fingerprint: provenance.fingerprint };
  }

  get file(): string | null {
    return this.provenance.file;
  }

  async art(path: string): Promise<StoredFile> {
    const sources = [
      ...this.provenance.origins.map(
        (origin) => async () =>
          isPackName(origin) ? (await openPack(origin)).art(path) : artIn(dirname(origin), path),
      ),
      () => artIn(this.folder, path),
    ];
    if (this.file !== null && !existsSync(this.file))
      sources.push(() => artIn(join(this.folder, SPARES), path));
    let failure: unknown;
    for (const source of sources) {
      try {
        return await source();
      } catch (thrown) {
        if (!failure || codeOf(failure) === 'ENOENT') failure = thrown;
      }
    }
    throw failure;
  }

  /** The name comes from the content too, so a picture never replaces another, and undo always finds the old one. */
  async addPicture(name: string, bytes: Uint8Array): Promise<string> {
    const picture = await judgePicture({ size: bytes.length, read: async () => bytes });
    if (picture.fault !== undefined) throw new Error(`The picture “${name}” ${picture.fault}.`);
    const stem = slugOf(parse(name).name.replace(/-[0-9a-f]{8}$/, '')) || 'picture';
    const path = `art/${stem}-${fingerprintOf(bytes).slice(0, 8)}.${picture.mediaType.split('/')[1]}`;
    await this.writer.write(join(this.folder, path), bytes);
    return path;
  }

  /** Copies its pictures, so that it can be saved whole even if its folder is removed. Never fails. */
  keepSpares(episode: Episode): Promise<void> {
    const copy = async (): Promise<void> => {
      let bytes = 0;
      for (const { name, size, read } of await pictureEntries(episode, this)) {
        if (this.isClosed || (bytes += size) > MOST_SPARE_BYTES) return;
        await this.writer.write(join(this.folder, SPARES, name), await read());
      }
    };
    if (this.file !== null) this.sparing = this.sparing.then(copy).catch(() => {});
    return this.sparing;
  }

  /** `fileFor` is asked when this save's turn has come, so that two quick first saves make one file. */
  save(data: unknown, fileFor: (episode: Episode) => string): Promise<void> {
    return this.turns.take(async () => {
      const { episode } = asDraft(data);
      const path = fileFor(episode);
      const { file, fingerprint: old, needsBackup, origins } = this.provenance;
      const expendable = path === file && !needsBackup ? old : undefined;
      const { fingerprint } = await saveEpisodeFile(this.writer, path, episode, this, expendable);
      this.provenance = { file: path, fingerprint, origins: [...new Set([path, ...origins])] };
      this.seen = { fingerprint };
    });
  }

  keep(data: unknown): Promise<void> {
    return this.turns.take(() =>
      keepRecovery(this.writer, this.folder, this.provenance, data === null ? null : asDraft(data).episode),
    );
  }

  /** Tells of each change once. */
  lookAtDisk(): Promise<'same' | 'changed' | 'gone'> {
    return this.turns.take(async () => {
      const { file, seen } = this;
      const version = file && (await versionOf(file));
      if (file === null || version === seen.version) return 'same';
      const fingerprint = await fingerprintAt(file).catch(() => null);
      this.seen = { version, fingerprint };
      if (fingerprint === seen.fingerprint) return 'same';
      return fingerprint === null ? 'gone' : 'changed';
    });
  }

  reload(): Promise<DraftContent> {
    return this.turns.take(async () => {
      const read = await readEpisodeFile(this.file!);
      this.provenance = { ...provenanceOf(read), origins: this.provenance.origins };
      this.seen = { fingerprint: read.fingerprint };
      return { episode: read.episode, notes: read.notes };
    });
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.turns.take(() => this.sparing.then(() => this.writer.remove(this.folder)));
  }
}
