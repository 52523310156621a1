// Damage to plain JSON, as a careless edit or a failing disk might do it.
import { throughJson } from './generic-suite';

/** A copy with the value at a JSON pointer replaced. */
export function damaged(whole: object, path: string, value: unknown): unknown {
  const copy = throughJson(whole);
  const keys = path.split('/').slice(1);
  const parent = keys.slice(0, -1).reduce((node, key) => Reflect.get(node, key), copy);
  Reflect.set(parent, keys.at(-1)!, value);
  return throughJson(copy);
}

/** A value and all that it holds, each with its JSON pointer. */
export function nodesOf(value: unknown, path: string): [path: string, value: unknown][] {
  const children = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return [[path, value], ...children.flatMap(([key, child]) => nodesOf(child, `${path}/${key}`))];
}
