import type { Checked, Problem } from '../../engine/core/problems';
import type { Episode, EpisodeLookup } from '../../engine/core/ruleset';
import { oversizedJson, readJson } from '../../engine/core/reading/json';
import { isRecord } from '../../engine/core/schema';
import { checkEpisodePlayability, checkEpisodeSchema, recogniseEpisode } from '../../engine/episodes';
import { findPicture } from './art';
import { type Container, openContainer } from './container';
import { problemsFrom } from './failures';

/** An episode after the first level of checking, which needs no other episode. */
export interface Draft {
  path: string;
  problems: Problem[];
  /** Present if the editor can open it, whatever its problems. It may be empty. */
  draftTitle?: string;
  /** Missing unless it fits its schema. */
  content?: { episode: Episode; container: Container };
}

function draftTitleOf(stored: unknown): string | undefined {
  const { data, refusal } = recogniseEpisode(stored);
  if (refusal || !isRecord(data)) return undefined;
  return typeof data.title === 'string' ? data.title : '';
}

/** What an episode's bytes alone tell. */
export interface Reading extends Pick<Draft, 'problems' | 'draftTitle'> {
  episode?: Episode;
}

export function readingOf(bytes: Uint8Array): Reading {
  const json = readJson(bytes);
  if (json.value === undefined) return { problems: json.problems };
  const { value: episode, problems } = checkEpisodeSchema(json.value);
  return { episode, draftTitle: draftTitleOf(json.value), problems: [...json.problems, ...problems] };
}

export async function readDraft(path: string, read = readingOf): Promise<Draft> {
  try {
    const container = await openContainer(path);
    const oversized = oversizedJson(container.json.size);
    if (oversized) return { path, problems: [oversized] };
    const { episode, ...reading } = read(await container.json.read());
    return { path, ...reading, content: episode && { episode, container } };
  } catch (thrown) {
    return { path, problems: problemsFrom(thrown) };
  }
}

export type ArtFault = (path: string) => Promise<string | null>;

export function artFaultIn(container: Container): ArtFault {
  return async (path) => (await findPicture(container, path)).fault ?? null;
}

/** The second level. The result has the problems of both. */
export async function checkDraft(
  { content, problems }: Draft,
  library: EpisodeLookup,
  artFault?: ArtFault,
): Promise<Checked<Episode>> {
  if (!content) return { problems };
  artFault ??= artFaultIn(content.container);
  try {
    const playability = await checkEpisodePlayability(content.episode, library, artFault);
    return { value: playability.value, problems: [...problems, ...playability.problems] };
  } catch (thrown) {
    return { problems: [...problems, ...problemsFrom(thrown)] };
  }
}
