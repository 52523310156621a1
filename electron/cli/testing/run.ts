// Runs the built command as a user would. `npm run test:unit` builds it first.
import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BIN } from '../../../scripts/build.js';
import { folderWith } from '../../files/testing/folders';
import { CONFORMANCE } from '../../files/testing/samples';

export const SAMPLE = join(CONFORMANCE, 'episode.json');

interface RunOptions {
  /** Both the working folder and PORTAL_TALES_HOME. */
  home?: string;
  input?: string | Uint8Array;
  env?: NodeJS.ProcessEnv;
  /** A file descriptor. */
  stdout?: number;
}

export function run(args: string[], { home = folderWith(), input, env, stdout }: RunOptions = {}) {
  const result = spawnSync(process.execPath, [BIN, ...args], {
    cwd: home,
    env: { ...process.env, PORTAL_TALES_HOME: home, ...env },
    stdio: ['pipe', stdout ?? 'pipe', 'pipe'],
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 50_000,
  });
  const json = () =>
    result.stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status: result.status, stdout: result.stdout, stderr: result.stderr, json };
}

/** For a conversation over pipes. */
export function start(args: string[]) {
  const child = spawn(process.execPath, [BIN, ...args], {
    env: { ...process.env, PORTAL_TALES_HOME: folderWith() },
  });
  onTestFinished(() => void child.kill());
  return child;
}
