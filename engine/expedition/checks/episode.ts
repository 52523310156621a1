import { checkLooks, overCardLimit } from '../../core/toolkit/content-checks';
import { duplicateIds, type Located, located } from '../../core/toolkit/located';
import { error, pointer, type Problem, warning } from '../../core/problems';
import type { CheckContext } from '../../core/ruleset';
import type { Champion, ExpeditionEpisode, MapContent, Opponent } from '../../generated/expedition';
import { BUILT_IN_CARDS } from '../content/decks';
import { scenariosOf } from '../content/scenarios';
import { checkDecks } from './decks';
import { checkMap } from './maps';
import { checkEffects, checkNamedCards, checkPowersOf, type Owner, powersOf } from './powers';
import { checkCast, checkDeckCards, scenarioWarnings } from './scenarios';

/** A picture that is only traced takes no part in play, so its loss must not block that. */
function checkMapArt({ content: { art }, path }: Located<MapContent>, context: CheckContext): Problem[] {
  const fault = art && context.artFault(art.picture);
  if (!fault) return [];
  const report = art.tracingOnly ? warning : error;
  return [report('bad-art', pointer(path, 'art', 'picture'), `The picture “${art.picture}” ${fault}.`)];
}

function checkUnit(unit: Located<Champion | Opponent>, owner: Owner, context: CheckContext): Problem[] {
  return [
    ...checkPowersOf(unit, owner),
    ...powersOf(unit, owner).flatMap((power) => checkLooks(power, context)),
  ];
}

function checkCards(episode: ExpeditionEpisode, context: CheckContext): Problem[] {
  const champions = located(episode.champions, '/champions');
  const opponents = located(episode.opponents, '/opponents');
  const challenges = located(episode.challenges, '/challenges');
  const events = located(episode.events, '/events');
  const reserved = [...BUILT_IN_CARDS.tile, ...BUILT_IN_CARDS.spawn].map(({ id }) => id);
  return [
    ...duplicateIds([...champions, ...opponents], 'the champions and opponents'),
    ...duplicateIds(challenges, 'the challenges'),
    ...duplicateIds(events, 'the events'),
    ...champions.flatMap((champion) => checkUnit(champion, 'champion', context)),
    ...opponents.flatMap((opponent) => checkUnit(opponent, 'opponent', context)),
    ...challenges.flatMap(({ content, path }) =>
      (['success', 'failure'] as const).flatMap((side) =>
        checkEffects(content[side].effects, content.name, pointer(path, side, 'effects')),
      ),
    ),
    ...events.flatMap(({ content, path }) =>
      reserved.includes(content.id)
        ? error(
            'reserved-id',
            pointer(path, 'id'),
            `An event cannot have the id “${content.id}”, which is a tile or spawn card’s.`,
          )
        : checkEffects(content.effects, content.name ?? content.id, pointer(path, 'effects')),
    ),
    ...[{ content: episode, path: '' }, ...champions, ...opponents, ...challenges, ...events].flatMap(
      (each) => checkLooks(each, context),
    ),
    ...checkNamedCards(episode),
    ...checkDecks(episode, context.lookUp),
  ];
}

/** The second level of checking: whether an episode that fits its schema can be played. */
export function playabilityProblems(episode: ExpeditionEpisode, context: CheckContext): Problem[] {
  const { maps, champions, opponents, challenges = [], events = [] } = episode;
  const overLimit = overCardLimit([champions, opponents, challenges, events]);
  if (overLimit) return [overLimit];
  const scenarios = located(scenariosOf(episode), episode.scenarios?.length ? '/scenarios' : '/maps');
  return [
    ...(scenarios.length === 0
      ? [error('no-map', '/maps', 'The episode has no map, so there is nothing to play.')]
      : []),
    ...duplicateIds(located(maps, '/maps'), 'the maps'),
    ...duplicateIds(located(episode.scenarios, '/scenarios'), 'the scenarios'),
    ...located(maps, '/maps').flatMap(({ content, path }) => checkMap(content, path)),
    ...located(maps, '/maps').flatMap((map) => checkMapArt(map, context)),
    ...checkDeckCards(episode, episode.rules, '/rules'),
    ...scenarios.flatMap(({ content, path }) => [
      ...checkCast(episode, content, path, context.lookUp),
      ...checkDeckCards(episode, content.rules, pointer(path, 'rules')),
      ...scenarioWarnings(episode, content, path, context.lookUp),
    ]),
    ...checkCards(episode, context),
  ];
}
