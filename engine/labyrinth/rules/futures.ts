// What could follow from a position, found by the rules themselves, if action points never ran out.
import type { Machine } from '../../core/toolkit/machine';
import type { Action } from '../actions';
import type { LabyrinthEvent } from '../events';
import { cloneState, type State } from '../state';
import { type Play, topFrame } from './play';
import { closeTaps } from './turn';

export type Rules = Pick<Machine<Play, Action>, 'currentOptions' | 'answer'>;

export interface Future {
  readonly state: State;
  /** Those of the last action. */
  readonly events: readonly LabyrinthEvent[];
  /** The first action on the way here. */
  readonly opening: Action;
  /** The character that acted last. */
  readonly doer: number | undefined;
}

export interface Inquiry {
  /** Whose turn follows a seat's. */
  after(seat: number): number;
  /** Of futures with the same key, only the first is followed. With null, this one is not. */
  keyOf(future: Future): string | null;
}

/** One to pay for a deed, and one so that the turn goes on. */
const AMPLE_POINTS = 2;

/** Whether the seat in turn is choosing a deed or carrying it out, with no combat, chance or other seat in it. */
export function isUndisturbed(state: State): boolean {
  const { kind } = topFrame(state)!;
  return kind === 'act' || kind === 'aim' || kind === 'move';
}

/** With no card to play, and no judging of the end. */
export function handOver(play: Play, seat: number): void {
  const { state } = play;
  closeTaps(play);
  state.turn = { seat, number: state.turn.number + 1, card: AMPLE_POINTS, points: AMPLE_POINTS, extras: [] };
  state.stack = [{ kind: 'act' }];
  state.actor = seat;
}

/** The nearest first. There may be no end to them. */
export function* futuresOf(play: Play, rules: Rules, inquiry: Inquiry): Generator<Future> {
  const { table } = play;
  const seen = new Set<string>();
  const waiting: (Partial<Future> & { state: State })[] = [{ state: play.state }];
  for (const before of waiting) {
    const frame = topFrame(before.state)!;
    const doer = 'token' in frame ? frame.token : undefined;
    for (const action of rules.currentOptions({ table, state: before.state })) {
      const next = { table, state: cloneState(before.state), events: [] };
      next.state.turn.points = AMPLE_POINTS;
      if (action.type === 'end') handOver(next, inquiry.after(next.state.turn.seat));
      else rules.answer(next, action);
      const future = { state: next.state, events: next.events, opening: before.opening ?? action, doer };
      yield future;
      const key = isUndisturbed(future.state) ? inquiry.keyOf(future) : null;
      if (key === null || seen.has(key)) continue;
      seen.add(key);
      waiting.push(future);
    }
  }
}

/** All that differs between the rooms of two futures. */
export function roomsKey({ rooms }: State): string {
  return rooms
    .map(
      (laid) =>
        laid && laid.quarters + laid.level[0] + (laid.marks.length > 0 ? JSON.stringify(laid.marks) : ''),
    )
    .join();
}
