// Reading an episode in order to change it, and saving it so that nothing of the old file is lost.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { hasComments, oversizedJson, readJson } from '../../engine/core/reading/json';
import { FORMAT } from '../../engine/core/limits';
import { type Problem, ProblemError, warning } from '../../engine/core/problems';
import type { Episode } from '../../engine/core/ruleset';
import type { Authoring } from '../../engine/editing/authoring';
import { formatEpisode } from '../../engine/editing/format';
import { mend } from '../../engine/editing/mend';
import { picturesOf } from '../../engine/editing/things';
import { recogniseEpisode } from '../../engine/episodes';
import { authoringOf } from '../../engine/registry';
import { findPicture } from './art';
import { artIn, type Container, isPackName, openContainer } from './container';
import { fileAt, type StoredFile } from './disk';
import { timeStamp } from './names';
import type { Places } from './places';
import type { FolderEntry, Writer } from './writer';

export type Pictures = Pick<Container, 'art'>;

export interface EpisodeFile {
  /** Its JSON file, or its pack. */
  path: string;
  authoring: Authoring;
  episode: Episode;
  pictures: Pictures;
  /** What was wrong with the file, and what a save would drop from it. */
  notes: Problem[];
  fingerprint: string;
}

const OLDER_FORMAT = warning(
  'older-format',
  '/format',
  'The file is from an earlier Portal Tales, which cannot open it once it is saved here. A backup beside it will keep it as it is.',
);

export const fingerprintOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex');

/** Whether the editor saves back to an episode at this path, where otherwise it works on a copy. */
export function isOwnFile(places: Places, path: string): boolean {
  return !isPackName(path) && !isBundled(places, path);
}

export function isBundled({ bundled }: Places, path: string): boolean {
  return resolve(path).startsWith(bundled + sep);
}

/** Takes anything that says which game it is for, and gives it that game's shape. Throws otherwise. */
export function asDraft(stored: unknown): { authoring: Authoring; episode: Episode; mends: Problem[] } {
  const { data, refusal } = recogniseEpisode(stored);
  if (refusal) throw new ProblemError([refusal]);
  const authoring = authoringOf((data as Episode).ruleset)!;
  return { authoring, ...mend<Episode>(authoring.guide, data as Record<string, unknown>) };
}

async function readWithinLimit(file: StoredFile): Promise<Uint8Array> {
  const oversized = oversizedJson(file.size);
  if (oversized) throw new ProblemError([oversized]);
  return file.read();
}

/** `path` is an episode's folder, its JSON file or its pack. */
export async function readEpisodeFile(path: string): Promise<EpisodeFile> {
  const container = await openContainer(path);
  const bytes = await readWithinLimit(container.json);
  const { value, problems } = readJson(bytes);
  if (value === undefined) throw new ProblemError(problems);
  const { authoring, episode, mends } = asDraft(value);
  const comments = hasComments(bytes)
    ? [
        warning(
          'comments',
          '',
          'The file has comments, which saving drops. A backup beside it will keep them.',
        ),
      ]
    : [];
  const age = (value as Episode).format < FORMAT ? [OLDER_FORMAT] : [];
  return {
    path: (await stat(path)).isDirectory() ? join(path, 'episode.json') : path,
    authoring,
    episode,
    pictures: container,
    notes: [...problems, ...comments, ...age, ...mends],
    fingerprint: fingerprintOf(bytes),
  };
}

export function textOf(episode: Episode): string {
  const text = formatEpisode(authoringOf(episode.ruleset)!.guide, episode);
  const oversized = oversizedJson(Buffer.byteLength(text));
  if (oversized) throw new ProblemError([oversized]);
  return text;
}

/** The pictures that an episode names. One that is missing or unusable is left out, and stays a problem of the draft. */
export async function pictureEntries(
  episode: Episode,
  pictures: Pictures,
): Promise<(FolderEntry & { size: number })[]> {
  const entries = [];
  for (const name of picturesOf(authoringOf(episode.ruleset)!, episode)) {
    const found = await findPicture(pictures, name);
    if (found.fault === undefined)
      entries.push({ name, size: found.file.size, read: () => found.file.read() });
  }
  return entries;
}

/** Null if there is no such file. */
export async function fingerprintAt(path: string): Promise<string | null> {
  return existsSync(path) ? fingerprintOf(await (await fileAt(path)).read()) : null;
}

/** Copies a file to a dated name beside it, and gives that path. */
export async function backUp(writer: Writer, path: string): Promise<string> {
  const backup = `${path}.${timeStamp()}.bak`;
  await writer.write(backup, await (await fileAt(path)).read());
  return backup;
}

/**
 * Pictures go first and the JSON last, so the episode is wholly old or wholly new. The file there gets a backup
 * unless it has the fingerprint `expendable`. Gives the fingerprint of what was saved, and the backup's path.
 */
export async function saveEpisodeFile(
  writer: Writer,
  path: string,
  episode: Episode,
  pictures: Pictures,
  expendable?: string,
): Promise<{ fingerprint: string; backup?: string }> {
  const text = textOf(episode);
  const fingerprint = fingerprintOf(text);
  const folder = dirname(path);
  const entries = await pictureEntries(episode, pictures);
  if (!existsSync(folder)) {
    await writer.createFolder(folder, [...entries, { name: basename(path), read: async () => text }]);
    return { fingerprint };
  }

  for (const { name, size, read } of entries) {
    const there = await artIn(folder, name).catch(() => null);
    if (there?.size !== size) await writer.write(join(folder, name), await read());
  }
  const old = await fingerprintAt(path);
  const backup = old && old !== expendable && old !== fingerprint ? await backUp(writer, path) : undefined;
  await writer.writeJson(path, text);
  return { fingerprint, backup };
}

/** The JSON file for a name that the user gave in a Save dialog: that file, or one in a new folder of that name. */
export function episodeFileFor(chosen: string, current: string | null): string {
  if (chosen.toLowerCase().endsWith('.json')) return chosen;
  const path = join(chosen, 'episode.json');
  if (path !== current && existsSync(chosen) && readdirSync(chosen).length > 0)
    throw new Error(
      `The folder “${basename(chosen)}” exists already. Give the episode a new name, or pick the episode.json to replace.`,
    );
  return path;
}
