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

/** The rules for a frame that never needs a decision. The frame is off the stack when `proceed` runs. */
export interface Procedure<Kind extends Frame['kind']> {
  proceed(play: Play, frame: FrameOf<Kind>): void;
}

/** The rules for a frame that may need a decision. The frame is off the stack when `answer` or `proceed` runs. */
export interface Question<Kind extends Frame['kind'], Answer extends Action> {
  /** A seat, NOBODY for chance, or null when there is nothing to decide. */
  asks(play: Play, frame: FrameOf<Kind>): number | null;
  options(play: Play, frame: FrameOf<Kind>): readonly Answer[];
  /** Of chance's options, where they are not all as likely. */
  weights?(play: Play, frame: FrameOf<Kind>): readonly number[];
  answer(play: Play, frame: FrameOf<Kind>, action: Answer): void;
  /** What happens when nobody is asked. */
  proceed?(play: Play, frame: FrameOf<Kind>): void;
}

/** Has frames done next, in the order given, before anything scheduled earlier. */
export function schedule({ state }: Play, ...frames: Frame[]): void {
  state.stack.push(...frames.reverse());
}

export function topFrame({ stack }: State): Frame | undefined {
  return stack[stack.length - 1];
}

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
