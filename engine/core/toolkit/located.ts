import { error, pointer, type Problem } from '../problems';

/** A piece of an episode, with the JSON pointer to it. */
export interface Located<Content> {
  content: Content;
  path: string;
}

export function located<Content>(list: readonly Content[] | undefined, path: string): Located<Content>[] {
  return (list ?? []).map((content, index) => ({ content, path: pointer(path, index) }));
}

export function duplicateIds(things: Located<{ id: string }>[], among: string): Problem[] {
  const seen = new Set<string>();
  return things.flatMap(({ content: { id }, path }) => {
    const repeated = seen.has(id);
    seen.add(id);
    return repeated
      ? error('duplicate-id', pointer(path, 'id'), `The id “${id}” is used twice among ${among}.`)
      : [];
  });
}
