import { Crew } from '../crew';
import { doJob } from '../jobs';

/** Its hands do the real jobs, in the test's own thread. */
export function ownCrew(size = 1): Crew {
  return new Crew(size, () => ({ work: async (job) => doJob(job), dismiss: () => {} }));
}
