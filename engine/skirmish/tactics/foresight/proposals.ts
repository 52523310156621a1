// The plans that `strong` plays out: few, different in purpose, and each with the whole of its move.
import type { Effort, Proposal } from '../../../core/tactics';
import { type Action, PACES, STOP, to, writeAction } from '../../actions';
import { answer, currentOptions } from '../../rules/machine';
import { topFrame } from '../../rules/play';
import { cloneState } from '../../state';
import { Outlook } from '../outlook';
import { isSameAction } from '../plans/activation';
import { tollOf } from '../plans/journey';
import { stopsOf } from '../ways/stops';
import type { Ponderer } from './pondering';

const isTravel = ({ type }: Action): boolean => type === 'to' || PACES.some((pace) => pace === type);

/** The next action of a move that is to end on a cell. Nothing once the move is over, or somebody else has a say. */
function stepToward(outlook: Outlook, cell: number): Action | undefined {
  const frame = topFrame(outlook.state);
  if (frame?.kind !== 'move' || outlook.state.actor !== outlook.side) return undefined;
  const [stop] = stopsOf(outlook, frame.move)
    .filter((each) => each.cell === cell)
    .sort((a, b) => tollOf(a) - tollOf(b));
  const wanted = stop ? to(stop.first) : STOP;
  return currentOptions(outlook).find((option) => isSameAction(wanted, option));
}

function routeOf({ lore, table, state, side }: Outlook, first: Action, cell: number): Action[] {
  const play = { table, state: cloneState(state) };
  const actions: Action[] = [];
  for (
    let next: Action | undefined = first;
    next;
    next = stepToward(new Outlook(lore, play.state, side), cell)
  ) {
    actions.push(next);
    answer(play, next);
  }
  return actions;
}

export function proposalsFor(
  outlook: Outlook,
  ponderer: Ponderer,
  options: readonly Action[],
  { courses, widest }: Effort,
): Proposal<Action>[] | null {
  const plans = ponderer
    .plansFor(outlook, options, widest)
    ?.flatMap((plan) => {
      const action = options.find((option) => isSameAction(plan.action, option));
      return action ? { ...plan, action } : [];
    })
    .sort((a, b) => b.worth - a.worth);
  if (!plans?.length) return null;
  const mayTravel = options.some(isTravel);
  const purposes = new Set<string>();
  const proposals: Proposal<Action>[] = [];
  for (const { action, cell, worth, kind } of plans) {
    const regret = plans[0].worth - worth;
    if (regret > widest || proposals.length === courses) break;
    // While there are squares to choose from, the order of its deeds must not crowd them out.
    const isDeed = action.type === 'attack' || action.type === 'use';
    const purpose = isTravel(action)
      ? kind
      : isDeed && mayTravel
        ? action.type
        : writeAction(outlook.table, action);
    if (purposes.has(purpose)) continue;
    purposes.add(purpose);
    proposals.push({ actions: isTravel(action) ? routeOf(outlook, action, cell) : [action], regret });
  }
  return proposals;
}
