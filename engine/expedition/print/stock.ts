import type { EpisodeLookup } from '../../core/ruleset';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { scenariosOf } from '../content/scenarios';
import { layTable } from '../set-up';
import type { Table } from '../table';

/** What a pack is made from. */
export interface Stock {
  episode: ExpeditionEpisode;
  lookUp: EpisodeLookup;
  /** The chosen scenarios, each laid out as play would. */
  tables: Table[];
  /** No scenarios were singled out, so the pack also has the champions, opponents and maps that none of them uses. */
  isWhole: boolean;
}

export function stockOf(
  episode: ExpeditionEpisode,
  lookUp: EpisodeLookup,
  chosen: readonly string[] | null,
): Stock {
  const tables = scenariosOf(episode)
    .filter(({ id }) => chosen?.includes(id) ?? true)
    .map(({ id }) => layTable({ episode: episode.id, scenario: id, mode: 'solo', seed: 0 }, lookUp));
  return { episode, lookUp, tables, isWhole: chosen === null };
}
