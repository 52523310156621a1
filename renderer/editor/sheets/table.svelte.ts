import { untrack } from 'svelte';
import { clampIndex } from '../../../engine/core/numbers';
import { type Checked, errorsIn, pointer, type Problem } from '../../../engine/core/problems';
import { capitalised, count } from '../../../engine/core/words';
import type { Thing } from '../../../engine/editing/authoring';
import { textOf } from '../../../engine/import/sheets/cells';
import type { Column } from '../../../engine/import/sheets/columns';
import { summaryOf } from '../../../engine/import/sheets/report';
import type { Revision } from '../../../engine/import/sheets/revise';
import { CardSheet, type Range, type Sorting } from '../../../engine/import/sheets/table';
import { notify } from '../../shell/messages/notices.svelte';
import { ask } from '../../shell/messages/questions.svelte';
import type { Editor } from '../editor.svelte';

/** The table of one kind of card: its order, its cursor, and its edits. The cursor's row is the editor's chosen card. */
export class Table {
  readonly sheet: CardSheet;
  readonly columns: Column[];
  search = $state('');
  sorting: Sorting | null = $state.raw(null);
  column = $state(0);
  /** The far corner of the selection, while that is more than one cell. */
  corner: { row: number; column: number } | null = $state.raw(null);
  /** What is being typed into the cursor's cell. */
  draft: string | null = $state(null);
  /** The draft is a new card's name, which typing replaces. */
  isDraftProvisional = false;
  /** Why the last edit was refused, or what it left out. */
  remarks: Problem[] = $state.raw([]);

  private readonly length = $derived.by(() => this.cards.length);
  /** The cards on show, by index. As in a spreadsheet, an edit does not move its row from under the cursor. */
  readonly order: number[] = $derived.by(() => {
    const [search, sorting] = [this.search, this.sorting, this.length] as const;
    return untrack(() => this.sheet.order(this.editor.episode, search, sorting));
  });
  readonly row = $derived.by(() => Math.max(0, this.order.indexOf(this.editor.place.indexIn(this.list))));
  readonly range: Range = $derived.by(() => {
    const { row, column } = this.corner ?? this;
    const rows = [this.row, clampIndex(row, this.order.length)];
    const [left, right] = [Math.min(this.column, column), Math.max(this.column, column)];
    return { top: Math.min(...rows), bottom: Math.max(...rows), left, right };
  });

  constructor(
    private readonly editor: Editor,
    readonly list: string,
  ) {
    this.sheet = new CardSheet(editor.authoring, list, (card) => editor.things.idFollowsName(list, card));
    this.columns = this.sheet.columns;
    this.column = this.nameColumn;
  }

  get cards(): Thing[] {
    return this.editor.things.in(this.list);
  }

  get noun(): string {
    return this.editor.things.nounOf(this.list);
  }

  get nameColumn(): number {
    return Math.max(
      0,
      this.columns.findIndex(({ key }) => key === 'name'),
    );
  }

  /** The cursor's cell as one would type it. */
  get text(): string {
    return textOf(this.editor.authoring.guide, this.columns[this.column], this.cards[this.order[this.row]]);
  }

  moveTo(row: number, column: number): void {
    this.corner = null;
    this.column = clampIndex(column, this.columns.length);
    if (this.order.length > 0)
      this.editor.place.choose(this.list, this.order[clampIndex(row, this.order.length)]);
  }

  extendTo(row: number, column: number): void {
    this.corner = {
      row: clampIndex(row, this.order.length),
      column: clampIndex(column, this.columns.length),
    };
  }

  find(search: string): void {
    this.search = search;
    this.moveTo(this.row, this.column);
  }

  /** Rising, then falling, then in the episode's own order again. */
  sortBy(key: string): void {
    const current = this.sorting?.key === key ? this.sorting : null;
    this.sorting = current?.isDescending ? null : { key, isDescending: current !== null };
    this.corner = null;
  }

  startTyping(text: string, isProvisional = false): void {
    this.corner = null;
    this.isDraftProvisional = isProvisional;
    this.draft = text;
  }

  /** Says whether the typing is over. A bad value stays in its cell, to be corrected. */
  commit(): boolean {
    if (this.draft === null) return true;
    const { row: top, column: left } = this;
    const cell = { top, bottom: top, left, right: left };
    const label = this.columns[left].label.toLowerCase();
    const isTaken =
      this.draft === this.text ||
      this.apply(label, this.sheet.fill(this.editor.episode, this.order, cell, this.draft.trim()));
    if (isTaken) this.cancel();
    return isTaken;
  }

  cancel(): void {
    this.draft = null;
    this.remarks = [];
  }

  copy(): string {
    return this.sheet.copy(this.editor.episode, this.order, this.range);
  }

  clear(): void {
    this.apply('clearing cells', this.sheet.fill(this.editor.episode, this.order, this.range, ''));
  }

  paste(clipboard: string): void {
    const pasted = this.sheet.paste(this.editor.episode, this.order, this.range, clipboard);
    if (!this.apply('paste', pasted)) return;
    const { changes, unchanged } = pasted.value!;
    // The search would hide the new cards.
    if (changes.some(({ before }) => !before)) this.find('');
    if (changes.length + unchanged > 1)
      notify(`${capitalised(summaryOf(pasted.value!, this.noun, this.list))}.`, 'info', 'paste');
  }

  add(): void {
    this.search = '';
    this.editor.things.add(this.list);
    this.moveTo(this.row, this.nameColumn);
    this.startTyping(this.text, true);
  }

  async deleteRows(): Promise<void> {
    const { editor, list } = this;
    const { episode } = editor;
    const { top, bottom } = this.range;
    const indices = this.order.slice(top, bottom + 1);
    if (indices.length === 1) await editor.things.delete(list, indices[0]);
    else if ((await this.confirmDeleting(indices)) && episode === editor.episode)
      editor.replace(
        `deleting ${count(indices.length, this.noun, list)}`,
        this.sheet.without(episode, indices),
      );
    if (episode !== editor.episode) this.moveTo(top, this.column);
  }

  private async confirmDeleting(indices: number[]): Promise<boolean> {
    const { authoring, episode } = this.editor;
    const ids = new Set(indices.map((index) => this.cards[index].id));
    const uses = authoring
      .mentions(episode)
      .filter(
        ({ list, reference }) => list === this.list && ids.has(reference.replace(`${episode.id}/`, '')),
      );
    const answer = await ask({
      title: `Delete ${count(indices.length, this.noun, this.list)}?`,
      paragraphs: [`Undo brings them back.${uses.length > 0 ? ' Some are in use:' : ''}`],
      list: [...new Set(uses.map(({ where }) => `${capitalised(where)}.`))],
      answers: [{ value: 'delete', label: 'Delete', tone: 'danger' }],
    });
    return answer !== null;
  }

  private apply(label: string, { value, problems }: Checked<Revision>): boolean {
    this.remarks = value ? problems : errorsIn(problems);
    const [first] = value?.changes ?? [];
    if (first) this.editor.replace(label, value!.episode, { place: pointer('', this.list, first.index) });
    return value !== undefined;
  }
}
