import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listOf } from '../../engine/core/words';
import { sheetFiles } from '../../engine/import/sheets/export-sheets';
import { Writer } from '../files/writer';
import { wrongUsage } from './failure';
import { openNamedDraft, problemLine, readNamedEpisode, requireShape } from './named-episode';
import { complain, print } from './terminal';

/** A draft can be exported too, to mend it in a spreadsheet. Its problems are listed all the same. */
export async function exportFrom(name: string, { out }: { out: string }): Promise<void> {
  if (existsSync(out) && !statSync(out).isDirectory())
    wrongUsage(`--out names a folder, and “${out}” is a file.`);
  const { authoring, episode } = await requireShape(name, await openNamedDraft(name));
  const { problems } = await readNamedEpisode(name);
  const files = sheetFiles(authoring, episode);
  const writer = new Writer();
  for (const file of files) await writer.write(join(out, file.name), file.bytes);
  complain(problems.map((problem) => problemLine(name, problem)));
  print([`Wrote ${listOf(files.map((file) => file.name))} in ${out}.`]);
}
