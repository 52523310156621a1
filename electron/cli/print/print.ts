import { stat } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { count } from '../../../engine/core/words';
import { chosenFrom, componentsOf } from '../../../engine/print/choosing';
import type { Wishes } from '../../../engine/print/components';
import { nothingChosen, type PrintJob, type Selection } from '../../../engine/print/job';
import { causeOf } from '../../files/failures';
import { Library } from '../../files/library';
import { homeFolder, placesIn } from '../../files/places';
import { PrintMemory } from '../../files/print-memory';
import { Writer } from '../../files/writer';
import { exportHeadless, type Printable, readPrintable } from './exporting';
import { wrongUsage } from '../failure';
import { addSettingOptions, type SettingOptions, settingsFrom } from './print-settings';
import { addSelectionOptions, inventoryFor, selectionFrom, type SelectionOptions } from './selection';
import { complain, print } from '../terminal';

interface PrintOptions extends SettingOptions, SelectionOptions {
  out?: string;
  changed?: boolean;
  calibration?: boolean;
  list?: boolean;
}

async function requirePdfName(out: string | undefined): Promise<string> {
  if (out === undefined) wrongUsage("required option '--out <file>' not specified");
  if (!/\.pdf$/i.test(out)) wrongUsage(`--out names a file that ends in .pdf, and “${out}” does not.`);
  if ((await stat(out).catch(() => null))?.isDirectory())
    wrongUsage(`--out names a file, and “${out}” is a folder.`);
  return out;
}

/** A calibration sheet shows nothing of its episode, so any will do. */
async function anyEpisode(): Promise<string> {
  return (await Library.read(placesIn(homeFolder()))).episodes.find(({ content }) => content)!.path;
}

function listingOf(printable: Printable, selection: Selection, wishes: Wishes): string[] {
  const components = componentsOf(
    chosenFrom(inventoryFor(printable, selection.scenarios, wishes), selection),
  );
  const widest = (key: 'id' | 'part'): number => Math.max(...components.map((each) => each[key].length));
  const [ids, parts] = [widest('id'), widest('part')];
  return components.map(({ id, part, name }) => `${id.padEnd(ids)}  ${part.padEnd(parts)}  ${name}`);
}

/** The PDF is written by now, so a home that cannot be written to is no failure. */
async function remember(memory: PrintMemory, job: PrintJob, printed: Record<string, string>): Promise<void> {
  const { backOffsetX, backOffsetY } = job.settings;
  try {
    await memory.remember(job.isCalibration ? { backOffsetX, backOffsetY } : job.settings);
    if (!job.isCalibration) await memory.recordPrinted(job.episode.id, printed);
  } catch (thrown) {
    complain([`This printing will not be remembered: ${causeOf(thrown)}.`]);
  }
}

async function printPack(name: string | undefined, options: PrintOptions): Promise<void> {
  if (name === undefined && !options.calibration) wrongUsage("missing required argument 'episode'");
  const out = options.list ? null : await requirePdfName(options.out);
  const printable = await readPrintable(name ?? (await anyEpisode()));
  const { episode, library } = printable;
  const memory = await PrintMemory.read(placesIn(homeFolder()), new Writer());
  if (memory.notice) complain([memory.notice]);

  const chosen = await selectionFrom(options, printable);
  const selection = options.changed ? { ...chosen, printedBefore: memory.printed(episode.id) } : chosen;
  const settings = settingsFrom(options, memory.settings);
  const list = (of: Selection): string[] =>
    listingOf(printable, of, { squares: settings.squares, roster: of.roster });
  if (out === null) return print(list(selection));
  // Being up to date is no error, as with make.
  if (options.changed && list(selection).length === 0 && list(chosen).length > 0)
    return print([`${nothingChosen(selection).message} No file was written.`]);

  const job: PrintJob = { episode, library, settings, selection, isCalibration: options.calibration };
  const result = await exportHeadless(printable, { format: 'pdf', job, out });
  await remember(memory, job, result.fingerprints);
  print([`Wrote ${count(result.count, 'page')} to ${out}.`]);
  const { layout, backOffsetX, backOffsetY } = settings;
  if (layout === 'duplex' && !job.isCalibration && (backOffsetX || backOffsetY))
    print([`The backs are moved by ${backOffsetX},${backOffsetY} mm.`]);
}

export function definePrint(command: Command): void {
  command.registeredArguments[0].argOptional();
  command
    .description('make the print-and-play pack of an episode')
    .option('--out <file>', 'the PDF to write');
  addSelectionOptions(addSettingOptions(command))
    .option('--changed', 'only what has changed since it was last printed')
    .addOption(new Option('--list', 'list the components and their ids, and print nothing').conflicts('out'))
    .addOption(
      new Option(
        '--calibration',
        'print the sheet that measures the back offset; needs no episode',
      ).conflicts(['scenario', 'roster', 'parts', 'only', 'changed', 'list']),
    )
    .action(printPack);
}
