import type { ExpeditionEpisode, MapContent, Scenario } from '../../generated/expedition';
import { scenariosOf } from '../content/scenarios';

/** The scenarios that the maps imply, written out. They keep their ids, and their cast still follows the episode's. */
export function writtenOut(episode: ExpeditionEpisode): Scenario[] {
  return scenariosOf(episode).map(({ id, name, map }) => ({ id, name, map }));
}

export function mapsInNoScenario(episode: ExpeditionEpisode): MapContent[] {
  const played = new Set(scenariosOf(episode).map(({ map }) => map));
  return episode.maps.filter(({ id }) => !played.has(id) && !played.has(`${episode.id}/${id}`));
}
