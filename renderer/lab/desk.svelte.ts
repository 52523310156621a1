import type { Report, Study } from '../../engine/balance/report';
import { study } from '../../engine/balance/study';
import { useEditor } from '../editor/context';
import type { Bench } from './bench.svelte';
import type { Order } from './figures/sorting';
import { Inquiry } from './inquiry.svelte';
import { STUDY_PLANS } from './studies/plans';

/** The lab's answers, and where the author was reading. They wait here while the author mends something. */
export class Desk {
  readonly report: Inquiry<Report>;
  /** By panel. */
  readonly studies: Record<string, Inquiry<Study>>;
  /** The id of the one on show, by panel. */
  readonly breakdowns: Record<string, string | undefined> = $state({});
  heatMap = $state('');
  /** By panel and breakdown. */
  readonly orders: Record<string, Order | undefined> = $state({});

  constructor({ tabCrew: crew }: Bench) {
    this.report = new Inquiry(crew, study);
    this.studies = Object.fromEntries(STUDY_PLANS.map(({ id, method }) => [id, new Inquiry(crew, method)]));
  }
}

/** Call while a component inside the editor starts. */
export function useDesk(): Desk {
  const editor = useEditor();
  return editor.remember('lab', () => new Desk(editor.bench));
}
