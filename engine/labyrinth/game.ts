import { CHANCE, type Game } from '../core/game';
import { type Action, writeAction } from './actions';
import type { LabyrinthEvent } from './events';
import { faultsOf } from './faults';
import { referee } from './referee';
import { winnersOf } from './rules/ending';
import { answer, currentOptions, currentWeights, runToDecision } from './rules/machine';
import { openingPosition } from './rules/opening';
import { discloses, witnessed } from './secrets';
import { cloneState, OUTCOMES, type State } from './state';
import { seatNamed, type Table } from './table';
import { tacticsOn } from './tactics/tactics';
import { depict } from './text/depict';
import { describeEvent } from './text/log';
import { promptOf } from './text/prompt';
import { type View, viewOf } from './view';

export interface LabyrinthGame extends Game<State, Action, LabyrinthEvent, View> {
  readonly table: Table;
}

export function gameOn(table: Table): LabyrinthGame {
  return {
    table,
    seats: table.seats.map(({ id }) => id),
    outcomes: OUTCOMES,
    notModelled: [],
    tactics: tacticsOn(table),

    start(events) {
      const state = openingPosition(table);
      runToDecision({ table, state, events });
      return state;
    },
    clone: cloneState,

    actor: ({ actor }) => (actor === null ? null : (table.seats[actor]?.id ?? CHANCE)),
    options: (state) => currentOptions({ table, state }),
    weights: (state) => currentWeights({ table, state }),
    apply: (state, action, events) => answer({ table, state, events }, action),
    write: (action) => writeAction(table, action),

    outcome: (state) => state.outcome,
    winners: (state) => winnersOf({ table, state }),

    view: (state, seat) => viewOf(table, state, seatNamed(table, seat)),
    witnessed,
    discloses,

    referee: (state, change, events) => referee({ table, state, events }, change),
    faults: (state) => faultsOf({ table, state }),

    describe: (event) => describeEvent(table, event),
    prompt: (state) => promptOf({ table, state }),
    depict: (view) => depict(table, view),
  };
}
