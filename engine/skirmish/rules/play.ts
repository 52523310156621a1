import { type Handler, type Routine, schedule, topFrame } from '../../core/toolkit/machine';
import type { Action } from '../actions';
import type { SkirmishEvent } from '../events';
import type { Frame, FrameOf } from '../frames';
import type { Ground } from '../map/ground';
import type { State } from '../state';
import type { Table } from '../table';

/** What every rule works on. Rules report with `events?.push(…)`, which builds nothing when nobody listens. */
export interface Play {
  readonly table: Table;
  readonly state: State;
  readonly events?: SkirmishEvent[];
}

export type Procedure<Kind extends Frame['kind']> = Routine<Play, FrameOf<Kind>>;

export type Question<Kind extends Frame['kind'], Answer extends Action> = Handler<
  Play,
  FrameOf<Kind>,
  Answer
>;

export { schedule, topFrame };

/** A question that a side is asked whenever it has an option. */
export function offer<Kind extends Frame['kind'], Answer extends Action>(
  side: (play: Play, frame: FrameOf<Kind>) => number,
  question: Omit<Question<Kind, Answer>, 'asks'>,
): Question<Kind, Answer> {
  return {
    ...question,
    asks: (play, frame) => (question.options(play, frame).length > 0 ? side(play, frame) : null),
  };
}

export const groundOf = ({ table, state }: Play): Ground => table.groundOf(state.changes);

export const otherSide = (side: number): number => 1 - side;
export const defenderOf = ({ attacker }: State): number => otherSide(attacker);

/** Whether the game stands between two actions, with nothing half done. */
export function isPause(state: State): boolean {
  const kind = topFrame(state)?.kind;
  return kind === undefined || kind === 'act' || kind === 'pick' || kind === 'facing';
}
