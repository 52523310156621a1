import { CHANCE, type Game } from '../core/game';
import { type Action, writeAction } from './actions';
import type { SkirmishEvent } from './events';
import { faultsOf } from './faults';
import { referee } from './referee';
import { answer, currentOptions, currentWeights, runToDecision } from './rules/machine';
import { openingPosition } from './rules/opening';
import { winnersOf } from './rules/scoring';
import { discloses, witnessed } from './secrets';
import { cloneState, OUTCOMES, type State } from './state';
import { SEATS, sideNamed, type Table } from './table';
import { tacticsOn } from './tactics/tactics';
import { depict } from './text/depict';
import { describeEvent } from './text/log';
import { promptOf } from './text/prompt';
import { type View, viewOf } from './view';

export interface SkirmishGame extends Game<State, Action, SkirmishEvent, View> {
  readonly table: Table;
}

export function gameOn(table: Table): SkirmishGame {
  return {
    table,
    seats: SEATS,
    outcomes: OUTCOMES,
    notModelled: [],
    tactics: tacticsOn(table),

    start(events) {
      const state = openingPosition(table);
      runToDecision({ table, state, events });
      return state;
    },
    clone: cloneState,

    actor: ({ actor }) => (actor === null ? null : (SEATS[actor] ?? CHANCE)),
    options: (state) => currentOptions({ table, state }),
    weights: (state) => currentWeights({ table, state }),
    apply(state, action, events) {
      const [seat, before] = [SEATS[state.actor!], events?.length];
      answer({ table, state, events }, action);
      if (seat && events?.length === before)
        events?.push({ type: 'decided', seat, action: writeAction(table, action) });
    },
    write: (action) => writeAction(table, action),

    outcome: (state) => state.outcome,
    winners: (state) => winnersOf({ table, state }),

    view: (state, seat) => viewOf(table, state, sideNamed(seat)),
    witnessed,
    discloses,

    referee: (state, change, events) => referee({ table, state, events }, change),
    faults: (state) => faultsOf({ table, state }),

    describe: (event) => describeEvent(table, event),
    prompt: (state) => promptOf({ table, state }),
    depict: (view) => depict(table, view),
  };
}
