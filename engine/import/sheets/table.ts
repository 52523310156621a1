// One kind of card as the editor's table shows it: its order, and what copying, pasting and deleting do.
import { produce } from 'immer';
import { type Checked, error } from '../../core/problems';
import type { Episode } from '../../core/ruleset';
import { count, folded } from '../../core/words';
import type { Authoring, Thing } from '../../editing/authoring';
import { valueAt } from '../../editing/pointers';
import { deleteThing, listNamed, nameOf, thingsIn } from '../../editing/things';
import { CardIds } from './card-ids';
import { cellOf, wordsOf } from './cells';
import { type Column, shownColumns } from './columns';
import { numbered, readBlock, writeBlock } from './csv';
import { unguarded } from './guard';
import { findHeader } from './header';
import { importSheet } from './import-sheet';
import { type Entry, revise, type Revision, type RevisionOptions } from './revise';
import { isBlank } from './sheet';

export interface Sorting {
  key: string;
  isDescending: boolean;
}

/** A block of cells, by their positions on show. Both ends count. */
export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

export class CardSheet {
  readonly columns: Column[];
  /** Cards never change, so each is put into words once. */
  private readonly words = new WeakMap<Thing, string[]>();
  private readonly searchTexts = new WeakMap<Thing, string>();

  constructor(
    private readonly authoring: Authoring,
    readonly list: string,
    private readonly idFollowsName?: RevisionOptions['idFollowsName'],
  ) {
    this.columns = shownColumns(authoring, list);
  }

  wordsOf(card: Thing): string[] {
    if (!this.words.has(card))
      this.words.set(
        card,
        this.columns.map((column) => wordsOf(this.authoring, this.list, column, card)),
      );
    return this.words.get(card)!;
  }

  /** The indices of the cards that have every word of the search. Empty cells sort last, either way. */
  order(episode: Episode, search: string, sorting: Sorting | null): number[] {
    const cards = thingsIn(episode, this.list);
    const wanted = folded(search).split(/\s+/).filter(Boolean);
    const found = [...cards.keys()].filter((index) =>
      wanted.every((word) => this.searchTextOf(cards[index]).includes(word)),
    );
    if (!sorting) return found;
    const column = this.columns.find(({ key }) => key === sorting.key)!;
    const keys = cards.map((card) => this.sortKey(column, card));
    return found.sort((a, b) => {
      const [first, second] = [keys[a], keys[b]];
      if (first === '' || second === '') return Number(first === '') - Number(second === '');
      const rise =
        typeof first === 'number' ? first - Number(second) : collator.compare(first, String(second));
      return sorting.isDescending ? -rise : rise;
    });
  }

  copy(episode: Episode, order: readonly number[], { top, bottom, left, right }: Range): string {
    const [cards, columns] = [thingsIn(episode, this.list), this.columns.slice(left, right + 1)];
    const rows = order.slice(top, bottom + 1);
    return writeBlock(
      rows.map((index) => columns.map((each) => cellOf(this.authoring.guide, each, cards[index]))),
    );
  }

  /** Puts one text in every cell of a range. */
  fill(episode: Episode, order: readonly number[], range: Range, text: string): Checked<Revision> {
    const row = Array<string>(range.right - range.left + 1).fill(text);
    return this.write(episode, order, range, Array<string[]>(range.bottom - range.top + 1).fill(row));
  }

  /** A block with a row of headings is read like a file. Any other lands at the range's corner. */
  paste(episode: Episode, order: readonly number[], range: Range, clipboard: string): Checked<Revision> {
    const block = readBlock(clipboard);
    const rows = numbered(block);
    const header = block.length > 1 ? findHeader(rows, this.columns) : undefined;
    if (header && (header.fit > 1 || header.row === rows[0]))
      return importSheet(this.authoring, episode, this.list, { name: '', rows }, this.options(episode));

    const texts = block.map((cells) => cells.map(unguarded));
    if (texts.length === 1 && texts[0].length === 1) return this.fill(episode, order, range, texts[0][0]);
    const room = this.columns.length - range.left;
    if (texts.every((cells) => cells.slice(room).every(isBlank)))
      return this.write(episode, order, range, texts);
    const message = `The block is too wide: from ${this.columns[range.left].label} on there is room for ${count(room, 'column')}.`;
    return { problems: [error('bad-cell', '', message)] };
  }

  /** References to the cards go as they do when one is deleted by itself. */
  without(episode: Episode, indices: readonly number[]): Episode {
    const { authoring, list } = this;
    const { mentioned } = new CardIds(authoring, episode, list);
    const doomed = new Set(indices);
    const cards = thingsIn(episode, list);
    const kept = [...cards.keys()].filter((index) => !doomed.has(index) || mentioned.has(cards[index].id));
    return produce({ ...episode, [list]: kept.map((index) => cards[index]) }, (draft) => {
      for (let at = kept.length - 1; at >= 0; at--)
        if (doomed.has(kept[at])) deleteThing(authoring, draft, list, at);
    });
  }

  private searchTextOf(card: Thing): string {
    if (!this.searchTexts.has(card)) this.searchTexts.set(card, folded(this.wordsOf(card).join('\n')));
    return this.searchTexts.get(card)!;
  }

  private sortKey(column: Column, card: Thing): string | number {
    const value = valueAt(card, column.path) ?? column.slot.default;
    if (typeof value === 'number') return value;
    if (column.slot.enum && value !== undefined) return column.slot.enum.indexOf(value as string);
    return wordsOf(this.authoring, this.list, column, card);
  }

  private options(episode: Episode): RevisionOptions {
    const { noun, create } = listNamed(this.authoring, this.list);
    return { template: { name: `New ${noun}`, ...create(episode) }, idFollowsName: this.idFollowsName };
  }

  private write(
    episode: Episode,
    order: readonly number[],
    { top, left }: Range,
    block: string[][],
  ): Checked<Revision> {
    const cards = thingsIn(episode, this.list);
    const entries = block.flatMap((texts, offset): Entry | [] => {
      const index = order.at(top + offset);
      if (index === undefined && texts.every(isBlank)) return [];
      const place = `Row ${top + offset + 1}${index === undefined ? '' : ` (${nameOf(cards[index])})`}`;
      const cells = this.columns
        .slice(left, left + texts.length)
        .map((column, at) => ({ column, text: texts[at], place: `${place}, ${column.label}` }));
      return { index, place, cells };
    });
    return revise(this.authoring, episode, this.list, entries, this.options(episode));
  }
}
