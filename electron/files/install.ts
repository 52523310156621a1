// A pack is installed as a folder of the library, where it can be edited like any other episode.
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { firstFree, isId, slugOf } from '../../engine/editing/ids';
import { changeEpisodeId } from '../../engine/editing/things';
import { type EpisodeFile, readEpisodeFile, saveEpisodeFile } from './episode-file';
import { problemsFrom } from './failures';
import { Library } from './library';
import { freePathIn, timeStamp } from './names';
import type { Places } from './places';
import type { Writer } from './writer';

/** With its id, this names the hidden folder where a newcomer waits for the episode that it replaces to make way. */
const WAITING = '.installing-';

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
  const folder = replaced
    ? join(places.library, WAITING + episode.id)
    : freePathIn(places.library, episode.id);
  if (replaced) await writer.remove(folder);
  await saveEpisodeFile(writer, join(folder, 'episode.json'), episode, pictures);
  if (!replaced) return folder;

  try {
    await writer.move(replaced.path, join(places.replaced, timeStamp(), basename(replaced.path)));
  } catch (thrown) {
    await writer.remove(folder).catch(() => {});
    throw thrown;
  }
  return admit(episode.id, places, writer);
}

async function admit(id: string, { library }: Places, writer: Writer): Promise<string> {
  const folder = freePathIn(library, id);
  await writer.move(join(library, WAITING + id), folder);
  return folder;
}

/** After a kill: a waiting newcomer goes in if the earlier episode has made way, and is dropped if it has not. */
export async function finishInstalling(places: Places, writer: Writer): Promise<void> {
  const names = await readdir(places.library).catch(() => []);
  for (const name of names.filter((each) => each.startsWith(WAITING))) {
    const id = name.slice(WAITING.length);
    if ((await Library.read(places)).withId(id)) await writer.remove(join(places.library, name));
    else await admit(id, places, writer);
  }
}
