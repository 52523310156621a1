// A reference is `id` for a thing of the same episode, or `episode/id` for one that is borrowed.
import type { Episode, EpisodeLookup } from '../ruleset';

/** An episode that has a list of this name. */
export type Shelved<Shelf extends string> = Episode & Record<Shelf, readonly { id: string }[]>;

export interface Referent<Content extends Episode, Thing> {
  /** The shortest reference to it from the episode that was asked. */
  id: string;
  episode: Content;
  content: Thing;
}

export function partsOfReference(
  home: Pick<Episode, 'id'>,
  reference: string,
): { owner: string; id: string } {
  const [id, owner = home.id] = reference.split('/').reverse();
  return { owner, id };
}

/** An episode of another game counts as missing. */
export function findEpisodeOf<Content extends Episode>(
  ruleset: string,
  lookUp: EpisodeLookup,
  id: string,
): Content | undefined {
  const episode = lookUp(id);
  return episode?.ruleset === ruleset ? (episode as Content) : undefined;
}

/** Follows a reference to a thing in one of an episode's lists. */
export function resolve<Shelf extends string, Content extends Shelved<Shelf>>(
  home: Content,
  shelf: Shelf,
  reference: string,
  lookUp: EpisodeLookup,
): Referent<Content, Content[Shelf][number]> | undefined {
  const { owner, id } = partsOfReference(home, reference);
  const episode = owner === home.id ? home : findEpisodeOf<Content>(home.ruleset, lookUp, owner);
  const content = episode?.[shelf].find((each) => each.id === id);
  return episode && content && { id: episode === home ? id : reference, episode, content };
}
