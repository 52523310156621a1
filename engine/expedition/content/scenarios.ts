import type { EpisodeLookup } from '../../core/ruleset';
import { findEpisodeOf } from '../../core/toolkit/references';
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

export function findEpisode(lookUp: EpisodeLookup, id: string): ExpeditionEpisode | undefined {
  return findEpisodeOf<ExpeditionEpisode>('expedition', lookUp, id);
}
