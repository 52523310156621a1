import { setBooklet } from '../../../engine/print/booklet/booklet';
import { creditSections, hasCover } from '../../../engine/print/booklet/cover';
import type { Inventory } from '../../../engine/print/components';
import type { PrintJob } from '../../../engine/print/job';
import type { Page } from '../../../engine/print/pages';
import type { Design, PrintModule } from '../print-module';
import AssemblyDiagram from './AssemblyDiagram.svelte';
import Cover from './Cover.svelte';
import LeafletPage from './LeafletPage.svelte';
import { withRuler } from './ruler';

export const BOOKLET_DESIGNS: Record<string, Design> = {
  cover: Cover,
  'leaflet-page': LeafletPage,
  'assembly-diagram': AssemblyDiagram,
};

/** The cover, if it is chosen, and the leaflets. `others` are the pages that follow them, for the parts list to point at. */
export async function bookletPages(
  { booklet: { imprint } }: PrintModule,
  chosen: Inventory,
  job: PrintJob,
  others: Page[],
): Promise<Page[]> {
  if (chosen.leaflets.length === 0 && !hasCover(job.selection)) return [];
  const words = JSON.stringify([
    chosen.leaflets,
    creditSections(job.episode, imprint),
    chosen.cutouts.map(({ group }) => group),
    chosen.boards.map(({ name }) => name),
  ]);
  return withRuler(words, (ruler) => setBooklet(chosen, job, others, imprint, ruler));
}
