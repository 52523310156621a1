import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { count, listOf } from '../../../engine/core/words';
import { sheetFiles } from '../../../engine/import/sheets/export-sheets';
import { DEFAULT_SETTINGS, type PrintSettings } from '../../../engine/print/job';
import { Writer } from '../../files/writer';
import { exportHeadless, readPrintable } from './exporting';
import { wrongUsage } from '../failure';
import { openNamedDraft, problemLine, readNamedEpisode, requireShape } from '../named-episode';
import { settingOption } from './print-settings';
import { addSelectionOptions, selectionFrom, type SelectionOptions } from './selection';
import { complain, print } from '../terminal';

interface ExportOptions extends SelectionOptions, Partial<Pick<PrintSettings, 'bleed' | 'ink' | 'squares'>> {
  as: 'csv' | 'png' | 'tts';
  out: string;
}

/** The formats that each flag means something for. */
const FLAGS = {
  bleed: ['png'],
  ink: ['png', 'tts'],
  squares: ['png', 'tts'],
  scenario: ['png', 'tts'],
  roster: ['png', 'tts'],
  parts: ['png', 'tts'],
  only: ['png', 'tts'],
};

/** A draft can be exported too, to mend it in a spreadsheet. Its problems are listed all the same. */
async function exportSheets(name: string, out: string): Promise<void> {
  const { authoring, episode } = await requireShape(name, await openNamedDraft(name));
  const { problems } = await readNamedEpisode(name);
  const files = sheetFiles(authoring, episode);
  const writer = new Writer();
  for (const file of files) await writer.write(join(out, file.name), file.bytes);
  complain(problems.map((problem) => problemLine(name, problem)));
  print([`Wrote ${listOf(files.map((file) => file.name))} in ${out}.`]);
}

async function exportFrom(name: string, options: ExportOptions): Promise<void> {
  const {
    as: format,
    out,
    bleed = false,
    ink = DEFAULT_SETTINGS.ink,
    squares = DEFAULT_SETTINGS.squares,
  } = options;
  if (existsSync(out) && !statSync(out).isDirectory())
    wrongUsage(`--out names a folder, and “${out}” is a file.`);
  for (const [flag, formats] of Object.entries(FLAGS)) {
    if (flag in options && !formats.includes(format))
      wrongUsage(`--${flag} goes only with --as ${listOf(formats, 'or')}.`);
  }
  if (format === 'csv') return exportSheets(name, out);

  const printable = await readPrintable(name);
  const { episode, library } = printable;
  const selection = await selectionFrom(options, printable);
  const job = { episode, library, settings: { ...DEFAULT_SETTINGS, bleed, ink, squares }, selection };
  const result = await exportHeadless(printable, { format, job, out });
  const companion = format === 'png' ? 'counts.csv' : `${episode.id}.json`;
  print([`Wrote ${count(result.count - 1, 'picture')} and ${companion} in ${out}.`]);
}

export function defineExport(command: Command): void {
  command
    .description('write spreadsheets, pictures for a print shop, or an object for Tabletop Simulator')
    .addOption(
      new Option('--as <format>', 'what to write').choices(['csv', 'png', 'tts']).makeOptionMandatory(),
    )
    .requiredOption('--out <folder>', 'where to write it')
    .option('--bleed', 'run each picture 1/8 in past its cut')
    .addOption(
      new Option('--ink <ink>', 'how the pictures are drawn (default: colour)').choices(['colour', 'low']),
    )
    .addOption(settingOption('squares'));
  addSelectionOptions(command).action(exportFrom);
}
