// The flags that every part takes.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';

interface Flags {
  from: number;
  count?: number;
  threads: number;
  /** Those whose names have the words of `--only`. */
  chosenOf<Check extends { name: string }>(checks: readonly Check[]): Check[];
}

export function readFlags(): Flags {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { only: text, from: text, count: text, threads: text } });
  const whole = (flag: keyof typeof values, least: number): number | undefined => {
    if (values[flag] === undefined) return undefined;
    if (/^\d{1,9}$/.test(values[flag]) && Number(values[flag]) >= least) return Number(values[flag]);
    throw new Error(`--${flag} takes a whole number of at least ${least}.`);
  };
  return {
    from: whole('from', 0) ?? 0,
    count: whole('count', 1),
    threads: whole('threads', 1) ?? availableParallelism(),
    chosenOf(checks) {
      const chosen = checks.filter(({ name }) => name.includes(values.only ?? ''));
      if (chosen.length === 0) throw new Error(`No check has “${values.only}” in its name.`);
      return chosen;
    },
  };
}
