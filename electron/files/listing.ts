// The library as the home screen shows it first, before the rules that could check it are loaded.
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Episode, ScenarioSummary } from '../../engine/core/ruleset';
import type { EpisodeEntry } from '../bridge';
import { pathsIn } from './disk';

/** An entry with its path, since a handle lasts only for one run. */
export interface Listed extends Omit<EpisodeEntry, 'handle'> {
  path: string;
}

/** All of an episode that the library shows. */
export function headingOf(episode: Episode, scenarios: ScenarioSummary[]): EpisodeEntry['playable'] {
  const { format, ruleset, id, title, author, description, emblem, cover } = episode;
  const summaries = scenarios.map(({ id, name }) => ({ id, name }));
  return { format, ruleset, id, title, author, description, emblem, cover, scenarios: summaries };
}

/** For the first start. The bundled episodes are taken on trust, and a test shows that they deserve it. */
export async function bundledListing(folder: string): Promise<Listed[]> {
  const listed = async (path: string): Promise<Listed> => {
    const episode = JSON.parse(await readFile(join(path, 'episode.json'), 'utf8'));
    return {
      path,
      fileName: basename(path),
      origin: 'bundled',
      problems: [],
      editable: { title: episode.title, inPlace: false },
      playable: headingOf(episode, episode.scenarios),
    };
  };
  const results = await Promise.allSettled((await pathsIn(folder).catch(() => [])).map(listed));
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}
