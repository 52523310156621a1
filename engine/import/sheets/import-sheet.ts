import { strToU8 } from 'fflate';
import { LIMITS } from '../../core/limits';
import { type Checked, checked, error, type Problem, warning } from '../../core/problems';
import type { Episode } from '../../core/ruleset';
import { shown } from '../../core/schema';
import { listOf } from '../../core/words';
import type { Authoring } from '../../editing/authoring';
import { formatEpisode } from '../../editing/format';
import { thingsIn } from '../../editing/things';
import { bare, type Column, columnsOf } from './columns';
import { unguarded } from './guard';
import { findHeader, type Header } from './header';
import { matchRows } from './match';
import { badCell, type Entry, revise, type Revision, type RevisionOptions } from './revise';
import { columnLetters, isBlank, MOST_COLUMNS, type Row, type Sheet, TOO_MANY_ROWS } from './sheet';

const placeOf = ({ number }: Row, index: number): string => `Row ${number}, column ${columnLetters(index)}`;

function headerProblems({ row, columns }: Header, body: Row[], known: Column[]): Problem[] {
  const filled = new Set(
    body.flatMap(({ cells }) => cells.flatMap((cell, index) => (isBlank(cell) ? [] : index))),
  );
  const problems: Problem[] = [];
  const unknown: string[] = [];
  for (let index = 0; index < MOST_COLUMNS; index++) {
    const [column, heading] = [columns[index], row.cells[index]?.trim()];
    const first = column ? columns.indexOf(column) : index;
    if (first < index)
      problems.push(
        badCell(placeOf(row, index), `Column ${columnLetters(first)} is “${column!.key}” already.`),
      );
    if (!column && (heading || filled.has(index)))
      unknown.push(`${columnLetters(index)} (${heading ? shown(heading) : 'no heading'})`);
  }
  if (unknown.length === 0) return problems;
  const which = unknown.length > 1 ? `Columns ${listOf(unknown)} are` : `Column ${unknown[0]} is`;
  const message = `${which} left out. The columns for these cards are ${listOf(known.map(({ key }) => key))}.`;
  return [...problems, warning('unknown-column', '', message)];
}

function entryOf(row: Row, { columns }: Header): Entry {
  const cells = columns.flatMap((column, index) => {
    if (!column || columns.indexOf(column) < index) return [];
    return {
      column,
      text: unguarded(row.cells[index] ?? ''),
      place: `${placeOf(row, index)} (${column.key})`,
    };
  });
  return { place: `Row ${row.number}`, cells };
}

/** In a text file, a separator inside a text pushes the later cells under the wrong headings, and past the last. */
function overflowOf(row: Row, { columns }: Header): Problem[] {
  const index = row.cells.findIndex((cell, at) => at >= columns.length && !isBlank(cell));
  if (index < 0) return [];
  const message = `${shown(row.cells[index])} lies past the last heading. A text with the separator in it needs quotation marks around it.`;
  return [badCell(placeOf(row, index), message)];
}

/** Works out what a sheet would add and update. There is no value if anything is wrong, and every bad cell is listed. */
export function importSheet(
  authoring: Authoring,
  episode: Episode,
  list: string,
  { name, rows }: Sheet,
  options?: RevisionOptions,
): Checked<Revision> {
  const known = columnsOf(authoring.guide, list);
  const header = findHeader(rows, known);
  if (!header) {
    const message = `No row of headings has “id” or “name”. The columns for ${list} are ${listOf(known.map(({ key }) => key))}.`;
    return { problems: [error('no-header', '', message)] };
  }
  const repeatsHeader = ({ cells }: Row): boolean =>
    header.fit > 1 && header.row.cells.every((heading, index) => bare(cells[index] ?? '') === bare(heading));
  const below = rows.filter((row) => row.number > header.row.number);
  if (below.length > 2 * LIMITS.cards) return { problems: [error('limit', '', TOO_MANY_ROWS)] };

  const body = below.filter((row) => !repeatsHeader(row));
  const entries = body
    .map((row) => entryOf(row, header))
    .filter(({ cells }) => cells.some(({ text }) => text));
  const { value, problems } = revise(
    authoring,
    episode,
    list,
    matchRows(thingsIn(episode, list), entries),
    options,
  );
  const overflows = name === undefined ? body.flatMap((row) => overflowOf(row, header)) : [];
  const found = [...headerProblems(header, body, known), ...overflows, ...problems];
  if (
    value?.changes.length &&
    strToU8(formatEpisode(authoring.guide, value.episode)).length > LIMITS.jsonBytes
  )
    found.push(
      error('limit', '', `The episode would outgrow the limit of ${LIMITS.jsonBytes / 2 ** 20} MB.`),
    );
  return checked(value!, found);
}
