import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Crew, type Hand } from '../../engine/balance/crew';
import { doJob } from '../../engine/balance/jobs';
import { APP_ROOT } from '../files/places';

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

/** A command has nothing else to do, so it is its own single worker. */
const OWN_HAND: Hand = { work: async (job) => doJob(job), dismiss: () => {} };

/** Disband it, or its threads keep the command from ending. */
export function threadCrew(size: number): Crew {
  return new Crew(size, size === 1 ? () => OWN_HAND : hireThread);
}
