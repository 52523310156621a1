import type { Tactics } from '../../core/tactics';
import type { Action } from '../actions';
import { leadersOf } from '../rules/ending';
import { concealed, guessed } from '../secrets';
import type { State } from '../state';
import { seatNamed, type Table } from '../table';

export function tacticsOn(table: Table): Tactics<State, Action, State> {
  return {
    sight: (state, seat) => concealed(table, state, seatNamed(table, seat)),
    sample: (sight, random) => guessed(table, sight, random),
    evaluate: (state, seat) => Number(leadersOf({ table, state }).includes(seatNamed(table, seat))),
    rate: (_, options, random) => options.map(({ type }) => (type === 'end' ? -1 : random.below(100))),
    roundOf: ({ round }) => round,
    purposeOf: ({ stack }) => stack.length,
    explain: () => ({ advice: 'Choose as you like.', reason: 'No option stands out.' }),
  };
}
