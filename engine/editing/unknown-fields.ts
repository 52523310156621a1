import type { Episode } from '../core/ruleset';
import { firstFree } from './ids';
import { splitPointer, valueAt } from './pointers';

/** Marks a field that the app does not know as its author's own, under a name that is free. */
export function keepAsOwn(episode: Episode, path: string): void {
  const [parent, key] = splitPointer(path);
  const holder = valueAt(episode, parent) as Record<string, unknown>;
  holder[firstFree(`x-${key}`, (name) => Object.hasOwn(holder, name))] = holder[key];
  delete holder[key];
}
