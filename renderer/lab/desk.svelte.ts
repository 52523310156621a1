import type { Report, Study } from '../../engine/balance/report';
import { study } from '../../engine/balance/study';
import { useEditor } from '../editor/context';
import type { Bench } from './bench.svelte';
import type { Order } from './figures/sorting';
import { Inquiry } from './inquiry.svelte';
import { studyPlansFor } from './studies/plans';

/** The lab's answers, and where the author was reading. They wait here while the author mends something. */
export class Desk {
  readonly report: Inquiry<Report>;
  /** By panel. */
  readonly studies: Record<string, Inquiry<Study>>;
  /** The id of the one on show, by panel. */
  readonly breakdowns: Record<string, string | undefined> = $state({});
  heatMap = $state('');
  /** Null for the whole board. Until the author chooses, the first inset is shown. */
  inset: string | null | undefined = $state();
  /** By panel and breakdown. */
  readonly orders: Record<string, Order | undefined> = $state({});

  constructor({ tabCrew: crew, balancing }: Bench) {
    this.report = new Inquiry(crew, study);
    this.studies = Object.fromEntries(
      studyPlansFor(balancing).map(({ id, method }) => [id, new Inquiry(crew, method)]),
    );
  }
}

/** Call while a component inside the editor starts. */
export function useDesk(): Desk {
  const editor = useEditor();
  return editor.remember('lab', () => new Desk(editor.bench));
}
