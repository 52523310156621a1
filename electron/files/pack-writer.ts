import { type Zippable, zipSync } from 'fflate';
import type { Episode } from '../../engine/core/ruleset';
import { pictureEntries, type Pictures, textOf } from './episode-file';
import { requirePackLimits } from './pack';
import type { Writer } from './writer';

/** With a fixed time, one episode always makes the same pack. Zip keeps local time, so this is local too. */
const PACKED_AT = new Date(2000, 0, 1);

/** A pack holds the episode and the pictures that it names, and nothing else that lay in its folder. */
export async function writePack(
  writer: Writer,
  path: string,
  episode: Episode,
  pictures: Pictures,
): Promise<void> {
  const json = Buffer.from(textOf(episode));
  const entries = await pictureEntries(episode, pictures);
  requirePackLimits(
    entries.length + 1,
    entries.reduce((sum, { size }) => sum + size, json.length),
  );
  const files: Zippable = { 'episode.json': json };
  // Pictures are compressed already.
  for (const { name, read } of entries) files[name] = [(await read()) as Uint8Array, { level: 0 }];
  await writer.write(path, zipSync(files, { mtime: PACKED_AT }));
}
