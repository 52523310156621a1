import { errorsIn, type Problem } from '../core/problems';
import { count } from '../core/words';
import { isWithin } from './pointers';

/** One thing that an episode needs, on the way from a blank page to a playtest. */
export interface Need {
  task: string;
  /** How far it has come, or what to do next. */
  status: string;
  isDone: boolean;
  /** Where it is done. */
  path: string;
}

export const UNTITLED = { id: 'untitled-episode', title: 'Untitled episode' } as const;

export function titleNeed(title: string): Need {
  const isDone = title.trim() !== '' && title !== UNTITLED.title;
  return { task: 'Give it a title', status: isDone ? title : 'Any will do for now', isDone, path: '/title' };
}

interface Stock {
  task: string;
  list: string;
  noun: string;
  made: number;
  wanted: number;
  /** Stands before the number that is wanted, as in "a team has". */
  why: string;
}

/** Enough things in one list, and none with an error. */
export function listNeed({ task, list, noun, made, wanted, why }: Stock, problems: readonly Problem[]): Need {
  const fault = errorsIn(problems).find(({ path }) => isWithin(path, `/${list}`));
  const tally = count(made, noun) + (made < wanted ? ` so far, and ${why} ${wanted}` : '');
  const status = fault && made >= wanted ? `${tally}, with something to mend` : tally;
  return { task, status, isDone: made >= wanted && !fault, path: fault?.path ?? `/${list}` };
}

export function storyNeed(scenarios: readonly { story?: { intro?: string } }[] = []): Need {
  const told = scenarios.filter(({ story }) => story?.intro?.trim()).length;
  return {
    task: 'Tell a story',
    status: told > 0 ? `${count(told, 'scenario')} with an opening` : 'If you like: a scenario holds it',
    isDone: told > 0,
    path: scenarios.length > 0 ? '/scenarios/0/story/intro' : '/scenarios',
  };
}
