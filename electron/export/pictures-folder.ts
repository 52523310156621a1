import { copyFile, link, lstat, mkdir, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { causeOf } from '../files/failures';
import { clearLeftovers, temporaryPathIn } from '../files/leftovers';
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
  try {
    for (const folder of [fresh, earlier]) await mkdir(folder);
    const value = await make(fresh);
    if (!found) await writer.move(fresh, out);
    for (const file of found ? (await readdir(fresh)).sort() : []) {
      const [made, target, kept] = [fresh, out, earlier].map((folder) => join(folder, file));
      const there = await lstat(target).catch(() => null);
      if (there?.isDirectory()) throw new Error(`${target} could not be written: a folder has that name`);
      // The earlier file stays in place until the new one takes its name, so a kill leaves one or the other.
      if (there) await link(target, kept).catch(() => copyFile(target, kept));
      await writer.move(made, target);
      undo.unshift(there ? [kept, target] : [target, made]);
    }
    undo.length = 0;
    return value;
  } finally {
    for (const [from, to] of undo) await writer.move(from, to);
    await rm(workshop, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function hiddenFolderIn(parent: string): Promise<string> {
  await clearLeftovers(parent);
  const folder = temporaryPathIn(parent);
  await mkdir(folder, { recursive: true });
  return folder;
}
