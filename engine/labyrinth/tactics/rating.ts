// The rule of thumb: a merit for each option of any decision.
import type { Random } from '../../core/random';
import type { Action, ActionOf, Aim } from '../actions';
import type { FrameOf } from '../frames';
import { topFrame } from '../rules/play';
import { tokenNamed } from '../rules/tokens';
import { pointsFor } from '../rules/turn';
import type { State } from '../state';
import { gainOfConfusing, gainOfJoining, rateCards } from './fights';
import { isResort, lastResortOf, standsStill } from './last-resort';
import type { Lore } from './lore';
import type { Pilot } from './moves';
import { type Figure, Outlook } from './outlook';
import { meritOfPlacing } from './placing';
import { Council } from './plans/council';
import { isSameDeed, type Plan } from './plans/planner';
import { meritOfHiding, meritOfRecruit, meritOnLine, whim } from './setting-up';
import { TASTES } from './tastes';

/** A plan that gains less for a point is no better than ending the turn. */
const IDLING = 0.001;

export function begins({ figure, opening }: Plan, { deed, token, source }: ActionOf<'act'>): boolean {
  return opening.deed === deed && figure.token.id === token && opening.source?.id === source;
}

function rateDeeds(outlook: Outlook, options: readonly Action[]): number[] {
  const plans = new Council(outlook).allPlans();
  return options.map((option) =>
    option.type === 'act' ? (plans.find((plan) => begins(plan, option))?.rate ?? -Infinity) : IDLING,
  );
}

export function isSameAim(a: Aim, b: Aim | undefined): boolean {
  return a.token === b?.token && a.place === b?.place && a.cell === b?.cell && a.way === b?.way;
}

/** The plan that a deed was chosen for. */
export function planBehind(outlook: Outlook, { deed, token, source }: FrameOf<'aim'>): Plan | undefined {
  const { tokens } = outlook.state;
  const points = pointsFor(outlook, tokens[token]);
  const plans = new Council(outlook).plansOf(outlook.figureOf(tokens[token]), { points });
  return plans.find(({ opening }) => isSameDeed(opening, { deed, source: tokens[source] }));
}

function rateAims(outlook: Outlook, frame: FrameOf<'aim'>, options: readonly Aim[]): number[] {
  const { aim } = planBehind(outlook, frame)?.opening ?? {};
  const figure = outlook.figureOf(outlook.state.tokens[frame.token]);
  return options.map((option) => {
    if (isSameAim(option, aim)) return Number.MAX_SAFE_INTEGER;
    return option.cell === undefined ? 0 : outlook.valueOf(figure, option.cell);
  });
}

/** Every card is played sooner or later, so a high one is for a turn in which its last points gain more than usual. */
function rateActionCards(outlook: Outlook, options: readonly ActionOf<'play'>[]): number[] {
  const gains = new Council(outlook).gainsUpTo(Math.max(...options.map(({ value }) => value)));
  return options.map(({ value }) => gains[value] - TASTES.point * value);
}

function rateDodges(outlook: Outlook, figure: Figure, options: readonly ActionOf<'dodge'>[]): number[] {
  const planner = new Council(outlook).plan(figure, { points: 0, horizon: 0 });
  return options.map(({ cell }) => planner.valueAt(cell));
}

export function rateOptions(
  lore: Lore,
  pilot: Pilot,
  state: State,
  options: readonly Action[],
  random: Random,
): number[] {
  const { table } = lore;
  const frame = topFrame(state)!;
  const seat = state.actor!;
  const outlook = (): Outlook => new Outlook(lore, state, seat);
  /** The frame says what kind all its options are. */
  const all = <Type extends Action['type']>(): readonly ActionOf<Type>[] => options as ActionOf<Type>[];
  const orPass = (gainOf: (option: Action) => number): number[] =>
    options.map((option) => (option.type === 'pass' ? 0 : gainOf(option)));

  const resort = standsStill(state) && lastResortOf(outlook());
  if (resort) return options.map((option) => Number(isResort(table, resort, option)));

  switch (frame.kind) {
    case 'move':
      return pilot.rate(state, frame, options);
    case 'act':
      return rateDeeds(outlook(), options);
    case 'aim':
      return rateAims(outlook(), frame, all<'at'>());
    case 'action-card':
      return rateActionCards(outlook(), all<'play'>());
    case 'combat-card':
      return rateCards(outlook(), all<'card'>(), random);
    case 'place-tokens': {
      const merit = meritOfPlacing(outlook(), tokenNamed(state, all<'place'>()[0].token));
      return all<'place'>().map(({ cell }) => merit(cell) + whim(random, 0.002));
    }
    case 'dodge': {
      const seen = outlook();
      return rateDodges(seen, seen.figureOf(state.tokens[frame.token]), all<'dodge'>());
    }
    case 'ally':
      return orPass((option) => gainOfJoining(outlook(), (option as ActionOf<'join'>).side));
    case 'volunteer':
      return orPass(() => gainOfJoining(outlook(), frame.side, [state.tokens[frame.token]]));
    case 'confuse':
      return orPass(() => gainOfConfusing(outlook(), frame.side));
    case 'recruit':
      return all<'recruit'>().map(({ card }) => meritOfRecruit({ table, state }, seat, card, random));
    case 'line-up':
      return all<'start'>().map(({ card }) => meritOnLine(table.cards[card], random));
    case 'hide':
      return all<'hide'>().map(({ card }) => meritOfHiding(table, frame, table.cards[card], random));
    default:
      return options.map(() => whim(random, 1));
  }
}
