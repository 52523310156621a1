// Reading and changing a document by JSON pointer.
import { keysOf, pointer } from '../core/problems';

type Group = Record<string, unknown>;

export function valueAt(root: unknown, path: string): unknown {
  return keysOf(path).reduce<unknown>(
    (node, key) =>
      typeof node === 'object' && node && Object.hasOwn(node, key) ? (node as Group)[key] : undefined,
    root,
  );
}

/** The pointer to what holds a value, and the value's key in it. */
export function splitPointer(path: string): [parent: string, key: string] {
  const keys = keysOf(path);
  return [pointer('', ...keys.slice(0, -1)), keys[keys.length - 1]];
}

/** Whether a pointer is, or lies inside, another. */
export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}/`);
}

/** Makes the groups on the way that are missing. */
export function setAt(root: unknown, path: string, value: unknown): void {
  const [parent, key] = splitPointer(path);
  if (valueAt(root, parent) === undefined) setAt(root, parent, {});
  (valueAt(root, parent) as Group)[key] = value;
}

/** In a list, the later entries close the gap. */
export function removeAt(root: unknown, path: string): void {
  const [parent, key] = splitPointer(path);
  const holder = valueAt(root, parent);
  if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else if (holder) delete (holder as Group)[key];
}
