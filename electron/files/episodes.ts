import type { Checked, Problem } from '../../engine/core/problems';
import type { Episode, EpisodeLookup } from '../../engine/core/ruleset';
import { isRecord } from '../../engine/core/schema';
import { checkEpisodePlayability, checkEpisodeSchema, recogniseEpisode } from '../../engine/episodes';
import { findPicture } from './art';
import { type Container, openContainer } from './container';
import { readStoredJson } from './disk';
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

export async function readDraft(path: string): Promise<Draft> {
  try {
    const container = await openContainer(path);
    const json = await readStoredJson(container.json);
    if (json.value === undefined) return { path, problems: json.problems };
    const { value: episode, problems } = checkEpisodeSchema(json.value);
    return {
      path,
      draftTitle: draftTitleOf(json.value),
      problems: [...json.problems, ...problems],
      content: episode && { episode, container },
    };
  } catch (thrown) {
    return { path, problems: problemsFrom(thrown) };
  }
}

/** The second level. The result has the problems of both. */
export async function checkDraft(
  { content, problems }: Draft,
  library: EpisodeLookup,
): Promise<Checked<Episode>> {
  if (!content) return { problems };
  const artFault = async (path: string): Promise<string | null> =>
    (await findPicture(content.container, path)).fault ?? null;
  try {
    const playability = await checkEpisodePlayability(content.episode, library, artFault);
    return { value: playability.value, problems: [...problems, ...playability.problems] };
  } catch (thrown) {
    return { problems: [...problems, ...problemsFrom(thrown)] };
  }
}
