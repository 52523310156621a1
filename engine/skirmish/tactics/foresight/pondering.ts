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
import { nextActivationOf, Replies } from './replies';

/** The plans that end on the best few squares, each with what the others could do about it. */
function weighed({ lore }: Outlook, plans: readonly Plan[], repliesAt: (cell: number) => number): Plan[] {
  const replies = new Map<number, number>();
  for (const { cell } of plans.toSorted((a, b) => b.worth - a.worth))
    if (replies.size < lore.tastes.shortlist && !replies.has(cell)) replies.set(cell, repliesAt(cell));
  return plans.flatMap((plan) =>
    replies.has(plan.cell) ? { ...plan, worth: plan.worth + replies.get(plan.cell)! } : [],
  );
}

function plansOf(planner: Planner): Plan[] {
  const plans: Plan[] = [];
  planner.forEachPlan((action, cell, worth) => plans.push({ action, cell, worth }));
  return plans;
}

const bestOf = (plans: readonly Plan[]): Plan | undefined =>
  plans.reduce<Plan | undefined>((best, plan) => (best && best.worth >= plan.worth ? best : plan), undefined);

function urgencyOf(outlook: Outlook, piece: number): number {
  const { tastes } = outlook.lore;
  const planner = new Planner(nextActivationOf(outlook, outlook.state, piece));
  const { at } = outlook.state.pieces[piece];
  const plan = planner.best();
  if (!plan) return 0;
  const { survey } = planner;
  const blows = plan.worth - survey.worthOf(plan.cell);
  const danger = at === NONE ? 0 : survey.dangerAt(at);
  const gain = at === NONE ? 0 : survey.dutyAt(plan.cell) - survey.dutyAt(at);
  return (
    tastes.pickBlows * blows +
    tastes.pickDanger * danger +
    tastes.pickRisk * Math.max(0, survey.dangerAt(plan.cell) - danger) +
    tastes.pickGain * gain
  );
}

function plansToAct(outlook: Outlook, options: readonly Action[]): (Plan | undefined)[] {
  const planner = new Planner(outlook);
  const hasDoor = options.some(({ type }) => type === 'open' || type === 'close');
  if (!outlook.lore.tastes.shortlist || (planner.paces.length === 0 && !hasDoor))
    return planner.plansFor(options);
  const replies = new Replies(outlook, planner.piece);
  const plans = weighed(outlook, plansOf(planner), (cell) => replies.worthOf(cell));
  return options.map((option) => {
    if (option.type !== 'open' && option.type !== 'close')
      return bestOf(plans.filter(({ action }) => isSameAction(action, option)));
    const next = planner.afterDoor(option.type, option.cell);
    const then = bestOf(weighed(outlook, plansOf(next), (cell) => replies.worthOf(cell, next.outlook.state)));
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
    const merits = rateOptions(outlook, this.pilot, options, random);
    if (topFrame(outlook.state)!.kind !== 'pick' || outlook.state.turn === 0 || !outlook.lore.tastes.picks)
      return merits;
    return options.map((option, nth) =>
      option.type === 'pick' ? urgencyOf(outlook, option.piece) + 0.01 * merits[nth] : 100,
    );
  }

  /** Where a pace or a step is meant to lead, or NONE. */
  goalOf(outlook: Outlook, action: Action): number {
    return this.plansFor(outlook, [action])?.[0]?.cell ?? NONE;
  }

  private plansFor(outlook: Outlook, options: readonly Action[]): (Plan | undefined)[] | null {
    const frame = topFrame(outlook.state)!;
    if (frame.kind === 'act') return plansToAct(outlook, options);
    return frame.kind === 'move' && outlook.lore.tastes.shortlist
      ? this.plansToMove(outlook, frame.move, options)
      : null;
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
    const plans = weighed(outlook, ends, (cell) => (known[cell] ??= replies.worthOf(cell)));
    return options.map((option) => bestOf(plans.filter(({ action }) => isSameAction(action, option))));
  }
}
