export const HEAP_MEGABYTES = 512;

/** Numbered cases of one check. A case depends on its number alone, so any thread can run it, and so can you. */
export interface Series {
  name: string;
  /** How many cases a full run has. */
  count: number;
  /** Says in a word what came of a case, and throws if it broke a promise. */
  run(number: number): string | Promise<string>;
}

export type Tally = Record<string, number>;

/** The quick version, for a unit test. */
export async function runFirst(count: number, series: Series): Promise<Tally> {
  const tally: Tally = {};
  for (let number = 0; number < count; number++) {
    try {
      const outcome = await series.run(number);
      tally[outcome] = (tally[outcome] ?? 0) + 1;
    } catch (cause) {
      throw new Error(`${series.name}, case ${number}: ${String(cause)}`, { cause });
    }
  }
  return tally;
}
