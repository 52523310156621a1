import type { Episode, EpisodeLookup } from '../core/ruleset';
import { episodesNeededBy } from '../editing/things';
import { authoringOf } from '../registry';

/** The episodes that one borrows from, which are the `library` of its job. */
export function lendersOf(episode: Episode, lookUp: EpisodeLookup): Episode[] {
  return episodesNeededBy(authoringOf(episode.ruleset)!, episode).flatMap((id) => lookUp(id) ?? []);
}
