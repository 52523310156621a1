import type { Comparison } from '../../../engine/balance/comparing';
import type { Ledger } from '../../../engine/balance/ledger';
import { useEditor } from '../../editor/context';
import { pageCrew, USUAL_WORKERS } from '../../workers/page-crew';
import { useVersions } from '../changes/versions.svelte';
import { weighing } from '../changes/weighing';
import { Inquiry, type Method } from '../inquiry.svelte';

/** The figures of fewer games would only mislead. They are shown if the games are slow to come. */
const FIRST_READING = { games: 50, milliseconds: 800 };
/** Nobody asked for these games, so on a very large map the gauge makes do with fewer. */
const LONGEST_MILLISECONDS = 20_000;
const MOST_WORKERS = 4;

function gauging(ledger: Ledger): Method<Comparison> {
  return (question, games, { crew, signal }, onProgress) => {
    const started = Date.now();
    let isOverdue = false;
    const impatient = {
      get aborted() {
        return isOverdue || signal!.aborted;
      },
    };
    return weighing(ledger)(question, games, { crew, signal: impatient }, (soFar) => {
      const waited = Date.now() - started;
      isOverdue = waited > LONGEST_MILLISECONDS;
      if (soFar.games >= FIRST_READING.games || waited > FIRST_READING.milliseconds) onProgress(soFar);
    });
  };
}

/** Call while a component inside the editor starts. It has its own crew, which never waits behind the lab's slow games. */
export function useGauge(): Inquiry<Comparison> {
  const { ledger } = useVersions();
  const workers = Math.min(MOST_WORKERS, USUAL_WORKERS);
  return useEditor().remember('gauge', () => new Inquiry(pageCrew(workers), gauging(ledger)));
}
