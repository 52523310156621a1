// A worker that does the bots' and the lab's jobs, one for each message.
import { doJob, type Job } from '../../engine/balance/jobs';
import { messageOf } from '../../engine/core/problems';

self.onmessage = ({ data }: MessageEvent<Job>): void => {
  try {
    self.postMessage({ result: doJob(data) });
  } catch (thrown) {
    self.postMessage({ failure: messageOf(thrown) });
  }
};
