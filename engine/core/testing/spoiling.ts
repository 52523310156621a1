// Tests of a game's checks, as a table: spoil a sound episode, and list the problems that follow.
import { describe, expect, test } from 'vitest';
import { setAt } from '../../editing/pointers';
import type { Problem } from '../problems';

/** The values to write, by pointer, and then each problem that follows as "severity code path". */
export type Spoiling = [changes: Record<string, unknown>, ...expected: string[]];

export function spoilt<Draft extends object>(draft: Draft, changes: Spoiling[0]): Draft {
  for (const [path, value] of Object.entries(changes)) setAt(draft, path, value);
  return draft;
}

export function describeSpoilings(
  title: string,
  problemsAfter: (changes: Spoiling[0]) => Problem[],
  cases: Spoiling[],
): void {
  describe(title, () => {
    for (const [changes, ...expected] of cases) {
      test(expected[0] ?? `nothing is wrong with ${JSON.stringify(changes)}`, () => {
        const found = problemsAfter(changes);
        expect(found.map(({ severity, code, path }) => `${severity} ${code} ${path}`)).toEqual(expected);
      });
    }
  });
}
