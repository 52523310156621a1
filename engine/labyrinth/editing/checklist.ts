// What an episode needs, from a blank page to a playtest.
import { errorsIn, type Problem } from '../../core/problems';
import { count } from '../../core/words';
import { type Need, titleNeed } from '../../editing/checklist';
import { isWithin } from '../../editing/pointers';
import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { settleRules } from '../content/rules';

export function checklistOf(episode: LabyrinthEpisode, problems: readonly Problem[]): Need[] {
  const { title, pairs, layouts, characters, objects, scenarios = [] } = episode;
  const rules = settleRules(episode.rules);
  const errors = errorsIn(problems);

  function need(task: string, list: string, noun: string, made: number, wanted: number, why: string): Need {
    const fault = errors.find(({ path }) => isWithin(path, `/${list}`));
    const tally = count(made, noun) + (made < wanted ? ` so far, and ${why} ${wanted}` : '');
    const status = fault && made >= wanted ? `${tally}, with something to mend` : tally;
    return { task, status, isDone: made >= wanted && !fault, path: fault?.path ?? `/${list}` };
  }

  const fewestPlaces = layouts.length > 0 ? Math.min(...layouts.map(({ places }) => places.length)) : 1;
  const recruits = characters.filter(({ neutral }) => !neutral).length;
  const tokens = objects.reduce((sum, { neutral, copies = 1 }) => sum + (neutral ? 0 : copies), 0);
  const told = scenarios.filter(({ story }) => story?.trim()).length;
  return [
    titleNeed(title),
    need('Draw rooms', 'pairs', 'pair', pairs.length, Math.ceil(fewestPlaces / 2), 'the layout takes'),
    need('Lay them out', 'layouts', 'layout', layouts.length, 1, 'a game needs'),
    need('Make characters', 'characters', 'character', recruits, rules.characters, 'a team has'),
    need('Make objects', 'objects', 'object token', tokens, rules.objects, 'a team brings'),
    {
      task: 'Tell a story',
      status: told > 0 ? `${count(told, 'scenario')} with a story` : 'If you like: a scenario holds it',
      isDone: told > 0,
      path: scenarios.length > 0 ? '/scenarios/0/story' : '/scenarios',
    },
  ];
}
