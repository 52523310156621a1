import { readFile, stat } from 'node:fs/promises';
import { error, ProblemError } from '../../../engine/core/problems';
import type { Episode } from '../../../engine/core/ruleset';
import { listOf } from '../../../engine/core/words';
import type { Authoring } from '../../../engine/editing/authoring';
import { listNamed, nameOf } from '../../../engine/editing/things';
import { importSheet as planImport } from '../../../engine/import/sheets/import-sheet';
import { summaryOf } from '../../../engine/import/sheets/report';
import type { CardChange } from '../../../engine/import/sheets/revise';
import { oversizedSheet, readWorkbook, sheetFor } from '../../../engine/import/sheets/workbook';
import type { Imported } from './import';
import { problemLine } from '../named-episode';
import { complain } from '../terminal';

async function bytesOf(file: string): Promise<Uint8Array> {
  const found = await stat(file);
  const refusal = found.isDirectory()
    ? error('unsupported', '', 'This is a folder. Name one .csv or .xlsx file in it.')
    : oversizedSheet(found.size);
  if (refusal) throw new ProblemError([refusal]);
  return readFile(file);
}

function lineFor({ before, after, columns }: CardChange): string {
  const card = `“${nameOf(after)}” (${after.id})`;
  return before ? `Updated ${card}: ${listOf(columns.map(({ key }) => key))}.` : `Added ${card}.`;
}

export async function importSheet(
  authoring: Authoring,
  episode: Episode,
  file: string,
  list: string,
): Promise<Imported> {
  const workbook = readWorkbook(authoring, file, await bytesOf(file));
  if (!workbook.value) throw new ProblemError(workbook.problems);
  const sheet = sheetFor(authoring, workbook.value, list);
  const { value: revision, problems } = planImport(authoring, episode, list, sheet);
  const tab = workbook.value.length > 1 ? `Sheet “${sheet.name}”: ` : '';
  const found = [...workbook.problems, ...problems.map((each) => ({ ...each, message: tab + each.message }))];
  if (!revision) throw new ProblemError(found);

  complain(found.map((problem) => problemLine(file, problem)));
  const { noun, plural = list } = listNamed(authoring, list);
  const summary = `${tab}${summaryOf(revision, noun, plural)}.`;
  return { episode: revision.episode, report: [...revision.changes.map(lineFor), summary] };
}
