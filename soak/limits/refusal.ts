import { ok } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { BIN } from '../../scripts/build.js';
import { withFiles } from '../support/scratch';
import { HEAP_MEGABYTES } from '../support/series';
import type { Excess } from './excesses';

/** Has the command tell what it used, on a descriptor of its own. */
const METER = `import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export interface Cost {
  seconds: number;
  megabytes: number;
}

/** Runs the built command, start-up included. Throws unless it refuses the input and names the limit. */
export function costOfRefusing({ args, files, limit }: Excess): Promise<Cost> {
  return withFiles(files(), (folder) => {
    const flags = [
      `--max-old-space-size=${HEAP_MEGABYTES}`,
      `--import=data:text/javascript,${encodeURIComponent(METER)}`,
    ];
    const start = performance.now();
    const { status, signal, output } = spawnSync(process.execPath, [...flags, BIN, ...args], {
      cwd: folder,
      env: { ...process.env, PORTAL_TALES_HOME: folder },
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      timeout: 45_000,
    });
    const elapsed = (performance.now() - start) / 1000;
    const said = `${output[1]}${output[2]}`;
    ok(status === 1, `It ended with ${signal ?? `status ${status}`}: ${said.slice(0, 200)}`);
    ok(said.includes(limit), `The limit is not named: ${said.slice(0, 200)}`);
    const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output[3]!);
    // On a busy machine the clock also counts the other programs, and on an idle one the processor time counts every thread.
    return { seconds: Math.min(elapsed, (userCPUTime + systemCPUTime) / 1e6), megabytes: maxRSS / 1024 };
  });
}
