import { type Handler, type Routine, schedule, topFrame } from '../../core/toolkit/machine';
import type { Action } from '../actions';
import type { LabyrinthEvent } from '../events';
import type { Frame, FrameOf } from '../frames';
import type { Hand, State } from '../state';
import type { Table } from '../table';

/** What every rule works on. Rules report with `events?.push(…)`, which builds nothing when nobody listens. */
export interface Play {
  readonly table: Table;
  readonly state: State;
  readonly events?: LabyrinthEvent[];
}

export type Procedure<Kind extends Frame['kind']> = Routine<Play, FrameOf<Kind>>;

export type Question<Kind extends Frame['kind'], Answer extends Action> = Handler<
  Play,
  FrameOf<Kind>,
  Answer
>;

export { schedule, topFrame };

/** Whether the game stands between two actions, when every square must be within its limits. */
export function isPause(state: State): boolean {
  const kind = topFrame(state)?.kind;
  return kind === undefined || kind === 'act' || kind === 'action-card';
}

export function changeHand(state: State, seat: number, change: Partial<Hand>): void {
  state.hands = state.hands.with(seat, { ...state.hands[seat], ...change });
}

/** A copy to try something on, which is enough for whatever leaves the stack and the turn alone. */
export function trialOf({ table, state }: Play): Play {
  return { table, state: { ...state } };
}

export function distinct(values: readonly number[]): number[] {
  return [...new Set(values)];
}

/** How often each of `distinct(values)` occurs. */
export function frequencies(values: readonly number[]): number[] {
  return distinct(values).map((value) => values.filter((each) => each === value).length);
}
