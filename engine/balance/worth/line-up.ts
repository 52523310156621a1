// Judges those whom a seat can take into a game. Each reserve takes each place in turn, which is far fewer games than
// every line-up would be.
import type { Candidate, LineUp } from '../balancing';
import { ENOUGH_GAMES } from '../findings';
import type { Estimate } from '../intervals';
import { contrastOf, isForegone, type JointWins, PLAIN, type Term, type Variant } from '../joint-wins';

/** In win rate. Whoever is this far ahead of all the others is always right, and this far behind them no good. */
export const OUT_OF_LINE = 0.1;

export interface Standing {
  candidate: Candidate;
  /** The win rate that it adds, against the average of the others in its place. */
  gain: Estimate;
  verdict: 'always right' | 'fair' | 'unclear' | 'no good';
}

/** Place by place, and within a place reserve by reserve. */
export function swapsOf({ chosen, reserves, setupWith }: LineUp): Variant[] {
  const ids = chosen.map(({ id }) => id);
  return ids.flatMap((_, place) => reserves.map(({ id }) => ({ setup: setupWith(ids.with(place, id)) })));
}

const scaled = (terms: readonly Term[], factor: number): Term[] =>
  terms.map(([variant, weight]) => [variant, weight * factor]);
const averageOf = (variants: readonly number[]): Term[] =>
  variants.map((variant) => [variant, 1 / variants.length]);

/** For the chosen and then the reserves: how much better each does than the average reserve. */
function strengthsOf({ chosen, reserves }: LineUp, firstSwap: number): Term[][] {
  const swaps = chosen.map((_, place) =>
    reserves.map((_, index) => firstSwap + place * reserves.length + index),
  );
  const over = (better: number[], worse: number[]): Term[] => [
    ...averageOf(better),
    ...scaled(averageOf(worse), -1),
  ];
  const bringingIn = (index: number): number[] => swaps.map((ofPlace) => ofPlace[index]);
  return [
    ...swaps.map((ofPlace) => over([PLAIN], ofPlace)),
    ...reserves.map((_, index) => over(bringingIn(index), swaps.flat())),
  ];
}

/** `leads` are over each of the others. */
function verdictOn(leads: readonly Estimate[], wins: JointWins): Standing['verdict'] {
  if (wins.games < ENOUGH_GAMES) return 'unclear';
  if (leads.every(({ low }) => low > OUT_OF_LINE)) return 'always right';
  if (leads.every(({ high }) => high < -OUT_OF_LINE)) return 'no good';
  const inLine = leads.some(({ high }) => high < OUT_OF_LINE) && leads.some(({ low }) => low > -OUT_OF_LINE);
  return inLine && !isForegone(wins) ? 'fair' : 'unclear';
}

/** The variants from `firstSwap` on are those of `swapsOf`. Without reserves there is no choice to judge. */
export function standingsOf(lineUp: LineUp, wins: JointWins, firstSwap: number): Standing[] {
  if (lineUp.reserves.length === 0) return [];
  const strengths = strengthsOf(lineUp, firstSwap);
  return [...lineUp.chosen, ...lineUp.reserves].map((candidate, index) => {
    const leadOver = (others: Term[][]): Estimate =>
      contrastOf(wins, [...strengths[index], ...scaled(others.flat(), -1 / others.length)]);
    const others = strengths.toSpliced(index, 1);
    const leads = others.map((other) => leadOver([other]));
    return { candidate, gain: leadOver(others), verdict: verdictOn(leads, wins) };
  });
}
