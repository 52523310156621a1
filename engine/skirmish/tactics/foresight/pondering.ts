// How `strong` improves on the rule of thumb: it plans for each of its characters, and for those who come next.
import type { Random } from '../../../core/random';
import { type Action, type ActionOf, STOP, to } from '../../actions';
import type { Move } from '../../frames';
import { currentOptions } from '../../rules/machine';
import { topFrame } from '../../rules/play';
import { NONE } from '../../state';
import type { Outlook } from '../outlook';
import { isSameAction, type Plan, Planner } from '../plans/activation';
import type { Journey, Pilot } from '../plans/journey';
import { rateOptions, RULED_OUT } from '../rating';
import { whimOf } from '../setting-up';
import { nextActivationOf, Replies } from './replies';
import { bestOf, type Sketch, weighed } from './weighing';

/** How much a character's danger brings its activation forward, and how much walking into more puts it off. */
const FLIGHT = 0.3;
const PATIENCE = 0.45;
/** The share of its whims that `strong` keeps. */
const SOBRIETY = 0.15;

function plansOf(planner: Planner): Plan[] {
  const plans: Plan[] = [];
  planner.forEachPlan((action, cell, worth) => plans.push({ action, cell, worth }));
  return plans;
}

/** Whoever has most to do goes first. One who would only walk into danger waits for the enemy to use up its turn. */
function urgencyOf(outlook: Outlook, piece: number): number {
  const planner = new Planner(nextActivationOf(outlook, outlook.state, piece));
  const [{ survey }, plan, { at }] = [planner, planner.best(), outlook.state.pieces[piece]];
  if (!plan) return 0;
  const deeds = plan.worth - survey.worthOf(plan.cell);
  const danger = at === NONE ? 0 : survey.dangerAt(at);
  return deeds + FLIGHT * danger - PATIENCE * Math.max(0, survey.dangerAt(plan.cell) - danger);
}

function plansToAct(outlook: Outlook, options: readonly Action[], slack: number): Sketch[] {
  const planner = new Planner(outlook);
  const doors = options.filter(
    (option): option is ActionOf<'open' | 'close'> => option.type === 'open' || option.type === 'close',
  );
  if (planner.paces.length === 0 && doors.length === 0)
    return planner.plansFor(options).flatMap((plan) => (plan ? { ...plan, kind: '' } : []));
  const replies = new Replies(outlook, planner.piece);
  const plans = weighed(plansOf(planner), planner.survey, (cell) => replies.worthOf(cell), slack);
  for (const door of doors) {
    const next = planner.afterDoor(door.type, door.cell);
    const then = bestOf(
      weighed(plansOf(next), next.survey, (cell) => replies.worthOf(cell, next.outlook.state)),
    );
    if (then) plans.push({ ...then, action: door, worth: then.worth - planner.priceOfDoor(door) });
  }
  return plans;
}

/** The best of the plans that begin with an option. */
const planFor = (plans: readonly Plan[], option: Action): Plan | undefined =>
  bestOf(plans.filter(({ action }) => isSameAction(action, option)));

export class Ponderer {
  /** Of the move under way, by cell. */
  private last: { journey: Journey; replies: Replies; known: number[] } | undefined;

  constructor(readonly pilot: Pilot) {}

  rate(outlook: Outlook, options: readonly Action[], random: Random): number[] {
    const plans = this.plansFor(outlook, options);
    if (plans) return options.map((option) => planFor(plans, option)?.worth ?? RULED_OUT);
    const merits = rateOptions(outlook, this.pilot, options, whimOf(random, SOBRIETY));
    if (topFrame(outlook.state)!.kind !== 'pick' || outlook.state.turn === 0) return merits;
    return options.map((option, nth) =>
      option.type === 'pick' ? urgencyOf(outlook, option.piece) + merits[nth] / 100 : -RULED_OUT,
    );
  }

  /** Where a pace or a step is meant to lead, or NONE. */
  goalOf(outlook: Outlook, action: Action): number {
    return planFor(this.plansFor(outlook, [action]) ?? [], action)?.cell ?? NONE;
  }

  /** Null unless an activation or a move is to be planned. With `slack`, some that are so much worse are weighed too. */
  plansFor(outlook: Outlook, options: readonly Action[], slack = 0): Sketch[] | null {
    const frame = topFrame(outlook.state)!;
    if (frame.kind === 'act') return plansToAct(outlook, options, slack);
    return frame.kind === 'move' ? this.plansToMove(outlook, frame.move, slack) : null;
  }

  private plansToMove(outlook: Outlook, move: Move, slack: number): Sketch[] {
    const journey = this.pilot.journeyOf(outlook, move);
    if (this.last?.journey !== journey)
      this.last = { journey, replies: new Replies(journey.outlook, move.piece), known: [] };
    const { replies, known } = this.last;
    const ends = journey
      .endsOf(outlook, move)
      .map(({ stop, worth }): Plan => ({ action: to(stop.first), cell: stop.cell, worth }));
    if (currentOptions(outlook).includes(STOP))
      ends.push({ action: STOP, cell: move.at, worth: journey.worthOf(move.at) });
    return weighed(ends, journey.survey, (cell) => (known[cell] ??= replies.worthOf(cell)), slack);
  }
}
