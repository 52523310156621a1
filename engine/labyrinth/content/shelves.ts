// Finds what an episode refers to, in itself or in another.
import type { EpisodeLookup } from '../../core/ruleset';
import type { LabyrinthEpisode, Scenario } from '../../generated/labyrinth';

export type Shelf = 'pairs' | 'layouts' | 'characters' | 'objects';

export const SHELF_NOUNS: Record<Shelf, string> = {
  pairs: 'pair of rooms',
  layouts: 'layout',
  characters: 'character',
  objects: 'object',
};

export interface Found<Of extends Shelf> {
  /** The shortest reference to it from the episode that was asked. */
  id: string;
  episode: LabyrinthEpisode;
  content: LabyrinthEpisode[Of][number];
}

export function findEpisode(lookUp: EpisodeLookup, id: string): LabyrinthEpisode | undefined {
  const episode = lookUp(id);
  return episode?.ruleset === 'labyrinth' ? (episode as LabyrinthEpisode) : undefined;
}

/** Follows `id` or `episode/id`. */
export function resolve<Of extends Shelf>(
  home: LabyrinthEpisode,
  shelf: Of,
  reference: string,
  lookUp: EpisodeLookup,
): Found<Of> | undefined {
  const [id, episodeId = home.id] = reference.split('/').reverse();
  const episode = episodeId === home.id ? home : findEpisode(lookUp, episodeId);
  const content = episode?.[shelf].find((each) => each.id === id);
  return episode && content && { id: episode === home ? id : reference, episode, content };
}

/** Without any scenario, each layout is one. */
export function scenariosOf({ scenarios, layouts }: LabyrinthEpisode): Scenario[] {
  return scenarios?.length ? scenarios : layouts.map(({ id, name }) => ({ id, name, layout: id }));
}
