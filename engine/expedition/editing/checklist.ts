// What an episode needs, from a blank page to a playtest.
import { errorsIn, type Problem } from '../../core/problems';
import { count, listOf } from '../../core/words';
import { type Need, storyNeed, titleNeed } from '../../editing/checklist';
import { isWithin } from '../../editing/pointers';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { TIERS } from '../map/board';
import { UNNAMED_MAP } from './templates';

const FULL_PARTY = 3;

function mapNeed({ maps }: ExpeditionEpisode, problems: readonly Problem[]): Need {
  const task = 'Draw a map';
  const fault = errorsIn(problems).find(({ path }) => isWithin(path, '/maps'));
  const undone = (status: string, path: string): Need => ({ task, status, isDone: false, path });
  if (fault || maps.length === 0)
    return undone('It needs an entry, a target and 3 spawn tiles, joined', fault?.path ?? '/maps');
  // Players see the name on the map itself, and as the title of a game that has no scenario.
  const unnamed = maps.findIndex(({ name }) => name === UNNAMED_MAP);
  if (unnamed >= 0) return undone(`“${UNNAMED_MAP}” needs a name of its own`, `/maps/${unnamed}/name`);
  return { task, status: count(maps.length, 'map'), isDone: true, path: '/maps' };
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
