import { ProblemError } from '../../engine/core/problems';
import { lookUpIn } from '../../engine/core/ruleset';
import { bind } from '../../engine/print/binding';
import { calibrationPages } from '../../engine/print/calibration';
import { chosenFrom, componentsOf, fingerprintOf } from '../../engine/print/choosing';
import type { Inventory } from '../../engine/print/components';
import { impose, offsetProblems } from '../../engine/print/imposition';
import { nothingChosen, type PrintJob } from '../../engine/print/job';
import type { PackPlan } from '../../engine/print/pages';
import { boardPages } from './boards/board-pages';
import { bookletPages } from './booklet/booklet-pages';
import type { PrintModule } from './print-module';

export function inventoryOf({ printing }: PrintModule, job: PrintJob): Inventory {
  const { episode, library, selection, settings } = job;
  const wishes = { squares: settings.squares, roster: selection.roster };
  return printing.inventory(episode, lookUpIn([episode, ...library]), selection.scenarios ?? null, wishes);
}

async function planChosen(module: PrintModule, job: PrintJob): Promise<Omit<PackPlan, 'title'>> {
  const chosen = chosenFrom(inventoryOf(module, job), job.selection);
  const sheets = impose(chosen.cutouts, job.settings, job.episode.title);
  const boards = boardPages(module, chosen.boards, job);
  const booklet = await bookletPages(module, chosen, job, [...sheets, ...boards]);
  const pages = bind({ booklet, sheets, boards }, job);
  return {
    pages,
    fingerprints: Object.fromEntries(componentsOf(chosen).map((each) => [each.id, fingerprintOf(each)])),
    problems: pages.length > 0 ? offsetProblems(sheets) : [nothingChosen(job.selection)],
  };
}

/** The one plan behind both the preview and the PDF. It is made in a page, since text has to be measured. */
export async function planPack(module: PrintModule, job: PrintJob): Promise<PackPlan> {
  if (job.isCalibration)
    return {
      title: 'Calibration sheet',
      pages: calibrationPages(job.settings),
      fingerprints: {},
      problems: [],
    };
  const { title } = job.episode;
  try {
    return { title, ...(await planChosen(module, job)) };
  } catch (thrown) {
    if (thrown instanceof ProblemError)
      return { title, pages: [], fingerprints: {}, problems: thrown.problems };
    throw thrown;
  }
}
