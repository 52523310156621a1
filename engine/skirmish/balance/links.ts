// Where each thing on a table is edited. What the players brought has no link.
import type { Link } from '../../balance/report';
import { pointer } from '../../core/problems';
import type { Battlegroup, Rules, Scenario, SkirmishEpisode } from '../../generated/skirmish';
import type { TableName } from '../content/tables';
import type { Ability } from '../content/vocabulary';
import type { Makings, Member } from '../table';

export function linkInto(
  episode: SkirmishEpisode,
  list: TableName | 'maps' | 'battlegroups' | 'scenarios',
  content: object,
  ...keys: (string | number)[]
): Link | undefined {
  const index = (episode[list] as object[] | undefined)?.indexOf(content) ?? -1;
  return index < 0 ? undefined : { path: pointer('', list, index, ...keys) };
}

export const groupLink = (episode: SkirmishEpisode, group: Battlegroup): Link | undefined =>
  linkInto(episode, 'battlegroups', group);

export function memberLink(
  { episode, battlegroups }: Makings,
  { side, character }: Member,
): Link | undefined {
  return linkInto(
    episode,
    'battlegroups',
    battlegroups[side],
    'characters',
    battlegroups[side].characters.indexOf(character),
  );
}

export const abilityLink = (episode: SkirmishEpisode, ability: Ability): Link | undefined =>
  linkInto(episode, 'skills', ability) ?? linkInto(episode, 'traits', ability);

/** Terrain that bots have placed lies on the scenario's map. */
export function mapLink({ setup, episode, scenario }: Makings): Link | undefined {
  const map = episode.maps.find(({ id }) => id === scenario.map);
  return map && !setup.choices?.map ? linkInto(episode, 'maps', map) : undefined;
}

/** A scenario that is not listed is implied by its map. */
export function scenarioLink(episode: SkirmishEpisode, scenario: Scenario, ...keys: string[]): Link {
  return (
    linkInto(episode, 'scenarios', scenario, ...keys) ?? {
      path: pointer(
        '/maps',
        episode.maps.findIndex(({ id }) => id === scenario.map),
      ),
    }
  );
}

/** A rule is changed in the scenario if that sets it, and otherwise in the episode. */
export function ruleLink({ episode, scenario }: Makings, rule: keyof Rules): Link {
  return scenario.rules?.[rule] === undefined
    ? { path: pointer('/rules', rule) }
    : scenarioLink(episode, scenario, 'rules', rule);
}
