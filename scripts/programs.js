// Running other programs.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** A failure whose message says all that the reader needs, so that no stack trace is shown. */
export class SetupError extends Error {}

export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** Runs a command in the project's root with its output shown, and throws `failure` unless it succeeds. */
export function run([program, ...args], failure, options = {}) {
  const { status } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (status !== 0) throw new SetupError(failure);
}

const begin = ([program, ...args]) => spawn(program, args, { cwd: ROOT, stdio: 'inherit' });

async function succeeding(child, failure) {
  const [status] = await once(child, 'exit');
  if (status !== 0) throw new SetupError(failure);
}

/** Like `run`, but others can run beside it. */
export function launch(command, failure) {
  return succeeding(begin(command), failure);
}

/** Like `launch`, but it and what it starts give way to everything else. */
export function launchInSpareTime(command, failure) {
  const child = begin(command);
  setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  return succeeding(child, failure);
}

/** Waits for them all before it throws, so that nothing is left running. */
export async function together(...work) {
  const failed = (await Promise.allSettled(work)).find(({ status }) => status === 'rejected');
  if (failed) throw failed.reason;
}

/** Undefined if it is not installed. */
export function pathOfProgram(program) {
  return (
    spawnSync('sh', ['-c', 'command -v "$0"', program], { encoding: 'utf8' }).stdout?.trim() || undefined
  );
}

export function isInstalled(program) {
  return pathOfProgram(program) !== undefined;
}

/** The command that runs an installed package's program. Windows cannot spawn those in node_modules/.bin. */
export function tool(packageName, program = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = readJson(join(folder, 'package.json'));
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[program])];
}
