import type { Game } from '../core/game';
import { type Action, writeAction } from './actions';
import type { ExpeditionEvent } from './events';
import { faultsOf } from './faults';
import { flattened } from './powers/effects';
import { referee } from './referee';
import { OUTCOMES, winnersOf } from './rules/ending';
import { answer, currentOptions, currentWeights, runToDecision } from './rules/machine';
import { openingPosition } from './rules/opening';
import { cloneState, type State } from './state';
import type { Table } from './table';
import { tacticsOn } from './tactics/tactics';
import { depict } from './text/depict';
import { describeEvent } from './text/log';
import { promptOf } from './text/prompt';
import { type View, viewOf } from './view';

export interface ExpeditionGame extends Game<State, Action, ExpeditionEvent, View> {
  readonly table: Table;
}

function withManualEffects({ cards, decks }: Table): string[] {
  const content = [
    ...cards.flatMap(({ powers }) => powers),
    ...Object.values(decks).flatMap((deck) => deck.cards),
  ];
  const named = content.filter((each) => {
    const sides =
      'challenge' in each && each.challenge ? [each.challenge.success, each.challenge.failure] : [each];
    return flattened(sides.flatMap(({ effects }) => effects ?? [])).some(({ type }) => type === 'manual');
  });
  return [...new Set(named.map(({ name }) => name))];
}

/** Nothing is left to chance before the first decision, so all games on a table start from copies of this. */
function openingOn(table: Table): { state: State; events: ExpeditionEvent[] } {
  const events: ExpeditionEvent[] = [];
  const state = openingPosition(table, events);
  runToDecision({ table, state, events });
  return { state, events };
}

export function gameOn(table: Table): ExpeditionGame {
  const opening = openingOn(table);
  return {
    table,
    seats: table.mode === 'versus' ? ['champions', 'opponents'] : ['champions'],
    outcomes: OUTCOMES,
    notModelled: withManualEffects(table),
    tactics: tacticsOn(table),

    start(events) {
      events?.push(...opening.events);
      return cloneState(opening.state);
    },
    clone: cloneState,

    actor: (state) => state.actor,
    options: (state) => currentOptions({ table, state, events: undefined }),
    weights: (state) => currentWeights({ table, state, events: undefined }),
    apply: (state, action, events) => answer({ table, state, events }, action),
    write: (action) => writeAction(table.board, action),

    outcome: (state) => state.outcome,
    winners: (state) => winnersOf(table, state),

    view: (state) => viewOf({ table, state }),
    witnessed: (events) => events,
    discloses: () => false,

    referee: (state, change, events) => referee({ table, state, events }, change),
    faults: (state) => faultsOf({ table, state }),

    describe: (event) => describeEvent(table, event),
    prompt: (state) => promptOf({ table, state }),
    depict: (view) => depict(table, view),
  };
}
