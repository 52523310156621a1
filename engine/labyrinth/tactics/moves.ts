// The steps of a move. A bot remembers nothing, so it works out again the plan that the move began with.
import type { Action } from '../actions';
import type { Move } from '../rules/moving';
import { pointsFor } from '../rules/turn';
import { relocate } from '../rules/tokens';
import { cloneState, type State, type Token } from '../state';
import type { Lore } from './lore';
import { Outlook } from './outlook';
import { bestOf, Council } from './plans/council';
import { burdenOf, exchangeFor, isUpForGrabs } from './plans/loads';
import type { Plan } from './plans/planner';

function planFor(outlook: Outlook, move: Move): Plan | undefined {
  const figure = outlook.figureOf(outlook.state.tokens[move.token]);
  const points = 1 + pointsFor(outlook, figure.token);
  return bestOf(new Council(outlook).plansOf(figure, { points, stride: move }));
}

/** Whether two positions differ at most in where a mover and its load are. */
function areAlike(a: State, b: State, mover: number): boolean {
  const isSame = (token: Token, other: Token): boolean => {
    if (token === other) return true;
    if (token.card !== other.card || token.holder !== other.holder || token.place !== other.place)
      return false;
    if (token.woundedOn !== other.woundedOn || token.wallsBroken !== other.wallsBroken) return false;
    if (token.owner !== other.owner || token.healedOn !== other.healedOn || token.id !== other.id)
      return false;
    if (token.pushedOn !== other.pushedOn || token.fate !== other.fate) return false;
    return token.at === other.at || token.index === mover || token.holder === mover;
  };
  return (
    a.rooms === b.rooms &&
    a.pentacles === b.pentacles &&
    a.turn.extras === b.turn.extras &&
    a.turn.number === b.turn.number &&
    a.turn.seat === b.turn.seat &&
    a.turn.points === b.turn.points &&
    a.round === b.round &&
    a.stirredIn === b.stirredIn &&
    a.decisive === b.decisive &&
    a.hands.every((hand, seat) => {
      const other = b.hands[seat];
      const hasSameCards = hand.actionCards === other.actionCards && hand.combatCards === other.combatCards;
      return hasSameCards && hand.points === other.points && hand.jumpCards === other.jumpCards;
    }) &&
    a.tokens.length === b.tokens.length &&
    a.tokens.every((token, index) => isSame(token, b.tokens[index]))
  );
}

export class Pilot {
  /** The last plan for a whole move. It is used only where working it out again would give the same. */
  private last?: { state: State; move: Move; plan: Plan | undefined };

  constructor(private readonly lore: Lore) {}

  /** The plan that the move serves, and the cells that are still to be stepped on. */
  courseOf(state: State, move: Move): { plan: Plan | undefined; ahead: readonly number[] } {
    const { at } = state.tokens[move.token];
    const whole = this.planFromStart(state, move);
    const isOnPath = move.steps === 0 || whole?.path[move.steps - 1] === at;
    if (whole && isOnPath) return { plan: whole, ahead: whole.path.slice(move.steps) };
    const plan = planFor(new Outlook(this.lore, state, state.turn.seat), move);
    return { plan, ahead: plan?.path ?? [] };
  }

  /** What the mover should take or drop where it stands, if anything. */
  handlingOf(state: State, move: Move, options: readonly Action[]): Action | undefined {
    if (!options.some(({ type }) => type === 'take' || type === 'drop')) return undefined;
    const outlook = new Outlook(this.lore, state, state.turn.seat);
    const figure = outlook.figureOf(state.tokens[move.token]);
    const offered = (type: 'take' | 'drop', item: Token | undefined): Action | undefined =>
      options.find((option) => option.type === type && option.token === item?.id);
    for (const item of figure.token.owner === outlook.seat ? state.tokens : []) {
      if (item.at !== figure.token.at || move.handled.includes(item.index)) continue;
      const exchange = isUpForGrabs(outlook, figure, item) && exchangeFor(figure, item);
      const handling =
        exchange && (exchange.dropped ? offered('drop', exchange.dropped) : offered('take', item));
      if (handling) return handling;
    }
    return offered('drop', burdenOf(outlook, figure));
  }

  rate(state: State, move: Move, options: readonly Action[]): number[] {
    const handling = this.handlingOf(state, move, options);
    if (handling) return options.map((option) => Number(option === handling));
    const { ahead } = this.courseOf(state, move);
    const isPlanned = (option: Action): boolean =>
      ahead.length > 0 ? option.type === 'step' && option.cell === ahead[0] : option.type === 'stop';
    if (options.some(isPlanned)) return options.map((option) => Number(isPlanned(option)));
    return this.improvise(state, move, options);
  }

  /** The rules have barred the planned step. */
  private improvise(state: State, move: Move, options: readonly Action[]): number[] {
    const outlook = new Outlook(this.lore, state, state.turn.seat);
    const figure = outlook.figureOf(state.tokens[move.token]);
    const planner = new Council(outlook).plan(figure, { points: 0, horizon: 0 });
    return options.map((option) => {
      if (option.type === 'step') return planner.valueAt(option.cell);
      return option.type === 'stop' ? planner.valueAt(figure.token.at) + Number.EPSILON : -Infinity;
    });
  }

  private planFromStart(state: State, { token, from, steps, left, winged }: Move): Plan | undefined {
    const move: Move = { kind: 'move', token, from, steps: 0, left: left + steps, winged, handled: [] };
    const { last } = this;
    const isSameMove =
      last?.move.token === token &&
      last.move.from === from &&
      last.move.left === move.left &&
      last.move.winged === winged;
    if (isSameMove && areAlike(last.state, state, token)) return last.plan;
    const begun = cloneState(state);
    relocate(begun, state.tokens[token], from);
    this.last = { state: begun, move, plan: planFor(new Outlook(this.lore, begun, state.turn.seat), move) };
    return this.last.plan;
  }
}
