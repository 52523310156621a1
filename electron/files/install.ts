// A pack is installed as a folder of the library, where it can be edited like any other episode.
import { basename, join } from 'node:path';
import { firstFree, isId, slugOf } from '../../engine/editing/ids';
import { changeEpisodeId } from '../../engine/editing/things';
import { type EpisodeFile, readEpisodeFile, saveEpisodeFile } from './episode-file';
import { problemsFrom } from './failures';
import type { Library } from './library';
import { freePathIn, timeStamp } from './names';
import type { Places } from './places';
import type { Writer } from './writer';

export async function readPack(path: string): Promise<EpisodeFile> {
  return readEpisodeFile(path).catch((thrown) => {
    throw new Error(`“${basename(path)}” cannot be installed. ${problemsFrom(thrown).at(-1)!.message}`);
  });
}

/** Gives the new folder. What is replaced is not deleted, and makes way only once the newcomer is whole. */
export async function installPack(
  { authoring, episode, pictures }: EpisodeFile,
  replace: boolean,
  library: Library,
  places: Places,
  writer: Writer,
): Promise<string> {
  const rival = library.withId(episode.id);
  const replaced = replace && rival?.origin === 'library' ? rival : undefined;
  if ((rival && !replaced) || !isId(episode.id)) {
    const wanted = slugOf(episode.id) || 'episode';
    const titles = library.episodes.map(({ content }) => content?.episode.title);
    changeEpisodeId(
      authoring,
      episode,
      firstFree(wanted, (id) => library.withId(id) !== undefined),
    );
    episode.title = firstFree(episode.title, (title) => titles.includes(title), ' ');
  }
  const folder = freePathIn(places.library, episode.id);
  await saveEpisodeFile(writer, join(folder, 'episode.json'), episode, pictures);
  if (!replaced) return folder;

  await writer.move(replaced.path, join(places.replaced, timeStamp(), basename(replaced.path)));
  const name = freePathIn(places.library, episode.id);
  if (basename(name) !== episode.id) return folder;
  await writer.move(folder, name);
  return name;
}
