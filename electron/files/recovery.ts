// Unsaved work, kept in a folder of the home with the pictures that were added to it, and never over the original.
import { join } from 'node:path';
import { FORMAT } from '../../engine/core/limits';
import { migrate } from '../../engine/core/reading/migrating';
import { isRecord } from '../../engine/core/schema';
import { pathsIn, readJsonFile } from './disk';
import { isAbandoned } from './leftovers';
import type { Writer } from './writer';

const RECORD = 'recovery.json';

/** Where a draft came from, and where it is saved. */
export interface Provenance {
  /** Its JSON file. Null before the first save. */
  file: string | null;
  /** Of that file, as it was last read or saved. */
  fingerprint?: string;
  /** The file holds something that saving drops. */
  needsBackup?: boolean;
  /** The episodes and packs that it has been in, latest first. Undo may bring back a picture that only they have. */
  origins: string[];
}

export interface Recovery extends Provenance {
  episode: Record<string, unknown>;
  keptAt: string;
}

export function keepRecovery(
  writer: Writer,
  folder: string,
  provenance: Provenance,
  episode: object | null,
): Promise<void> {
  const path = join(folder, RECORD);
  if (episode === null) return writer.remove(path);
  return writer.writeJson(
    path,
    JSON.stringify({ format: FORMAT, keptAt: new Date().toISOString(), ...provenance, episode }),
  );
}

export async function readRecovery(folder: string): Promise<Recovery | undefined> {
  const { data: value } = migrate('recovery', (await readJsonFile(join(folder, RECORD))).value);
  const isWhole =
    isRecord(value) &&
    isRecord(value.episode) &&
    Array.isArray(value.origins) &&
    typeof value.keptAt === 'string';
  return isWhole && value.format === FORMAT ? (value as unknown as Recovery) : undefined;
}

/** Latest first, and without the folders `inUse`. Also clears away those of drafts that ended with nothing unsaved. */
export async function listRecoveries(
  writer: Writer,
  home: string,
  inUse: readonly string[] = [],
): Promise<(Recovery & { folder: string })[]> {
  const found = [];
  for (const folder of await pathsIn(home).catch(() => [])) {
    if (inUse.includes(folder)) continue;
    const recovery = await readRecovery(folder);
    if (recovery) found.push({ ...recovery, folder });
    else if (await isDone(folder).catch(() => false)) await writer.remove(folder).catch(() => {});
  }
  return found.sort((a, b) => b.keptAt.localeCompare(a.keptAt));
}

/** A folder without a record may be another window's, which has nothing unsaved just now. */
async function isDone(folder: string): Promise<boolean> {
  return !(await pathsIn(folder)).includes(join(folder, RECORD)) && isAbandoned(folder);
}
