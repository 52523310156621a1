import type { Action } from '../actions';
import type { ExpeditionEvent } from '../events';
import type { Frame, FrameOf } from '../frames';
import type { State } from '../state';
import type { Table } from '../table';

/** What every rule works on. Rules report with `events?.push(…)`, which builds nothing when nobody listens. */
export interface Play {
  readonly table: Table;
  readonly state: State;
  readonly events?: ExpeditionEvent[];
}

/** The rules for a frame that never needs a decision. The frame is off the stack when `proceed` runs. */
export interface Procedure<Kind extends Frame['kind']> {
  proceed(play: Play, frame: FrameOf<Kind>): void;
}

/**
 * The rules for a frame that may need a decision. A referee can change anything between two calls,
 * so `asks` looks at the position afresh. The frame is off the stack when `answer` or `proceed` runs.
 */
export interface Question<Kind extends Frame['kind'], Answer extends Action> {
  /** Who decides, or null when there is nothing to decide. */
  asks(play: Play, frame: FrameOf<Kind>): State['actor'];
  options(play: Play, frame: FrameOf<Kind>): readonly Answer[];
  /** Of a chance decision other than a die. */
  weights?(play: Play, frame: FrameOf<Kind>): readonly number[];
  answer(play: Play, frame: FrameOf<Kind>, action: Answer): void;
  /** What happens when nobody is asked. */
  proceed?(play: Play, frame: FrameOf<Kind>): void;
}

/** Has a frame or two done next, in the order given, before anything scheduled earlier. */
export function schedule({ state }: Play, first: Frame, second?: Frame): void {
  if (second) state.stack.push(second);
  state.stack.push(first);
}
