import { type Zippable, zipSync } from 'fflate';
import type { Episode } from '../../engine/core/ruleset';
import {
  backUp,
  type EpisodeFile,
  fingerprintAt,
  fingerprintOf,
  pictureEntries,
  type Pictures,
  textOf,
} from './episode-file';
import { requirePackLimits } from './pack';
import type { Writer } from './writer';

/** With a fixed time, one episode always makes the same pack. Zip keeps local time, so this is local too. */
const PACKED_AT = new Date(2000, 0, 1);

/** A pack holds the episode and the pictures that it names, and nothing else that lay in its folder. */
async function packOf(episode: Episode, pictures: Pictures): Promise<Uint8Array> {
  const json = Buffer.from(textOf(episode));
  const entries = await pictureEntries(episode, pictures);
  requirePackLimits(
    entries.length + 1,
    entries.reduce((sum, { size }) => sum + size, json.length),
  );
  const files: Zippable = { 'episode.json': json };
  // Pictures are compressed already.
  for (const { name, read } of entries) files[name] = [(await read()) as Uint8Array, { level: 0 }];
  return zipSync(files, { mtime: PACKED_AT });
}

export async function writePack(
  writer: Writer,
  path: string,
  episode: Episode,
  pictures: Pictures,
): Promise<void> {
  await writer.write(path, await packOf(episode, pictures));
}

/**
 * Gives the backup's path. There is one unless the pack is just as this app would write it: any other may be of an
 * older format, or hold comments or files that packing leaves out.
 */
export async function rewritePack(
  writer: Writer,
  old: EpisodeFile,
  episode: Episode,
): Promise<string | undefined> {
  const { path, pictures } = old;
  const changed = await packOf(episode, pictures);
  const isExpendable = fingerprintOf(await packOf(old.episode, pictures)) === (await fingerprintAt(path));
  const backup = isExpendable ? undefined : await backUp(writer, path);
  await writer.write(path, changed);
  return backup;
}
