// Runs series at full size, in threads. The main thread only watches, and so can end a case that hangs.
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { readFlags } from './flags';
import { HEAP_MEGABYTES, type Series, type Tally } from './series';

/** One fault tends to fail many cases, and a few of them tell enough. */
const MOST_FAULTS_SHOWN = 12;

interface Assignment {
  name: string;
  /** The number of the next case, which all threads count up. */
  next: Int32Array;
  end: number;
}

type Report = { began: number } | { outcome: string } | { fault: string };

async function work(all: readonly Series[], { name, next, end }: Assignment): Promise<void> {
  const series = all.find((each) => each.name === name)!;
  const report = (message: Report): void => parentPort!.postMessage(message);
  for (let number = Atomics.add(next, 0, 1); number < end; number = Atomics.add(next, 0, 1)) {
    report({ began: number });
    try {
      report({ outcome: await series.run(number) });
    } catch (thrown) {
      const origin = thrown instanceof Error && thrown.cause instanceof Error ? thrown.cause : thrown;
      const frames = (origin as Error).stack?.match(/^ +at .*/gm)?.slice(0, 3) ?? [];
      report({ fault: [String(thrown).slice(0, 600), ...frames].join('\n') });
    }
  }
}

interface Findings {
  tally: Tally;
  faults: [number: number, fault: string][];
}

/** Gives whether the thread got to the end of the series. */
function watch(assignment: Assignment, seconds: number, { tally, faults }: Findings): Promise<boolean> {
  const resourceLimits = { maxOldGenerationSizeMb: HEAP_MEGABYTES };
  const worker = new Worker(process.argv[1], { workerData: assignment, resourceLimits });
  let current: number | undefined;
  let watchdog: NodeJS.Timeout | undefined;
  return new Promise((resolve, reject) => {
    const abandon = (fault: string): void => {
      if (current === undefined) return reject(new Error(fault));
      faults.push([current, fault]);
      void worker.terminate();
    };
    worker.on('message', (report: Report) => {
      clearTimeout(watchdog);
      if ('began' in report) {
        current = report.began;
        watchdog = setTimeout(abandon, seconds * 1000, `It hangs: no answer in ${seconds} seconds.`);
      } else if ('fault' in report) faults.push([current!, report.fault]);
      else tally[report.outcome] = (tally[report.outcome] ?? 0) + 1;
    });
    worker.on('error', (thrown: Error) => abandon(`It crashed its thread: ${thrown.stack}`));
    worker.on('exit', (status) => {
      clearTimeout(watchdog);
      if (status === 0) return resolve(true);
      // Node's status for a thread that waits on a promise which nothing can settle.
      if (status === 13) faults.push([current!, 'It hangs: a promise is never settled.']);
      resolve(false);
    });
  });
}

const kindOf = (fault: string): string => fault.replace(/“[^”]*”|\d+/g, '');

/** A part's last line. A case that takes more than `seconds` counts as a hang. */
export async function runSeries(all: readonly Series[], seconds: number): Promise<void> {
  if (!isMainThread) return work(all, workerData);
  const flags = readFlags();
  for (const series of flags.chosenOf(all)) {
    const { name } = series;
    const count = flags.count ?? series.count;
    const next = new Int32Array(new SharedArrayBuffer(4)).fill(flags.from);
    const findings: Findings = { tally: {}, faults: [] };
    const start = performance.now();
    const keepWorking = async (): Promise<void> => {
      while (!(await watch({ name, next, end: flags.from + count }, seconds, findings)));
    };
    await Promise.all(Array.from({ length: Math.min(flags.threads, count) }, keepWorking));

    const { tally, faults } = findings;
    const outcomes = Object.entries(tally).map(([outcome, times]) => `${times} ${outcome}`);
    const took = ((performance.now() - start) / 1000).toFixed(0);
    console.log(`  ${name}: ${count} cases in ${took} s, ${faults.length} failed (${outcomes.join(', ')})`);
    const kinds = new Map(faults.map((fault) => [kindOf(fault[1]), fault]));
    for (const [number, fault] of [...kinds.values()].slice(0, MOST_FAULTS_SHOWN))
      console.log(`    --only "${name}" --from ${number} --count 1\n    ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}
