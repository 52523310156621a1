// What an episode needs, from a blank page to a playtest.
import { errorsIn, type Problem } from '../../core/problems';
import { count, listOf } from '../../core/words';
import { type Need, storyNeed, titleNeed } from '../../editing/checklist';
import { isWithin } from '../../editing/pointers';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { TIERS } from '../map/board';

const FULL_PARTY = 3;

function mapNeed({ maps }: ExpeditionEpisode, problems: readonly Problem[]): Need {
  const fault = errorsIn(problems).find(({ path }) => isWithin(path, '/maps'));
  const isDone = maps.length > 0 && !fault;
  const status = isDone ? count(maps.length, 'map') : 'It needs an entry, a target and 3 spawn tiles, joined';
  return { task: 'Draw a map', status, isDone, path: fault?.path ?? '/maps' };
}

/** A list that should have one of each kind. */
function kindsNeed<Kind extends string>(
  task: string,
  list: string,
  kinds: readonly Kind[],
  present: Kind[],
): Need {
  const lacking = kinds.filter((kind) => !present.includes(kind));
  const total = count(present.length, list.slice(0, -1));
  const status = lacking.length === 0 ? total : `Still to come: ${listOf(lacking)}`;
  return { task, status, isDone: lacking.length === 0, path: `/${list}` };
}

export function checklistOf(episode: ExpeditionEpisode, problems: readonly Problem[]): Need[] {
  const { title, champions, opponents, challenges = [], scenarios = [] } = episode;
  return [
    titleNeed(title),
    mapNeed(episode, problems),
    {
      task: 'Make champions',
      status:
        champions.length < FULL_PARTY
          ? `${champions.length} so far: one will do, three make a party`
          : count(champions.length, 'champion'),
      isDone: champions.length > 0,
      path: '/champions',
    },
    kindsNeed(
      'Make opponents',
      'opponents',
      TIERS,
      opponents.map(({ tier }) => tier),
    ),
    kindsNeed(
      'Write challenges',
      'challenges',
      ['wilderness', 'dungeon'],
      challenges.map(({ deck }) => deck),
    ),
    storyNeed(scenarios),
  ];
}
