import type { Inventory } from '../../../engine/print/components';
import type { PrintJob } from '../../../engine/print/job';
import type { Page } from '../../../engine/print/pages';
import type { Design, PrintModule } from '../print-module';

export const BOOKLET_DESIGNS: Record<string, Design> = {};

/** The cover, if it is chosen, and the leaflets. `others` are the pages that follow them, for the parts list to point at. */
export async function bookletPages(
  _module: PrintModule,
  _chosen: Inventory,
  _job: PrintJob,
  _others: Page[],
): Promise<Page[]> {
  return [];
}
