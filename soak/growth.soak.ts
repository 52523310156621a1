// At ten times the usual size, time and memory grow no faster than the job.
import { ok } from 'node:assert';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { type Job, JOBS } from './limits/jobs';
import { runEach } from './support/run-each';
import { withFiles } from './support/scratch';

const SCALE = 10;
/** Times are noisy, as the collector comes and goes. Work that grew with the square of the size would take 100 times as much. */
const MOST_GROWTH = { time: 1.5 * SCALE, memory: 1.2 * SCALE };
const RUNS = 5;

interface Cost {
  milliseconds: number;
  megabytes: number;
}

/** The memory is all that was allocated on the heap, which no peak can exceed. */
async function costOf(work: () => unknown): Promise<Cost> {
  const profiler = new GCProfiler();
  const [heap, start, processor] = [
    getHeapStatistics().used_heap_size,
    performance.now(),
    process.cpuUsage(),
  ];
  profiler.start();
  await work();
  const { user, system } = process.cpuUsage(processor);
  const milliseconds = Math.min(performance.now() - start, (user + system) / 1000);
  let bytes = getHeapStatistics().used_heap_size - heap;
  for (const { beforeGC, afterGC } of profiler.stop()!.statistics)
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return { milliseconds, megabytes: bytes / 2 ** 20 };
}

function leastCostOf(job: Job, size: number): Promise<Cost> {
  return withFiles(job.files(size), async (folder) => {
    const costs: Cost[] = [];
    for (let run = 0; run < RUNS; run++) costs.push(await costOf(() => job.run(folder, size)));
    const least = (key: keyof Cost): number => Math.min(...costs.map((cost) => cost[key]));
    return { milliseconds: least('milliseconds'), megabytes: least('megabytes') };
  });
}

await runEach(JOBS, async (job) => {
  // The large job goes first and warms the code up, since a slow small one would flatter the ratio.
  const large = await leastCostOf(job, job.usual * SCALE);
  const usual = await leastCostOf(job, job.usual);
  const [time, memory] = [large.milliseconds / usual.milliseconds, large.megabytes / usual.megabytes];
  const figures = `from ${job.usual} to ${job.usual * SCALE}, time ×${time.toFixed(1)} (${large.milliseconds.toFixed(0)} ms), memory ×${memory.toFixed(1)}`;
  ok(time <= MOST_GROWTH.time && memory <= MOST_GROWTH.memory, `It grows too fast: ${figures}`);
  return figures;
});
