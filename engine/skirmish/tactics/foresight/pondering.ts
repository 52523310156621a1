// How `strong` improves on the rule of thumb: it plans for each of its characters, and for those who come next.
import type { Random } from '../../../core/random';
import { type Action, STOP, to } from '../../actions';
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

/** How many squares are looked into. Beyond the fewest, only while one could still beat the best so far. */
const FEWEST_SQUARES = 4;
const MOST_SQUARES = 14;
/** How much a character's danger brings its activation forward, and how much walking into more puts it off. */
const FLIGHT = 0.3;
const PATIENCE = 0.45;
/** The share of its whims that `strong` keeps. */
const SOBRIETY = 0.15;

/** The plans that end on the likeliest squares, each with what the others could do about it. */
function weighed(plans: readonly Plan[], repliesAt: (cell: number) => number): Plan[] {
  const replies = new Map<number, number>();
  const kept: Plan[] = [];
  let best = -Infinity;
  for (const plan of plans.toSorted((a, b) => b.worth - a.worth)) {
    const isLikely = replies.size < (plan.worth > best ? MOST_SQUARES : FEWEST_SQUARES);
    if (isLikely && !replies.has(plan.cell)) replies.set(plan.cell, repliesAt(plan.cell));
    if (!replies.has(plan.cell)) continue;
    const worth = plan.worth + replies.get(plan.cell)!;
    kept.push({ ...plan, worth });
    best = Math.max(best, worth);
  }
  return kept;
}

function plansOf(planner: Planner): Plan[] {
  const plans: Plan[] = [];
  planner.forEachPlan((action, cell, worth) => plans.push({ action, cell, worth }));
  return plans;
}

const bestOf = (plans: readonly Plan[]): Plan | undefined =>
  plans.reduce<Plan | undefined>((best, plan) => (best && best.worth >= plan.worth ? best : plan), undefined);

/** Whoever has most to do goes first. One who would only walk into danger waits for the enemy to use up its turn. */
function urgencyOf(outlook: Outlook, piece: number): number {
  const planner = new Planner(nextActivationOf(outlook, outlook.state, piece));
  const [{ survey }, plan, { at }] = [planner, planner.best(), outlook.state.pieces[piece]];
  if (!plan) return 0;
  const deeds = plan.worth - survey.worthOf(plan.cell);
  const danger = at === NONE ? 0 : survey.dangerAt(at);
  return deeds + FLIGHT * danger - PATIENCE * Math.max(0, survey.dangerAt(plan.cell) - danger);
}

function plansToAct(outlook: Outlook, options: readonly Action[]): (Plan | undefined)[] {
  const planner = new Planner(outlook);
  const hasDoor = options.some(({ type }) => type === 'open' || type === 'close');
  if (planner.paces.length === 0 && !hasDoor) return planner.plansFor(options);
  const replies = new Replies(outlook, planner.piece);
  const plans = weighed(plansOf(planner), (cell) => replies.worthOf(cell));
  return options.map((option) => {
    if (option.type !== 'open' && option.type !== 'close')
      return bestOf(plans.filter(({ action }) => isSameAction(action, option)));
    const next = planner.afterDoor(option.type, option.cell);
    const then = bestOf(weighed(plansOf(next), (cell) => replies.worthOf(cell, next.outlook.state)));
    return then && { ...then, action: option, worth: then.worth - planner.priceOfDoor(option) };
  });
}

export class Ponderer {
  /** Of the move under way, by cell. */
  private last: { journey: Journey; replies: Replies; known: number[] } | undefined;

  constructor(readonly pilot: Pilot) {}

  rate(outlook: Outlook, options: readonly Action[], random: Random): number[] {
    const plans = this.plansFor(outlook, options);
    if (plans) return plans.map((plan) => plan?.worth ?? RULED_OUT);
    const merits = rateOptions(outlook, this.pilot, options, whimOf(random, SOBRIETY));
    if (topFrame(outlook.state)!.kind !== 'pick' || outlook.state.turn === 0) return merits;
    return options.map((option, nth) =>
      option.type === 'pick' ? urgencyOf(outlook, option.piece) + merits[nth] / 100 : -RULED_OUT,
    );
  }

  /** Where a pace or a step is meant to lead, or NONE. */
  goalOf(outlook: Outlook, action: Action): number {
    return this.plansFor(outlook, [action])?.[0]?.cell ?? NONE;
  }

  private plansFor(outlook: Outlook, options: readonly Action[]): (Plan | undefined)[] | null {
    const frame = topFrame(outlook.state)!;
    if (frame.kind === 'act') return plansToAct(outlook, options);
    return frame.kind === 'move' ? this.plansToMove(outlook, frame.move, options) : null;
  }

  private plansToMove(outlook: Outlook, move: Move, options: readonly Action[]): (Plan | undefined)[] {
    const journey = this.pilot.journeyOf(outlook, move);
    if (this.last?.journey !== journey)
      this.last = { journey, replies: new Replies(journey.outlook, move.piece), known: [] };
    const { replies, known } = this.last;
    const ends = journey
      .endsOf(outlook, move)
      .map(({ stop, worth }): Plan => ({ action: to(stop.first), cell: stop.cell, worth }));
    if (currentOptions(outlook).includes(STOP))
      ends.push({ action: STOP, cell: move.at, worth: journey.worthOf(move.at) });
    const plans = weighed(ends, (cell) => (known[cell] ??= replies.worthOf(cell)));
    return options.map((option) => bestOf(plans.filter(({ action }) => isSameAction(action, option))));
  }
}
