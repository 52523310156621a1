// Files as earlier versions wrote them. docs/reference/compatibility.md says when to add one. None is ever edited.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const FROZEN = fileURLToPath(new URL('frozen/', import.meta.url));

/** By their paths within the folder, with forward slashes. */
export function frozenFiles(pattern = /^format-/): string[] {
  return readdirSync(FROZEN, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(FROZEN, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((name) => pattern.test(name))
    .sort();
}

export const frozenBytes = (name: string): Buffer => readFileSync(join(FROZEN, name));

export const frozenJson = (name: string) => JSON.parse(frozenBytes(name).toString());
