import type { Report } from '../../../engine/balance/report';
import { sum } from '../../../engine/core/numbers';
import type { LabModule } from '../lab-module';

const MOST_BARS = 40;

/** The lengths of the games, as a chart or a table shows them. */
export interface Spread {
  games: number;
  /** "7", or "10–14" where there are too many for a bar each. */
  lengths: string[];
  /** For each outcome, the games of each of those lengths. */
  series: { label: string; colour: string; counts: number[] }[];
}

export function spreadOf(
  games: number,
  { shortest, longest, byOutcome }: Pick<Report['length'], 'shortest' | 'longest' | 'byOutcome'>,
  looks: LabModule['outcomes'],
): Spread {
  const range = longest - shortest + 1;
  const step = Math.ceil(range / MOST_BARS);
  const starts = Array.from({ length: Math.ceil(range / step) }, (_, bar) => shortest + bar * step);
  return {
    games,
    lengths: starts.map((start) => (step === 1 ? String(start) : `${start}–${start + step - 1}`)),
    series: Object.entries(byOutcome).map(([outcome, byLength]) => ({
      ...looks[outcome],
      counts: starts.map((start) => sum(byLength.slice(start, start + step))),
    })),
  };
}
