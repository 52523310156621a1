import { mkdir, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { oversizedJson } from '../../engine/core/reading/json';
import { newerFormat } from '../../engine/core/schema';
import { readJsonFile } from './disk';
import { causeOf, codeOf } from './failures';
import { clearLeftovers, temporaryPathIn } from './leftovers';

/** On Windows, virus scanners and indexers hold a new file for a moment. */
const BRIEF_LOCKS = ['EBUSY', 'EPERM', 'EACCES'];
const RENAME_ATTEMPTS = 5;

async function renamePatiently(from: string, to: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await rename(from, to);
    } catch (thrown) {
      if (attempt === RENAME_ATTEMPTS || !BRIEF_LOCKS.includes(codeOf(thrown) ?? '')) throw thrown;
      await pause(20 * attempt);
    }
  }
}

export type FileContent = string | Uint8Array;

/** A file of a folder, by its path there. It is read only when its turn comes, so that few are in memory at once. */
export interface FolderEntry {
  name: string;
  read(): Promise<FileContent>;
}

async function writeThrough(path: string, content: FileContent): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, 'w');
  try {
    await file.writeFile(content);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Changes whenever the file does. Null if there is none. */
export async function versionOf(path: string): Promise<string | null> {
  const found = await stat(path).catch(() => null);
  return found && `${found.ino} ${found.size} ${found.mtimeMs}`;
}

/** Makes the app's changes to files, those to one file in the order asked. Failures are worded for the user. */
export class Writer {
  private readonly queues = new Map<string, Promise<void>>();
  /** Spares each autosave the reading of the one before. */
  private readonly ownVersions = new Map<string, string | null>();
  private readonly clearedFolders = new Set<string>();

  writeJson(path: string, text: string): Promise<void> {
    return this.enqueue(path, 'saved', async () => {
      const oversized = oversizedJson(Buffer.byteLength(text));
      if (oversized) throw new Error(`it would not open again. ${oversized.message}`);
      const isOwn = (await versionOf(path)) === this.ownVersions.get(path);
      if (!isOwn && newerFormat((await readJsonFile(path)).value)) {
        throw new Error('a newer Portal Tales wrote the file that is there, so it is left as it is');
      }
      await this.replace(path, (temporary) => writeThrough(temporary, text));
      this.ownVersions.set(path, await versionOf(path));
    });
  }

  write(path: string, content: FileContent): Promise<void> {
    return this.enqueue(path, 'saved', () =>
      this.replace(path, (temporary) => writeThrough(temporary, content)),
    );
  }

  /** The folder must not exist yet, or be empty. */
  createFolder(path: string, entries: readonly FolderEntry[]): Promise<void> {
    return this.enqueue(path, 'saved', () =>
      this.replace(path, async (temporary) => {
        for (const { name, read } of entries) await writeThrough(join(temporary, name), await read());
      }),
    );
  }

  move(path: string, to: string): Promise<void> {
    return this.enqueue(path, 'moved', async () => {
      await mkdir(dirname(to), { recursive: true });
      await renamePatiently(path, to);
    });
  }

  remove(path: string): Promise<void> {
    return this.enqueue(path, 'deleted', () => rm(path, { force: true, recursive: true }));
  }

  get isBusy(): boolean {
    return this.queues.size > 0;
  }

  /** Resolves once everything asked for so far has succeeded or failed. */
  async settled(): Promise<void> {
    await Promise.all(this.queues.values());
  }

  /**
   * Leaves the file or folder wholly old or wholly new, whenever the process dies or the disk fills.
   * write-file-atomic does not: it ignores a short write, which is how a disk that fills up first answers.
   */
  private async replace(path: string, make: (temporary: string) => Promise<void>): Promise<void> {
    const target = await realpath(path).catch(() => path);
    const folder = dirname(target);
    if (!this.clearedFolders.has(folder)) await clearLeftovers(folder);
    this.clearedFolders.add(folder);
    const temporary = temporaryPathIn(folder);
    try {
      await make(temporary);
      await renamePatiently(temporary, target);
    } catch (thrown) {
      await rm(temporary, { force: true, recursive: true }).catch(() => {});
      throw thrown;
    }
  }

  private enqueue(path: string, done: string, change: () => Promise<void>): Promise<void> {
    const result = (this.queues.get(path) ?? Promise.resolve()).then(change).catch((cause) => {
      throw new Error(`${path} could not be ${done}: ${causeOf(cause)}.`, { cause });
    });
    const leave = (): void => {
      if (this.queues.get(path) === tail) this.queues.delete(path);
    };
    const tail = result.then(leave, leave);
    this.queues.set(path, tail);
    return result;
  }
}
