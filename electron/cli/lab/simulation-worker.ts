// A thread that does the lab's jobs, one for each message.
import { parentPort } from 'node:worker_threads';
import { doJob, type Job } from '../../../engine/balance/jobs';

parentPort!.on('message', (job: Job) => parentPort!.postMessage(doJob(job)));
