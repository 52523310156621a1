import type { Command } from 'commander';
import { count } from '../../engine/core/words';
import { DEFAULT_SETTINGS, type PrintSettings } from '../../engine/print/job';
import { exportHeadless, readPrintable } from './exporting';
import { print } from './terminal';

async function printPack(
  name: string,
  { out, parts, ...chosen }: Partial<PrintSettings> & { out: string; parts?: string },
): Promise<void> {
  const printable = await readPrintable(name);
  const { episode, library } = printable;
  const job = {
    episode,
    library,
    settings: { ...DEFAULT_SETTINGS, ...chosen },
    selection: { parts: parts?.split(',') },
  };
  const result = await exportHeadless(printable, { format: 'pdf', job, out });
  print([`Wrote ${count(result.count, 'page')} to ${out}.`]);
}

export function definePrint(command: Command): void {
  command
    .description('make the print-and-play pack of an episode')
    .requiredOption('--out <file>', 'the PDF to write')
    .option('--paper <paper>', 'a4 or letter')
    .option('--layout <layout>', 'duplex, fold or single')
    .option('--ink <ink>', 'colour or low')
    .option('--bleed', 'run colour past the cuts')
    .option('--parts <parts>', 'only these, with commas between them')
    .action(printPack);
}
