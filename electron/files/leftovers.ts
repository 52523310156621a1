// What is half made when a process is killed bears that process's mark, so that a later one can clear it away.
import { createHash, randomUUID } from 'node:crypto';
import { lstat, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { codeOf } from './failures';

/** A folder may be shared with another computer, whose processes cannot be seen from here. */
const COMPUTER = createHash('sha256').update(hostname()).digest('hex').slice(0, 6);
const MARK = /([0-9a-f]{6})-(\d+)-[0-9a-f]{8}(?:\.tmp)?$/;
const TEMPORARY = new RegExp(`^\\.portal-tales-${MARK.source}`);
const ABANDONED_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

/** A new name each time, which tells who made it. */
export const markedName = (): string => `${COMPUTER}-${process.pid}-${randomUUID().slice(0, 8)}`;

export const temporaryPathIn = (folder: string): string => join(folder, `.portal-tales-${markedName()}.tmp`);

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks.
    process.kill(pid, 0);
    return false;
  } catch (thrown) {
    return codeOf(thrown) === 'ESRCH';
  }
}

/** Its maker has ended. Where that cannot be told, its age decides. */
export async function isAbandoned(path: string): Promise<boolean> {
  const [, computer, pid] = MARK.exec(basename(path)) ?? [];
  if (computer === COMPUTER && hasEnded(Number(pid))) return true;
  return Date.now() - (await lstat(path)).mtimeMs > ABANDONED_AFTER_MS;
}

/** Never fails: what cannot be removed now is tried again by the next process. */
export async function clearLeftovers(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  for (const path of names.filter((name) => TEMPORARY.test(name)).map((name) => join(folder, name))) {
    if (await isAbandoned(path).catch(() => false))
      await rm(path, { force: true, recursive: true }).catch(() => {});
  }
}
