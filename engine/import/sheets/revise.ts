// Writes cells into cards: all of them, or none if any is bad. Importing, pasting and typing all end here.
import { produce } from 'immer';
import { LIMITS } from '../../core/limits';
import { type Checked, error, errorsIn, pointer, type Problem } from '../../core/problems';
import type { Episode } from '../../core/ruleset';
import { listOf } from '../../core/words';
import type { Authoring, Thing } from '../../editing/authoring';
import { valueAt } from '../../editing/pointers';
import { changeId, listNamed, thingsIn } from '../../editing/things';
import { CardIds } from './card-ids';
import { isNeeded, readCell, textOf } from './cells';
import { cardSlot, type Column, columnsOf } from './columns';
import { withPlainLineBreaks } from './csv';
import { BadCell } from './sheet';

export interface Cell {
  column: Column;
  text: string;
  /** Where the author sees it, such as "Row 3, column C (health)". */
  place: string;
}

/** The cells of one row. */
export interface Entry {
  /** The card that they change. Without one, they make a new card. */
  index?: number;
  place: string;
  cells: Cell[];
  /** Why the row cannot be matched with a card, if so. */
  fault?: Problem;
}

export interface CardChange {
  index: number;
  /** A new card has none. */
  before?: Thing;
  after: Thing;
  /** Those that differ. */
  columns: Column[];
}

export interface Revision {
  /** The very episode that was given, if nothing changes. */
  episode: Episode;
  changes: CardChange[];
  /** How many rows match their card as it is. */
  unchanged: number;
}

export interface RevisionOptions {
  /** What a new card has where no cell says otherwise. Without it, the cells must give all that a card needs. */
  template?: object;
  /** Whether a card's id changes with its name. */
  idFollowsName?(card: Thing): boolean;
}

export const badCell = (place: string, message: string): Problem =>
  error('bad-cell', '', `${place}: ${message}`);

export function tooManyCards(authoring: Authoring, episode: Episode, added: number): Problem | null {
  const total = authoring.sheets.reduce((sum, { list }) => sum + thingsIn(episode, list).length, added);
  if (added === 0 || total <= LIMITS.cards) return null;
  const [would, limit] = [total, LIMITS.cards].map((number) => number.toLocaleString('en'));
  return error('limit', '', `The episode would have ${would} cards. The limit is ${limit}.`);
}

/** The schema's verdict on a list of effects or powers, which is too deep for `readCell`. */
function checkStructure({ ruleset }: Authoring, document: object, path: string): void {
  const faults = errorsIn(ruleset.checkSchema(document).problems);
  const inside = faults.filter((fault) => `${fault.path}/`.startsWith(`${path}/`));
  if (inside.length > 0) throw new BadCell(inside.map(({ message }) => message).join(' '));
}

class Reviser {
  readonly problems: Problem[] = [];
  readonly ids: CardIds;
  private readonly needed: Column[];
  private readonly blank: Episode;

  constructor(
    private readonly authoring: Authoring,
    private readonly episode: Episode,
    private readonly list: string,
    private readonly options: RevisionOptions,
  ) {
    this.ids = new CardIds(authoring, episode, list);
    this.needed = columnsOf(authoring.guide, list).filter((each) => each.key !== 'id' && isNeeded(each));
    this.blank = authoring.blank();
  }

  /** A new card may come out without an id, since those that rows ask for go first. */
  read(entry: Entry): Omit<CardChange, 'index'> {
    const { authoring, list, options } = this;
    const before = entry.index === undefined ? undefined : thingsIn(this.episode, list)[entry.index];
    const after = structuredClone(
      before ?? { ...(authoring.guide.blank(cardSlot(authoring.guide, list)) as Thing), ...options.template },
    );
    if (!before && !options.template) this.requireColumns(entry);
    const changed = entry.cells.filter((cell) => {
      try {
        return this.write(cell, after, before, entry);
      } catch (thrown) {
        if (!(thrown instanceof BadCell)) throw thrown;
        this.problems.push(badCell(cell.place, thrown.message));
        return false;
      }
    });
    return { before, after, columns: changed.map(({ column }) => column) };
  }

  private requireColumns({ cells, place }: Entry): void {
    const missing = this.needed.filter(({ key }) => !cells.some(({ column }) => column.key === key));
    if (missing.length === 0) return;
    const { noun } = listNamed(this.authoring, this.list);
    const needs = `${missing.length > 1 ? 'columns' : 'column'} ${listOf(missing.map(({ key }) => key))}`;
    this.problems.push(badCell(place, `No ${noun} has this id or name, and a new one needs the ${needs}.`));
  }

  /** Says whether the cell changes the card. */
  private write({ column, text }: Cell, card: Thing, before: Thing | undefined, entry: Entry): boolean {
    const { guide } = this.authoring;
    const old = before ? withPlainLineBreaks(textOf(guide, column, before)) : undefined;
    // What stands as it was exported is left alone, even where a draft has a problem.
    if (text === old) return false;
    if (!before && text === '' && (column.key === 'id' || (this.options.template && isNeeded(column))))
      return false;

    const [document, path] = [
      { ...this.blank, [this.list]: [card] },
      pointer('', this.list, 0) + column.path,
    ];
    // macOS may give an accent as a character of its own.
    const value = readCell(guide, column, text.normalize());
    if (value !== undefined || valueAt(card, column.path) !== undefined) guide.put(document, path, value);
    if (typeof value === 'object' && text !== '') checkStructure(this.authoring, document, path);
    if (textOf(guide, column, card) === (old ?? '')) return false;
    if (column.key === 'id') this.ids.claim(card.id, entry.place);
    return true;
  }
}

function withChanges(
  authoring: Authoring,
  episode: Episode,
  list: string,
  changes: CardChange[],
  ids: CardIds,
): Episode {
  const cards = [...thingsIn(episode, list)];
  const followed = changes.filter(
    ({ before, after }) => before && before.id !== after.id && ids.mentioned.has(before.id),
  );
  for (const { index, after } of changes) cards[index] = after;
  for (const { index, before, after } of followed) cards[index] = { ...after, id: before!.id };
  return produce({ ...episode, [list]: cards }, (draft) => {
    for (const { index, after } of followed) changeId(authoring, draft, list, index, after.id);
  });
}

export function revise(
  authoring: Authoring,
  episode: Episode,
  list: string,
  entries: readonly Entry[],
  options: RevisionOptions = {},
): Checked<Revision> {
  const added = entries.filter(({ index, fault }) => index === undefined && !fault).length;
  const overLimit = tooManyCards(authoring, episode, added);
  if (overLimit) return { problems: [overLimit] };

  const reviser = new Reviser(authoring, episode, list, options);
  const { problems, ids } = reviser;
  const changes: CardChange[] = [];
  let next = thingsIn(episode, list).length;
  for (const entry of entries) {
    if (entry.fault) problems.push(entry.fault);
    else changes.push({ ...reviser.read(entry), index: entry.index ?? next++ });
  }
  if (problems.length > 0) return { problems };

  const real = changes.filter(({ before, columns }) => !before || columns.length > 0);
  for (const { before, after, columns } of real) {
    const has = (key: string): boolean => columns.some((column) => column.key === key);
    if (!has('id') && (!before || (has('name') && options.idFollowsName?.(before))))
      after.id = ids.claimFor(after.name ?? '', before?.id);
  }
  const revised = real.length > 0 ? withChanges(authoring, episode, list, real, ids) : episode;
  return { value: { episode: revised, changes: real, unchanged: changes.length - real.length }, problems };
}
