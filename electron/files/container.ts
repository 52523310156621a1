import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, sep } from 'node:path';
import { refuseFile } from '../../engine/core/problems';
import { fileAt, type StoredFile } from './disk';
import { openPack } from './pack';

/** The files of one episode, whether they lie in a folder or in a pack. */
export interface Container {
  json: StoredFile;
  /** `path` is like art/wolf.png, with no `..` in it. Throws if there is no such file. */
  art(path: string): Promise<StoredFile>;
}

/** `path` is an episode's folder, its JSON file or its pack. */
export async function openContainer(path: string): Promise<Container> {
  if ((await stat(path)).isDirectory()) {
    const json = join(path, 'episode.json');
    if (!existsSync(json)) refuseFile('not-found', 'The folder has no episode.json.');
    return openFolder(json);
  }
  return isPackName(path) ? openPack(path) : openFolder(path);
}

/** A dialog picks a folder's episode by its episode.json, but the library knows it by the folder. */
export function episodePathOf(chosen: string): string {
  return basename(chosen) === 'episode.json' ? dirname(chosen) : chosen;
}

export function isPackName(path: string): boolean {
  return ['.ptpack', '.zip'].includes(extname(path).toLowerCase());
}

async function openFolder(jsonPath: string): Promise<Container> {
  return { json: await fileAt(jsonPath), art: (path) => artIn(dirname(jsonPath), path) };
}

export async function artIn(folder: string, path: string): Promise<StoredFile> {
  // A folder that came from macOS may spell an accent as a character of its own, where the episode does not.
  const spellings = [path, path.normalize('NFC'), path.normalize('NFD')].map((each) => join(folder, each));
  const target = await realpath(spellings.find((each) => existsSync(each)) ?? spellings[0]);
  if (!target.startsWith(join(await realpath(folder), 'art') + sep))
    throw new Error('a link leads out of the art folder');
  return fileAt(target);
}
