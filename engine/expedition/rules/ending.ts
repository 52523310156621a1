import { type Outcome, VOCABULARY } from '../../generated/expedition-choices';
import { OUT, SAFE, type Seat, type State } from '../state';
import type { Table } from '../table';
import type { Play } from './play';

export const OUTCOMES: readonly Outcome[] = VOCABULARY.Outcome;

export function scoreOf(state: State): number {
  return state.champions.filter((champion) => champion.at === SAFE).length;
}

export function endGame({ state, events }: Play, outcome: Outcome): void {
  state.outcome = outcome;
  state.active = null;
  state.dice = [];
  events?.push({ type: 'ended', outcome, score: scoreOf(state) });
}

export function decidedOutcome({ table, state }: Play): Outcome | null {
  const out = state.champions.filter((champion) => champion.at === OUT).length;
  if (out >= table.lossLimit) return 'defeat';
  if (out + scoreOf(state) < state.champions.length) return null;
  return out === 0 ? 'victory' : 'partial';
}

/** To be called whenever a champion becomes safe or out. */
export function endIfDecided(play: Play): void {
  const outcome = decidedOutcome(play);
  if (outcome) endGame(play, outcome);
}

/** A partial success has no winner, and automatic enemies are no seat. */
export function winnersOf(table: Table, { outcome }: State): Seat[] {
  if (outcome === 'victory') return ['champions'];
  return table.mode === 'versus' && (outcome === 'defeat' || outcome === 'timeout') ? ['opponents'] : [];
}
