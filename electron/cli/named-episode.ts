import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type Checked, error, type Problem } from '../../engine/core/problems';
import type { Episode, EpisodeLookup } from '../../engine/core/ruleset';
import { checkDraft, readDraft } from '../files/episodes';
import { Library } from '../files/library';
import { homeFolder, placesIn } from '../files/places';

export interface NamedEpisode extends Checked<Episode> {
  library: EpisodeLookup;
}

/** Reads and checks the EPISODE of a command. A path goes before an id, unless it is a folder of other things. */
export async function readNamedEpisode(name: string): Promise<NamedEpisode> {
  const library = await Library.read(placesIn(homeFolder()));
  const atPath = existsSync(name) ? await readDraft(name) : undefined;
  const isOtherFolder = atPath?.problems[0]?.code === 'not-found';
  const shelved = library.withId(name) ?? library.episodes.find(({ path }) => basename(path) === name);
  const draft = isOtherFolder ? (shelved ?? atPath) : (atPath ?? shelved);
  if (draft) return { ...(await checkDraft(draft, library.lookUp)), library: library.lookUp };
  const message = 'No file, folder or episode has this name. “portal-tales list” shows the episodes.';
  return { problems: [error('not-found', '', message)], library: library.lookUp };
}

/** As compilers write them: file, place, severity and cause. */
export function problemLine(file: string, { severity, code, path, message }: Problem): string {
  return `${file}${path && `#${path}`}: ${severity}: ${message} [${code}]`;
}
