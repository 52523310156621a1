import type { Tactics } from '../../core/tactics';
import { type Action, writeAction } from '../actions';
import { concealed, guessed } from '../secrets';
import { NONE, type State } from '../state';
import { sideNamed, type Table } from '../table';

export function tacticsOn(table: Table): Tactics<State, Action, State> {
  return {
    sight: (state, seat) => concealed(state, sideNamed(seat)),
    sample: (sight, random) => guessed(table, sight, random),
    evaluate: ({ winner }, seat) => (winner === NONE ? 0.5 : Number(winner === sideNamed(seat))),
    rate: (_, options, random) => options.map(() => random.below(1000)),
    effortFor: () => null,
    roundOf: ({ turn }) => turn,
    purposeOf: ({ active }) => active?.piece ?? NONE,
    explain: (_, [action]) => ({ advice: writeAction(table, action), reason: 'It is allowed.' }),
  };
}
