// The second level of checking: whether an episode that fits its schema can be played.
import { distinctBy } from '../../core/lists';
import { checkLooks, overCardLimit } from '../../core/toolkit/content-checks';
import { duplicateIds, type Located, located } from '../../core/toolkit/located';
import { error, errorsIn, pointer, type Problem } from '../../core/problems';
import type { CheckContext } from '../../core/ruleset';
import type { MapContent, SkirmishEpisode } from '../../generated/skirmish';
import { settleRules } from '../content/rules';
import { scenariosOf, TABLE_NAMES, TABLE_NOUNS } from '../content/tables';
import { type Board, buildBoard } from '../map/board';
import { readyGroupProblems } from './battlegroups';
import { mapProblems } from './maps';
import { entriesOf, optionErrors, optionWarnings } from './options';
import { ruleWarnings } from './rules';
import { scenarioProblems } from './scenarios';

function emptyLists(episode: SkirmishEpisode): Problem[] {
  const parts = (['races', 'tarot'] as const)
    .filter((name) => episode[name].length === 0)
    .map((name) =>
      error(
        'empty-table',
        `/${name}`,
        `The episode has no ${TABLE_NOUNS[name]}, and every character needs one.`,
      ),
    );
  return episode.maps.length > 0
    ? parts
    : [error('no-map', '/maps', 'The episode has no map, so there is nothing to play.'), ...parts];
}

function underlayErrors({ content: { art }, path }: Located<MapContent>, context: CheckContext): Problem[] {
  const fault = art && context.artFault(art.picture);
  return fault
    ? [error('bad-art', pointer(path, 'art', 'picture'), `The picture “${art.picture}” ${fault}.`)]
    : [];
}

/** Two sides, or two scenarios, can come upon the same fault. */
function distinct(problems: Problem[]): Problem[] {
  return distinctBy(problems, ({ path, message }) => `${path} ${message}`);
}

export function playabilityProblems(episode: SkirmishEpisode, context: CheckContext): Problem[] {
  const everybody = episode.battlegroups.map(({ characters }) => characters);
  const overLimit = overCardLimit([...TABLE_NAMES.map((name) => episode[name]), ...everybody]);
  if (overLimit) return [overLimit];

  const rules = settleRules(episode.rules);
  const maps = located(episode.maps, '/maps');
  const groups = located(episode.battlegroups, '/battlegroups');
  const scenarios = located(scenariosOf(episode), episode.scenarios?.length ? '/scenarios' : '/maps');
  const characters = groups.flatMap(({ content, path }) =>
    located(content.characters, pointer(path, 'characters')),
  );

  const byMap = maps.map(({ content, path }) => mapProblems(content, path, rules.climb));
  const boards = new Map<string, Located<Board>>(
    maps
      .filter((_, nth) => errorsIn(byMap[nth]).length === 0)
      .toReversed()
      .map(({ content, path }) => [content.id, { content: buildBoard(content), path }]),
  );
  const pictured = [
    { content: episode, path: '' },
    ...entriesOf(episode, ...TABLE_NAMES),
    ...groups,
    ...characters,
  ];
  return distinct([
    ...emptyLists(episode),
    ...duplicateIds(maps, 'the maps'),
    ...duplicateIds(located(episode.scenarios, '/scenarios'), 'the scenarios'),
    ...duplicateIds(groups, 'the battlegroups'),
    ...ruleWarnings(rules, episode.rules, 'The episode', '/rules'),
    ...byMap.flat(),
    ...optionErrors(episode),
    ...optionWarnings(episode),
    ...groups.flatMap((group) => readyGroupProblems(episode, group)),
    ...scenarios.flatMap((scenario) => scenarioProblems(episode, scenario, boards)),
    ...maps.flatMap((map) => underlayErrors(map, context)),
    ...pictured.flatMap((each) => checkLooks(each, context)),
  ]);
}
