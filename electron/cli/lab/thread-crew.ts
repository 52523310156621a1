import { once } from 'node:events';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Crew, type Hand } from '../../../engine/balance/crew';
import { doJob } from '../../../engine/balance/jobs';
import { APP_ROOT } from '../../files/places';

const WORKER_SCRIPT = join(APP_ROOT, 'dist/cli/simulation-worker.js');

function hireThread(): Hand {
  const worker = new Worker(WORKER_SCRIPT);
  return {
    async work(job) {
      worker.postMessage(job);
      return (await once(worker, 'message'))[0];
    },
    dismiss: () => void worker.on('error', () => {}).terminate(),
  };
}

/** A command has nothing else to do, so it can be its own single worker. Between jobs it listens for Ctrl+C. */
const OWN_HAND: Hand = { work: async (job) => setImmediate(doJob(job)), dismiss: () => {} };

/** Disband it, or its threads keep the command from ending. */
export function threadCrew(size: number, mayBlock = true): Crew {
  return new Crew(size, size === 1 && mayBlock ? () => OWN_HAND : hireThread);
}
