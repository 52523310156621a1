// The one secret of a game under way is the attacker's runner. Face-down tokens are not decided before they are flipped.
import type { Random } from '../core/random';
import type { SkirmishEvent } from './events';
import { cloneState, NONE, type State } from './state';
import { membersOn, type Table } from './table';

/** In place of a runner that a side may not know. */
export const UNSEEN = -2;

/** A copy without what a side may not see. With NONE, what an onlooker may. */
export function concealed(state: State, viewer: number): State {
  const { runner, attacker, outcome, pieces } = state;
  const isKnown =
    runner === NONE || viewer === attacker || outcome !== null || pieces[runner]?.fate === 'escaped';
  return { ...cloneState(state), runner: isKnown ? runner : UNSEEN };
}

/** A whole state that fits a concealed one. */
export function guessed(table: Table, sight: State, random: Random): State {
  const state = cloneState(sight);
  if (state.runner === UNSEEN) state.runner = random.pick(membersOn(table, state.attacker)).index;
  return state;
}

export function witnessed(events: readonly SkirmishEvent[], seat: string | null): readonly SkirmishEvent[] {
  return events.map((event) =>
    event.type === 'runner' && event.seat !== seat ? { type: 'runner', seat: event.seat } : event,
  );
}

export const discloses = ({ type }: SkirmishEvent): boolean => type === 'escaped' || type === 'flipped';
