import type { EpisodeLookup } from '../../core/ruleset';
import type { ExpeditionEpisode, Scenario } from '../../generated/expedition';
import { TIERS } from '../map/board';

export type FullScenario = Scenario & Required<Pick<Scenario, 'party' | 'opponents'>>;

const DEFAULT_PARTY_SIZE = 3;

/** An episode's scenarios with their defaults filled in. Without any, each map is one. */
export function scenariosOf(episode: ExpeditionEpisode): FullScenario[] {
  const party = episode.champions.slice(0, DEFAULT_PARTY_SIZE).map(({ id }) => id);
  const opponents = TIERS.flatMap((tier) => episode.opponents.find((each) => each.tier === tier)?.id ?? []);
  const listed: Scenario[] = episode.scenarios?.length
    ? episode.scenarios
    : episode.maps.map(({ id, name }) => ({ id, name, map: id }));
  return listed.map((scenario) => ({ party, opponents, ...scenario }));
}

export type Shelf = 'maps' | 'champions' | 'opponents';
export const SHELF_NOUNS: Record<Shelf, string> = {
  maps: 'map',
  champions: 'champion',
  opponents: 'opponent',
};

export interface Found<Of extends Shelf> {
  /** The shortest reference to it from the episode that was asked. */
  id: string;
  episode: ExpeditionEpisode;
  content: ExpeditionEpisode[Of][number];
}

export function findEpisode(lookUp: EpisodeLookup, id: string): ExpeditionEpisode | undefined {
  const episode = lookUp(id);
  return episode?.ruleset === 'expedition' ? (episode as ExpeditionEpisode) : undefined;
}

/** Follows `id` or `episode/id`. */
export function resolve<Of extends Shelf>(
  home: ExpeditionEpisode,
  shelf: Of,
  reference: string,
  lookUp: EpisodeLookup,
): Found<Of> | undefined {
  const [id, episodeId = home.id] = reference.split('/').reverse();
  const episode = episodeId === home.id ? home : findEpisode(lookUp, episodeId);
  const content = episode?.[shelf].find((each) => each.id === id);
  return episode && content && { id: episode === home ? id : reference, episode, content };
}
