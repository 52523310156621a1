import { pointer } from '../../engine/core/problems';
import { capitalised } from '../../engine/core/words';
import type { Thing } from '../../engine/editing/authoring';
import { firstFree, isNumbered, slugOf } from '../../engine/editing/ids';
import {
  addThing,
  changeEpisodeId,
  changeId,
  deleteThing,
  freeId,
  hasDerivedId,
  listNamed,
  nameOf,
  thingsIn,
  usesOf,
} from '../../engine/editing/things';
import { notify } from '../shell/messages/notices.svelte';
import { ask } from '../shell/messages/questions.svelte';
import type { Editor } from './editor.svelte';

const episodeIdFor = (title: string): string => slugOf(title) || 'episode';

/** What an author does with the maps, cards and scenarios of an episode, each as one step of undo. */
export class Things {
  constructor(private readonly editor: Editor) {}

  in(list: string): Thing[] {
    return thingsIn(this.editor.episode, list);
  }

  nounOf(list: string): string {
    return listNamed(this.editor.authoring, list).noun;
  }

  pluralOf(list: string): string {
    return listNamed(this.editor.authoring, list).plural ?? list;
  }

  /** Adds one and shows it. `fields` go over those of a new one. */
  add(list: string, fields: object = {}, at = this.in(list).length): number {
    const { editor } = this;
    const place = pointer('', list, at);
    editor.edit(
      `new ${this.nounOf(list)}`,
      (episode) => addThing(editor.authoring, episode, list, fields, at),
      { place },
    );
    editor.place.show(place);
    return at;
  }

  duplicate(list: string, index: number): void {
    this.add(list, structuredClone(this.in(list)[index]), index + 1);
  }

  move(list: string, from: number, to: number): void {
    if (to < 0 || to >= this.in(list).length || to === from) return;
    const moved = this.in(list).toSpliced(from, 1).toSpliced(to, 0, this.in(list)[from]);
    this.editor.set(`order of the ${this.pluralOf(list)}`, pointer('', list), moved);
    this.editor.place.choose(list, to);
  }

  /** Until a thing is first saved, nothing outside can know its id. */
  idFollowsName(list: string, thing: Thing): boolean {
    const { authoring, file } = this.editor;
    const isSaved = file.saved && thingsIn(file.saved, list).some(({ id }) => id === thing.id);
    return !isSaved && hasDerivedId(authoring, list, thing);
  }

  rename(list: string, index: number, name: string): void {
    const { editor } = this;
    const { authoring } = editor;
    const thing = this.in(list)[index];
    const follows = this.idFollowsName(list, thing);
    const id = follows ? freeId(authoring, editor.episode, list, name, thing.id) : thing.id;
    const place = pointer('', list, index, 'name');
    const change = (episode: typeof editor.episode): void => {
      changeId(authoring, episode, list, index, id);
      authoring.guide.put(episode, place, name || (editor.slotAt(place)?.isRequired ? '' : undefined));
    };
    editor.edit('name', change, { gesture: place, place });
  }

  retitle(title: string): void {
    const { authoring, episode, file } = this.editor;
    const follows = !file.saved && isNumbered(episode.id, episodeIdFor(episode.title));
    const id = follows
      ? firstFree(episodeIdFor(title), (each) => file.library.some((other) => other.id === each))
      : episode.id;
    const change = (draft: typeof episode): void => {
      if (id !== draft.id) changeEpisodeId(authoring, draft, id);
      draft.title = title;
    };
    this.editor.edit('title', change, { gesture: '/title', place: '/title' });
  }

  /** Asks first if anything uses it. */
  async delete(list: string, index: number): Promise<void> {
    const { editor } = this;
    const thing = this.in(list)[index];
    const uses = usesOf(editor.authoring, editor.episode, list, index);
    const title = `Delete “${nameOf(thing)}”?`;
    const entries = uses.map(
      ({ where, goesWithIt }) =>
        `${capitalised(where)}: ${goesWithIt ? 'it is taken out' : 'check this afterwards'}.`,
    );
    const answers = [{ value: 'delete', label: 'Delete', tone: 'danger' } as const];
    if (
      uses.length > 0 &&
      !(await ask({ title, paragraphs: [`This ${this.nounOf(list)} is in use.`], list: entries, answers }))
    )
      return;
    // The file may have been reloaded while the question was open.
    if (this.in(list)[index] !== thing) return;
    const place = pointer('', list, index);
    editor.edit(
      `deleting “${nameOf(thing)}”`,
      (episode) => deleteThing(editor.authoring, episode, list, index),
      { place },
    );
    notify(`“${nameOf(thing)}” is deleted. Undo brings it back.`);
  }
}
