// For the commands that change an episode where it lies.
import type { Episode } from '../../engine/core/ruleset';
import { isPackName } from '../files/container';
import { type EpisodeFile, isBundled, saveEpisodeFile } from '../files/episode-file';
import { rewritePack } from '../files/pack-writer';
import { homeFolder, placesIn } from '../files/places';
import { Writer } from '../files/writer';
import { EXIT, Failure } from './failure';

/** `deed` is what to do to a copy instead, as in "import into". */
export function refuseBundled(name: string, { path }: EpisodeFile, deed: string): void {
  if (isBundled(placesIn(homeFolder()), path))
    throw new Failure(EXIT.badInput, [
      `${name}: error: This episode comes with the app. Copy it, and ${deed} the copy.`,
    ]);
}

/** Gives the lines to add to the report. */
export async function saveInPlace(file: EpisodeFile, episode: Episode): Promise<string[]> {
  const { path, pictures, notes, fingerprint } = file;
  const expendable = notes.length > 0 ? undefined : fingerprint;
  const backup = isPackName(path)
    ? await rewritePack(new Writer(), file, episode)
    : (await saveEpisodeFile(new Writer(), path, episode, pictures, expendable)).backup;
  return backup ? [`The file as it was is kept as ${backup}.`] : [];
}
