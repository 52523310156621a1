import { lstat, mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { causeOf } from '../files/failures';
import type { Writer } from '../files/writer';

/**
 * Lets `make` fill a hidden folder, and then moves its files into `out`: all of them, or if anything fails, none.
 * Files of the same names are replaced, and all others are left alone.
 */
export async function fillFolder<Value>(
  out: string,
  writer: Writer,
  make: (folder: string) => Promise<Value>,
): Promise<Value> {
  const found = await stat(out).catch(() => null);
  if (found && !found.isDirectory()) throw new Error(`${out} is a file, and the pictures need a folder`);
  // Inside a folder that exists, it is sure to be on the same disk.
  const workshop = await hiddenFolderIn(found ? out : dirname(out)).catch((cause) => {
    throw new Error(`${out} could not be written: ${causeOf(cause)}`, { cause });
  });
  const [fresh, earlier] = [join(workshop, 'new'), join(workshop, 'old')];
  const undo: [from: string, to: string][] = [];
  const move = async (from: string, to: string): Promise<void> => {
    await writer.move(from, to);
    undo.unshift([to, from]);
  };
  try {
    await mkdir(fresh);
    const value = await make(fresh);
    if (!found) await writer.move(fresh, out);
    for (const file of found ? (await readdir(fresh)).sort() : []) {
      const target = join(out, file);
      const there = await lstat(target).catch(() => null);
      if (there?.isDirectory()) throw new Error(`${target} could not be written: a folder has that name`);
      if (there) await move(target, join(earlier, file));
      await move(join(fresh, file), target);
    }
    undo.length = 0;
    return value;
  } finally {
    // Should putting a file back fail too, the hidden folder stays, with the earlier files in it.
    for (const [from, to] of undo) await writer.move(from, to);
    await rm(workshop, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function hiddenFolderIn(parent: string): Promise<string> {
  await mkdir(parent, { recursive: true });
  return mkdtemp(join(parent, '.portal-tales-export-'));
}
