// Finds what an episode refers to, in itself or in another.
import type { EpisodeLookup } from '../../core/ruleset';
import { findEpisodeOf, type Referent } from '../../core/toolkit/references';
import type { LabyrinthEpisode, Scenario } from '../../generated/labyrinth';

export type Shelf = 'pairs' | 'layouts' | 'characters' | 'objects';

export const SHELF_NOUNS: Record<Shelf, string> = {
  pairs: 'pair of rooms',
  layouts: 'layout',
  characters: 'character',
  objects: 'object',
};

export type Found<Of extends Shelf> = Referent<LabyrinthEpisode, LabyrinthEpisode[Of][number]>;

export function findEpisode(lookUp: EpisodeLookup, id: string): LabyrinthEpisode | undefined {
  return findEpisodeOf<LabyrinthEpisode>('labyrinth', lookUp, id);
}

/** Without any scenario, each layout is one. */
export function scenariosOf({ scenarios, layouts }: LabyrinthEpisode): Scenario[] {
  return scenarios?.length ? scenarios : layouts.map(({ id, name }) => ({ id, name, layout: id }));
}
