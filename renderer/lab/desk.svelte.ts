import type { Trial } from '../../engine/balance/playing';
import type { Report } from '../../engine/balance/report';
import { type Notebook, study } from '../../engine/balance/study';
import { useEditor } from '../editor/context';
import type { Bench } from './bench.svelte';
import type { Order } from './figures/sorting';
import { Inquiry, type Method } from './inquiry.svelte';

/** Goes on from the games already played, for as long as the trial stays the same. */
function continuingStudy(): Method<Report> {
  let kept: { trial: Trial; notebook: Notebook } | undefined;
  return (trial, games, shift, onProgress) => {
    const tally = kept?.trial === trial ? kept.notebook.tally : undefined;
    kept = { trial, notebook: tally && tally.games <= games ? { tally } : {} };
    return study(trial, games, shift, onProgress, kept.notebook);
  };
}

/** The lab's answers, and where the author was reading. They wait here while the author mends something. */
export class Desk {
  readonly report: Inquiry<Report>;
  breakdown = $state('');
  heatMap = $state('');
  /** By breakdown. */
  readonly orders: Record<string, Order | undefined> = $state({});

  constructor({ crew }: Bench) {
    this.report = new Inquiry(crew, continuingStudy());
  }
}

/** Call while a component inside the editor starts. */
export function useDesk(): Desk {
  const editor = useEditor();
  return editor.remember('lab', () => new Desk(editor.bench));
}
