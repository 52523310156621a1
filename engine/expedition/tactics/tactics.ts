import type { Tactics } from '../../core/tactics';
import { type Action, writeAction } from '../actions';
import { cloneState, SAFE, type State } from '../state';
import type { Table } from '../table';

/** Expedition hides nothing, so a seat's sight is the state. */
export function tacticsOn(table: Table): Tactics<State, Action, State> {
  return {
    sight: (state) => state,
    sample: cloneState,
    evaluate(state, seat) {
      const safe = state.champions.filter(({ at }) => at === SAFE).length / state.champions.length;
      return seat === 'champions' ? safe : 1 - safe;
    },
    rate: (state, options) =>
      options.map((action) => {
        if (action.type === 'move') return -table.distances.toTarget[action.to] - 1;
        return action.type === 'pass' ? -1 : 0;
      }),
    explain: (_, action) => ({ advice: writeAction(table.board, action), reason: 'It leads to the target.' }),
  };
}
