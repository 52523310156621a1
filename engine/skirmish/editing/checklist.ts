// What an episode needs, from a blank page to a playtest.
import type { Problem } from '../../core/problems';
import { listNeed, type Need, storyNeed, titleNeed } from '../../editing/checklist';
import type { SkirmishEpisode } from '../../generated/skirmish';

export function checklistOf(episode: SkirmishEpisode, problems: readonly Problem[]): Need[] {
  const need = (
    task: string,
    list: 'maps' | 'races' | 'tarot' | 'weapons' | 'battlegroups',
    noun: string,
    why: string,
  ): Need => listNeed({ task, list, noun, made: episode[list].length, wanted: 1, why }, problems);
  return [
    titleNeed(episode.title),
    need('Draw a map', 'maps', 'map', 'a game needs'),
    need('Make races', 'races', 'race', 'a character needs'),
    need('Make tarot cards', 'tarot', 'card', 'a character needs'),
    need('Make weapons', 'weapons', 'weapon', 'a fight needs'),
    need('Muster the sides', 'battlegroups', 'battlegroup', 'a game needs'),
    storyNeed(episode.scenarios),
  ];
}
