// Reading from the disk, with the size known before the bytes are.
import { createReadStream } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { oversizedJson, readJson } from '../../engine/core/reading/json';
import type { Checked } from '../../engine/core/problems';
import { codeOf, problemsFrom } from './failures';

/** A file on the disk or in a pack. */
export interface StoredFile {
  size: number;
  /** At least the first `bytes` of it, or all of it. */
  read(bytes?: number): Promise<Uint8Array>;
}

export async function fileAt(path: string): Promise<StoredFile> {
  const found = await stat(path);
  // Reading a pipe or a device might never end.
  if (!found.isFile()) throw new Error('it is not an ordinary file');
  return {
    size: found.size,
    // A save may replace the file after it was measured, so “all of it” must not stop at that size.
    read: (bytes) => (bytes === undefined ? readFile(path) : buffer(createReadStream(path, { end: bytes }))),
  };
}

export async function readStoredJson(file: StoredFile): Promise<Checked<unknown>> {
  const oversized = oversizedJson(file.size);
  return oversized ? { problems: [oversized] } : readJson(await file.read());
}

/** Never throws: a file that cannot be read has that as its problem. */
export async function readJsonFile(path: string): Promise<Checked<unknown>> {
  try {
    return await readStoredJson(await fileAt(path));
  } catch (thrown) {
    return { problems: problemsFrom(thrown) };
  }
}

/** What a folder holds, in order, without hidden files. A folder that is not made yet holds nothing. */
export async function pathsIn(folder: string): Promise<string[]> {
  try {
    const names = await readdir(folder);
    return names
      .filter((name) => !name.startsWith('.'))
      .sort()
      .map((name) => join(folder, name));
  } catch (thrown) {
    if (codeOf(thrown) === 'ENOENT') return [];
    throw thrown;
  }
}
