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
