import { freeze, produce } from 'immer';
import type { OpenDraft } from '../../electron/bridge';
import { errorsIn, ProblemError } from '../../engine/core/problems';
import { MAX_SEED } from '../../engine/core/random';
import type { Episode } from '../../engine/core/ruleset';
import { count } from '../../engine/core/words';
import type { Authoring } from '../../engine/editing/authoring';
import { History, type Step } from '../../engine/editing/history';
import { valueAt } from '../../engine/editing/pointers';
import type { Slot } from '../../engine/editing/schema-guide';
import { Bench } from '../lab/bench.svelte';
import type { PlayController } from '../play/controller.svelte';
import { beginPlaytest } from '../play/starting';
import { notify } from '../shell/messages/notices.svelte';
import type { EditorModule, Importer } from './editor-module';
import { DraftFile } from './files/draft-file.svelte';
import { Place } from './place.svelte';
import { Problems } from './problems.svelte';
import { Things } from './things';

interface EditOptions {
  /** Edits with the same gesture are one step of undo, until `finishGesture`. */
  gesture?: string;
  /** What undo should show. By default, what is on show now. */
  place?: string;
}

/** One episode being edited. Every change goes through `edit`, which is what makes it undoable. */
export class Editor<Content extends Episode = Episode> {
  readonly authoring: Authoring<Content>;
  readonly place: Place;
  readonly things: Things;
  readonly problems: Problems;
  readonly file: DraftFile;
  readonly bench: Bench;
  /** Frozen. An edit makes a new one, which shares all that did not change. */
  episode: Content;
  /** The game that is being tried, while the editor waits out of sight. */
  playtest: PlayController | null = $state.raw(null);
  importing: { importer: Importer; file: File } | null = $state.raw(null);

  private readonly history: History<Content>;
  private readonly memory = new Map<string, unknown>();
  private revision = $state(0);

  constructor(
    readonly module: EditorModule<Content>,
    draft: OpenDraft,
  ) {
    const episode = freeze(draft.episode as Content, true);
    // The parts know no game, so they see the editor as one of any episode.
    const editor = this as unknown as Editor;
    this.authoring = module.authoring;
    this.episode = $state.raw(episode);
    this.history = new History(episode, draft.isUnsaved ? undefined : episode);
    this.place = new Place(editor);
    this.things = new Things(editor);
    this.file = new DraftFile(editor, draft);
    this.problems = new Problems(editor);
    this.bench = new Bench(editor);
  }

  get isUnsaved(): boolean {
    return this.fromHistory(({ isUnsaved }) => isUnsaved);
  }

  get nextUndo(): Step<Content> | undefined {
    return this.fromHistory(({ nextUndo }) => nextUndo);
  }

  get nextRedo(): Step<Content> | undefined {
    return this.fromHistory(({ nextRedo }) => nextRedo);
  }

  get(path: string): unknown {
    return valueAt(this.episode, path);
  }

  /** What the schema says of a place: its range, its default and its meaning. */
  slotAt(path: string): Slot | undefined {
    return this.authoring.guide.at(this.episode, path);
  }

  /** `change` alters what it is given as if that were the episode. `label` follows "Undo" in the menu. */
  edit(label: string, change: (episode: Content) => unknown, options?: EditOptions): void {
    this.replace(
      label,
      produce(this.episode, (draft) => void change(draft as Content)),
      options,
    );
  }

  replace(label: string, episode: Content, { gesture, place = this.place.path }: EditOptions = {}): void {
    this.history.record(freeze(episode, true), label, place, gesture);
    this.catchUp();
  }

  /** Without a value, removes the field or the entry. */
  set(label: string, path: string, value: unknown, gesture?: string): void {
    this.edit(label, (episode) => this.authoring.guide.put(episode, path, value), { gesture, place: path });
  }

  finishGesture(): void {
    this.history.finishGesture();
  }

  cancelGesture(): void {
    this.history.cancelGesture();
    this.catchUp();
  }

  undo(): void {
    this.showStep(this.history.undo());
  }

  redo(): void {
    this.showStep(this.history.redo());
  }

  markSaved(episode: Content | undefined): void {
    this.history.markSaved(episode);
    this.catchUp();
  }

  /** State that outlives the section that uses it, such as a map's camera. It is not part of the episode. */
  remember<Value>(key: string, create: () => Value): Value {
    if (!this.memory.has(key)) this.memory.set(key, create());
    return this.memory.get(key) as Value;
  }

  /** Opens the dialog that imports a file, and says whether there is one for its kind. */
  async takeFile(file: File): Promise<boolean> {
    for (const importer of this.playtest ? [] : this.module.importers) {
      const hasExtension = importer.extensions.some((extension) =>
        file.name.toLowerCase().endsWith(extension),
      );
      if (!hasExtension || (await importer.recognises?.(file)) === false) continue;
      this.importing = { importer, file };
      return true;
    }
    return false;
  }

  async startPlaytest(): Promise<void> {
    const errors = errorsIn(await this.problems.check());
    if (errors.length > 0) {
      notify(`Mend ${count(errors.length, 'error')} first. ${errors[0].message}`);
      return this.problems.show(errors[0]);
    }
    try {
      const seed = Math.floor(Math.random() * MAX_SEED);
      const { setup, changes, episode = this.episode, opening } = this.module.playtest(this, seed);
      const library = [episode, ...this.file.library];
      this.playtest = beginPlaytest(this.module.game, setup, library, changes, opening);
    } catch (thrown) {
      if (!(thrown instanceof ProblemError)) throw thrown;
      notify(`The playtest cannot start. ${thrown.message}`, 'error');
    }
  }

  endPlaytest(): void {
    this.playtest?.close();
    this.playtest = null;
  }

  close(): Promise<void> {
    this.playtest?.close();
    this.bench.close();
    return this.file.close();
  }

  private showStep(step: Step<Content> | undefined): void {
    this.catchUp();
    if (step) this.place.show(step.place);
  }

  private catchUp(): void {
    this.episode = this.history.present;
    this.revision++;
  }

  private fromHistory<Value>(read: (history: History<Content>) => Value): Value {
    void this.revision;
    return read(this.history);
  }
}
