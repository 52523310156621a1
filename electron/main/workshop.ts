// The editor's side of the bridge: which episode is open, where it is saved, and what was open before.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import type { Checked } from '../../engine/core/problems';
import type { Episode } from '../../engine/core/ruleset';
import { isRecord } from '../../engine/core/schema';
import { checkEpisodePlayability, checkEpisodeSchema } from '../../engine/episodes';
import type { DraftHome, ExportedFile, OpenDraft, WorkshopEntry } from '../bridge';
import { findPicture, type Picture } from '../files/art';
import { episodePathOf } from '../files/container';
import { asDraft, episodeFileFor, isBundled } from '../files/episode-file';
import { readDraft } from '../files/episodes';
import { markedName } from '../files/leftovers';
import { freePathIn, plainFileName } from '../files/names';
import { writePack } from '../files/pack-writer';
import type { Places } from '../files/places';
import { listRecoveries } from '../files/recovery';
import type { SettingsFile } from '../files/settings';
import { Workspace } from '../files/workspace';
import type { Writer } from '../files/writer';
import type { Catalogue } from './catalogue';
import { askForFolder, askForName, askWhereToSave, confirmReplacing, FILE_KINDS } from './dialogs';
import { DraftSources } from './draft-sources';
import { notify } from './page';

const MOST_RECENT = 8;

export class Workshop {
  private readonly drafts = new Map<unknown, Workspace>();
  private readonly sources: DraftSources;
  /** The page has other work that closing would lose. */
  isHeld = false;

  constructor(
    private readonly window: BrowserWindow,
    private readonly places: Places,
    private readonly catalogue: Catalogue,
    private readonly settings: SettingsFile,
    readonly writer: Writer,
  ) {
    this.sources = new DraftSources(window, places, catalogue);
    // A page that hangs could never agree to close. Its unsaved work stays, to be recovered.
    let isHung = false;
    window.on('unresponsive', () => (isHung = true)).on('responsive', () => (isHung = false));
    window.on('close', (event) => {
      if ((this.drafts.size === 0 && !this.isHeld) || isHung) return;
      event.preventDefault();
      notify(window, 'closeRequested');
    });
    // A page that has gone cannot answer for its drafts. Their unsaved work stays, to be recovered.
    window.webContents.on('render-process-gone', () => this.letGo());
    window.webContents.on('did-navigate', () => this.letGo());
  }

  /** The page has agreed, and so has no draft open, even if one failed on its way there. */
  closeWindow(): void {
    this.letGo();
    this.window.close();
  }

  draft(handle: unknown): Workspace {
    const workspace = this.drafts.get(handle);
    if (!workspace) throw new Error('That episode is not open in the editor.');
    return workspace;
  }

  async picture(handle: unknown, path: string): Promise<Picture> {
    return findPicture(this.draft(handle), path);
  }

  /** Unsaved work, checked as an episode in the library is. */
  async check(handle: unknown, data: unknown): Promise<Checked<Episode>> {
    const workspace = this.draft(handle);
    const { value: episode, problems } = checkEpisodeSchema(data);
    if (!episode) return { problems };
    const artFault = async (path: string): Promise<string | null> =>
      (await findPicture(workspace, path)).fault ?? null;
    return checkEpisodePlayability(episode, await this.catalogue.lookUp(), artFault);
  }

  async list(): Promise<{ recent: WorkshopEntry[]; recoveries: WorkshopEntry[] }> {
    const recent: WorkshopEntry[] = [];
    for (const file of (this.settings.current.recent ?? []).filter(existsSync)) {
      const path = episodePathOf(file);
      const title = (await readDraft(path)).draftTitle || basename(path);
      const changedAt = (await stat(file)).mtime.toISOString();
      recent.push({
        handle: this.catalogue.episodeHandles.handleFor(path),
        title,
        location: path,
        changedAt,
      });
    }
    const inUse = [...this.drafts.values()].map(({ folder }) => folder);
    const recoveries = (await listRecoveries(this.writer, this.places.recovery, inUse)).map(
      ({ folder, episode, file, keptAt }) => ({
        handle: this.sources.recoveryHandles.handleFor(folder),
        title: String(episode.title),
        location: file && episodePathOf(file),
        changedAt: keptAt,
      }),
    );
    return { recent, recoveries };
  }

  async discardRecovery(handle: unknown): Promise<void> {
    await this.writer.remove(this.sources.recoveryHandles.pathOf(handle));
  }

  async open(source: unknown): Promise<OpenDraft | null> {
    if (!isRecord(source)) throw new TypeError('openDraft takes a DraftSource.');
    const opening = await this.sources.open(source);
    if (!opening) return null;
    const { episode, notes, provenance, folder } = opening;
    const handle = randomUUID();
    const workspace = new Workspace(
      this.writer,
      folder ?? join(this.places.recovery, markedName()),
      provenance,
    );
    const home = await this.settle(workspace);
    this.drafts.set(handle, workspace);
    void workspace.keepSpares(episode);
    const isUnsaved = folder !== undefined || notes.some(({ code }) => code === 'mended');
    return { handle, episode, notes, isUnsaved, ...home };
  }

  async save(handle: unknown, data: unknown, elsewhere: boolean): Promise<DraftHome | null> {
    const workspace = this.draft(handle);
    const { library } = this.places;
    let chosen: string | undefined;
    if (elsewhere) {
      const beside = workspace.file ? dirname(episodePathOf(workspace.file)) : library;
      const name = await askForName(
        this.window,
        'Save the episode as a folder',
        freePathIn(beside, asDraft(data).episode.id),
      );
      if (name === null) return null;
      if (isBundled(this.places, name)) throw new Error('That folder belongs to the app. Choose another.');
      chosen = episodeFileFor(name, workspace.file);
    }
    await workspace.save(
      data,
      ({ id }) => chosen ?? workspace.file ?? join(freePathIn(library, id), 'episode.json'),
    );
    return this.settle(workspace);
  }

  async close(handle: unknown): Promise<void> {
    // At worst, work that was given up is offered once more.
    await this.drafts
      .get(handle)
      ?.close()
      .catch(() => {});
    this.drafts.delete(handle);
  }

  async exportPack(handle: unknown, data: unknown): Promise<string | null> {
    const [workspace, { episode }] = [this.draft(handle), asDraft(data)];
    const suggested = join(app.getPath('documents'), `${plainFileName(episode.title, 'Episode')}.ptpack`);
    const path = await askWhereToSave(this.window, FILE_KINDS.pack, suggested);
    if (path !== null) await writePack(this.writer, path, episode, workspace);
    return path;
  }

  async exportFiles(files: ExportedFile[]): Promise<string | null> {
    const folder = await askForFolder(this.window, 'Choose a folder for the files');
    if (folder === null) return null;
    const taken = files.map(({ name }) => name).filter((name) => existsSync(join(folder, name)));
    if (taken.length > 0 && !(await confirmReplacing(this.window, taken))) return null;
    for (const { name, bytes } of files) await this.writer.write(join(folder, name), bytes);
    return folder;
  }

  private letGo(): void {
    this.drafts.clear();
    this.isHeld = false;
  }

  /** Notes where a draft now lives. */
  private async settle({ file }: Workspace): Promise<DraftHome> {
    const location = file && episodePathOf(file);
    const earlier = this.settings.current.recent ?? [];
    // A list of recent files is not worth failing a save for.
    if (file && earlier[0] !== file)
      await this.settings
        .change({ recent: [...new Set([file, ...earlier])].slice(0, MOST_RECENT) })
        .catch(() => {});
    return { location, library: await this.catalogue.episodesBeside(location) };
  }
}
