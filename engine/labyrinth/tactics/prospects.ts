// What `strong` needs beside the rule of thumb: a judgement of a position, and where to think.
import type { Effort } from '../../core/tactics';
import { leadersOf } from '../rules/ending';
import { topFrame } from '../rules/play';
import type { State } from '../state';
import type { Lore } from './lore';
import { Outlook } from './outlook';

export const SEARCH = { steps: 600, courses: 4, widest: 0.15, trust: 0.03, turns: 2, slope: 0.7, card: 1 };

/** The chance to win, roughly. */
export function prospectsOf(lore: Lore, state: State, seat: number): number {
  const { table } = lore;
  if (state.outcome !== null) return Number(leadersOf({ table, state }).includes(seat));
  if (state.round === 0) return 1 / 2;
  return 1 / (1 + Math.exp(-SEARCH.slope * new Outlook(lore, state, seat, 1).standing));
}

export function effortFor(state: State): Effort | null {
  const { kind } = topFrame(state)!;
  if (kind !== 'act' && kind !== 'action-card') return null;
  const { steps, courses, widest, trust } = SEARCH;
  return { steps, courses, widest, trust, longest: 1, horizons: [0.3, 0.7], matchesGuesses: true };
}
