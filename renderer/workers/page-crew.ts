import { Crew, type Hand } from '../../engine/balance/crew';
import { clamp } from '../../engine/core/numbers';

const MOST_WORKERS = 8;

/** A worker that cannot be loaded gives no message. */
const detailOf = ({ message }: ErrorEvent): string =>
  message ? ` (${message.replace(/^Uncaught (Error: )?/, '')})` : '';

function hireWorker(): Hand {
  const worker = new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' });
  return {
    work: (job) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<{ result?: unknown; failure?: string }>): void =>
          data.failure === undefined ? resolve(data.result) : reject(new Error(data.failure));
        worker.onerror = (event): void => {
          event.preventDefault();
          reject(new Error(`The part of the app that runs the bots stopped working${detailOf(event)}.`));
        };
        worker.postMessage(job);
      }),
    dismiss: () => worker.terminate(),
  };
}

/** One core is left to the window, where there are more than two. */
export const USUAL_WORKERS = clamp(navigator.hardwareConcurrency - 1, 2, MOST_WORKERS);

/** Disband the crew when its screen closes. */
export function pageCrew(size = USUAL_WORKERS): Crew {
  return new Crew(size, hireWorker);
}
