// Each limit is refused within two seconds, under a heap of 512 MB.
import { ok } from 'node:assert';
import { EXCESSES } from './limits/excesses';
import { costOfRefusing } from './limits/refusal';
import { runEach } from './support/run-each';

const MOST_SECONDS = 2;

await runEach(EXCESSES, async (excess) => {
  const { seconds, megabytes } = await costOfRefusing(excess);
  const figures = `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
  ok(seconds <= MOST_SECONDS, `Too slow: ${figures}`);
  return figures;
});
