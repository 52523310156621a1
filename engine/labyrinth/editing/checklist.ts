// What an episode needs, from a blank page to a playtest.
import type { Problem } from '../../core/problems';
import { listNeed, type Need, storyNeed, titleNeed } from '../../editing/checklist';
import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { settleRules } from '../content/rules';

export function checklistOf(episode: LabyrinthEpisode, problems: readonly Problem[]): Need[] {
  const { title, pairs, layouts, characters, objects, scenarios } = episode;
  const rules = settleRules(episode.rules);
  const need = (task: string, list: string, noun: string, made: number, wanted: number, why: string): Need =>
    listNeed({ task, list, noun, made, wanted, why }, problems);

  const fewestPlaces = layouts.length > 0 ? Math.min(...layouts.map(({ places }) => places.length)) : 1;
  const recruits = characters.filter(({ neutral }) => !neutral).length;
  const tokens = objects.reduce((sum, { neutral, copies = 1 }) => sum + (neutral ? 0 : copies), 0);
  return [
    titleNeed(title),
    need('Draw rooms', 'pairs', 'pair', pairs.length, Math.ceil(fewestPlaces / 2), 'the layout takes'),
    need('Lay them out', 'layouts', 'layout', layouts.length, 1, 'a game needs'),
    need('Make characters', 'characters', 'character', recruits, rules.characters, 'a team has'),
    need('Make objects', 'objects', 'object token', tokens, rules.objects, 'a team brings'),
    storyNeed(scenarios),
  ];
}
