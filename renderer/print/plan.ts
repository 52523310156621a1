import { lookUpIn } from '../../engine/core/ruleset';
import { bind } from '../../engine/print/binding';
import { chosenFrom, componentsOf, fingerprintOf } from '../../engine/print/choosing';
import type { Inventory } from '../../engine/print/components';
import { impose } from '../../engine/print/imposition';
import type { PrintJob } from '../../engine/print/job';
import type { PackPlan } from '../../engine/print/pages';
import { boardPages } from './boards/board-pages';
import { bookletPages } from './booklet/booklet-pages';
import type { PrintModule } from './print-module';

export function inventoryOf({ printing }: PrintModule, { episode, library, selection }: PrintJob): Inventory {
  return printing.inventory(episode, lookUpIn([episode, ...library]), selection.scenarios ?? null);
}

/** The one plan behind both the preview and the PDF. It is made in a page, since text has to be measured. */
export async function planPack(module: PrintModule, job: PrintJob): Promise<PackPlan> {
  const chosen = chosenFrom(inventoryOf(module, job), job.selection);
  const sheets = impose(chosen.cutouts, job.settings);
  const boards = boardPages(module, chosen.boards, job);
  const booklet = await bookletPages(module, chosen, job, [...sheets, ...boards]);
  return {
    title: job.episode.title,
    pages: bind({ booklet, sheets, boards }, job),
    fingerprints: Object.fromEntries(componentsOf(chosen).map((each) => [each.id, fingerprintOf(each)])),
    problems: [],
  };
}
