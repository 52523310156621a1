import { untrack } from 'svelte';
import type { Handle, OpenDraft, Result } from '../../../electron/bridge';
import type { Problem } from '../../../engine/core/problems';
import type { Episode } from '../../../engine/core/ruleset';
import { notify, withdraw } from '../../shell/messages/notices.svelte';
import { ask } from '../../shell/messages/questions.svelte';
import { servePicturesOfDraft } from '../../ui/pictures.svelte';
import type { Editor } from '../editor.svelte';
import { finishTyping } from '../fields/typing';
import { sharePack } from './sharing';

/** A crash loses at most this much work. */
const KEEP_EVERY_MS = 1000;
const LOOK_EVERY_MS = 1000;

/** The draft's life on the disk: saving, recovery, pictures, sharing, and changes made by other programs. */
export class DraftFile {
  /** Null before the first save. */
  location: string | null;
  /** Every other episode that the app knows. */
  library: Episode[];
  notes: Problem[];
  /** As its file last had it. */
  saved: Episode | undefined;
  /** The file is no longer what the draft started from, and the author has yet to decide about that. */
  conflict: { text: string; canReload: boolean } | null = $state.raw(null);

  readonly handle: Handle;
  private keeping: ReturnType<typeof setTimeout> | undefined;
  private failsToKeep = false;
  private isClosed = false;

  constructor(
    private readonly editor: Editor,
    draft: OpenDraft,
  ) {
    this.handle = draft.handle;
    this.location = $state(draft.location);
    this.library = $state.raw(draft.library);
    this.notes = $state.raw(draft.notes);
    this.saved = $state.raw(draft.location === null ? undefined : draft.episode);
  }

  /** Call while a component starts. */
  watch(): void {
    $effect.pre(() => untrack(() => servePicturesOfDraft(this.handle, () => this.editor.episode.id)));
    $effect(() => {
      void [this.editor.episode, this.editor.isUnsaved];
      this.keeping ??= setTimeout(() => this.keep(), KEEP_EVERY_MS);
    });
    $effect(() => {
      const timer = setInterval(() => this.lookAtDisk(), LOOK_EVERY_MS);
      return () => clearInterval(timer);
    });
  }

  /** Says whether it was saved. */
  async save(elsewhere = false): Promise<boolean> {
    finishTyping();
    const { episode } = this.editor;
    this.editor.finishGesture();
    const saved = await window.portal.saveDraft(this.handle, episode, elsewhere);
    if (!saved.ok)
      notify(`${saved.message} Your work is still here: try again, or use “Save as”.`, 'error', 'save');
    if (!saved.ok || saved.value === null) return false;
    const isFirst = this.location === null;
    Object.assign(this, saved.value, { saved: episode, notes: [], conflict: null });
    this.editor.markSaved(episode);
    notify(
      elsewhere ? `Saved in ${this.location}.` : isFirst ? 'Saved in your library.' : 'Saved.',
      'info',
      'save',
    );
    await this.keep();
    return true;
  }

  async mayClose(): Promise<boolean> {
    finishTyping();
    if (!this.editor.isUnsaved) return true;
    const answer = await ask({
      title: 'Save your changes?',
      paragraphs: [`“${this.editor.episode.title}” has changes that are not saved.`],
      answers: [
        { value: 'discard', label: 'Don’t save', tone: 'danger' },
        { value: 'save', label: 'Save', tone: 'primary' },
      ],
    });
    return answer === 'discard' || (answer === 'save' && (await this.save()));
  }

  close(): Promise<void> {
    this.isClosed = true;
    withdraw('recovery');
    return window.portal.closeDraft(this.handle);
  }

  /** Takes the file's version as a step of its own, so that undo brings back the draft's. */
  async reload(): Promise<void> {
    const read = await window.portal.reloadDraft(this.handle);
    if (!read.ok)
      return this.warn(
        `Another program has changed the file, and it cannot be read now. ${read.message}`,
        false,
      );
    const { episode, notes } = read.value;
    if (episode.ruleset !== this.editor.episode.ruleset)
      return this.warn('The file now holds an episode of another game.', false);
    Object.assign(this, { saved: episode, notes, conflict: null });
    this.editor.replace('reloading the file', episode);
    this.editor.markSaved(notes.some(({ code }) => code === 'mended') ? undefined : episode);
    notify('The file was changed by another program, and has been reloaded.');
  }

  /** Gives the path by which the episode can name the picture. */
  async addPicture(name: string, picture: Blob): Promise<Result<string>> {
    return window.portal.addPicture(this.handle, name, new Uint8Array(await picture.arrayBuffer()));
  }

  async pictureFaults(paths: string[]): Promise<(string | null)[]> {
    return this.isClosed ? [] : window.portal.pictureFaults(this.handle, paths);
  }

  async exportPack(): Promise<void> {
    finishTyping();
    const { authoring, episode, problems } = this.editor;
    const { handle, library } = this;
    await sharePack({ handle, episode, library, authoring, problems: await problems.check() });
  }

  private async keep(): Promise<void> {
    clearTimeout(this.keeping);
    this.keeping = undefined;
    if (this.isClosed) return;
    const kept = await window.portal.keepDraft(
      this.handle,
      this.editor.isUnsaved ? this.editor.episode : null,
    );
    if (this.isClosed) return;
    if (kept.ok || !this.editor.isUnsaved) {
      this.failsToKeep = false;
      return withdraw('recovery');
    }
    if (!this.failsToKeep)
      notify(`A crash now would lose your unsaved work. ${kept.message}`, 'error', 'recovery');
    this.failsToKeep = true;
    // The disk may come right while the author edits nothing.
    this.keeping ??= setTimeout(() => this.keep(), KEEP_EVERY_MS);
  }

  private async lookAtDisk(): Promise<void> {
    const state = this.isClosed ? 'same' : await window.portal.draftOnDisk(this.handle);
    if (state === 'gone') this.warn('The file has been moved or deleted. Save to write it again.', false);
    if (state !== 'changed') return;
    if (!this.editor.isUnsaved) return this.reload();
    this.warn(
      'Another program has changed the file. If you save yours over it, that version is kept as a backup.',
      true,
    );
  }

  private warn(text: string, canReload: boolean): void {
    this.conflict = { text, canReload };
    this.editor.markSaved(undefined);
  }
}
