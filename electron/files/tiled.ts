import { basename, dirname, resolve } from 'node:path';
import { LIMITS } from '../../engine/core/limits';
import { type Checked, ProblemError, refuseFile } from '../../engine/core/problems';
import { readTiledMap } from '../../engine/import/tiled/read-map';
import type { TiledMap } from '../../engine/import/tiled/tiled-map';
import { inspectPicture } from './art';
import { fileAt, type StoredFile } from './disk';
import { problemsFrom } from './failures';

/** An address with a scheme, or the share of another computer, which Windows would fetch. */
const ELSEWHERE = /^(\w{2,}:\/|[/\\]{2})/;

async function fileFrom(folder: string, source: string): Promise<StoredFile> {
  if (ELSEWHERE.test(source))
    refuseFile('not-found', 'It is not on this computer, and nothing is ever fetched.');
  return fileAt(resolve(folder, source));
}

async function readPart(folder: string, source: string): Promise<Uint8Array> {
  try {
    const file = await fileFrom(folder, source);
    if (file.size > LIMITS.jsonBytes)
      refuseFile('limit', `The file is larger than the limit of ${LIMITS.jsonBytes / 2 ** 20} MB.`);
    return await file.read();
  } catch (thrown) {
    throw new ProblemError(problemsFrom(thrown));
  }
}

/** They only help the author to tell tiles apart, so one that cannot be used is passed over. */
async function addPictures({ kinds, pictures }: TiledMap, folder: string): Promise<void> {
  let room: number = LIMITS.imageBytes;
  for (const source of new Set(kinds.flatMap(({ cutting }) => cutting?.source ?? []))) {
    const picture = await fileFrom(folder, source)
      .then(inspectPicture)
      .catch(() => null);
    if (!picture || picture.fault !== undefined || picture.file.size > room) continue;
    room -= picture.file.size;
    pictures.set(source, await picture.file.read());
  }
}

/** Never throws: a file that cannot be read has that as its problem. */
export async function readTiledFile(path: string): Promise<Checked<TiledMap>> {
  const folder = dirname(path);
  try {
    const read = await readTiledMap(basename(path), (source) => readPart(folder, source));
    if (read.value) await addPictures(read.value, folder);
    return read;
  } catch (thrown) {
    return { problems: problemsFrom(thrown) };
  }
}
