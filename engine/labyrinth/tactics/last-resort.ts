// When a game has stood still for rounds, the plans have missed something. A search by the rules themselves looks for it.
import { type Action, writeAction } from '../actions';
import { type Future, futuresOf, isUndisturbed, roomsKey } from '../rules/futures';
import { answer, currentOptions } from '../rules/machine';
import { topFrame } from '../rules/play';
import { isCharacter, isWounded, loadOf, tokenNamed } from '../rules/tokens';
import type { State } from '../state';
import { seatNamed, type Table } from '../table';
import { forecastOf, FORLORN } from './fights';
import type { Outlook } from './outlook';

/** So many whole rounds with nothing revealed, killed or scored. */
const STANDSTILL = 4;
const MOST_FUTURES = 15_000;

export interface Resort {
  /** The first action of the shortest way that was found. */
  readonly action: Action;
  readonly leadsTo: 'score' | 'reveal' | 'kill' | 'fight';
}

/** In this round, or so many rounds on if nothing happens. */
export function standsStill({ round, stirredIn }: State, later = 0): boolean {
  return round + later - stirredIn > STANDSTILL;
}

export function isResort(table: Table, { action }: Resort, option: Action): boolean {
  return writeAction(table, action) === writeAction(table, option);
}

function promiseOf(outlook: Outlook, { state, events }: Future): Resort['leadsTo'] | undefined {
  if (events.some((event) => event.type === 'scored' && !outlook.isFoe(seatNamed(outlook.table, event.seat))))
    return 'score';
  if (topFrame(state)!.kind === 'draw-room') return 'reveal';
  if (!state.combat) return undefined;
  const then = outlook.on(state);
  const [attacker, defender] = state.combat.sides.map(({ fighters }) =>
    then.figureOf(state.tokens[fighters[0]]),
  );
  if (!then.isFoe(defender.token.owner)) return undefined;
  if (forecastOf(then, attacker, attacker.token.at, defender).win < FORLORN) return undefined;
  return isWounded(defender.token) ? 'kill' : 'fight';
}

/** A future is new only if whoever acts is somewhere new, with a new load, or among rooms that lie anew. */
function noveltyOf(outlook: Outlook, { state, events, doer }: Future): string | null {
  const isLoss = events.some((event) => {
    if (event.type !== 'died' && event.type !== 'escaped') return false;
    const token = tokenNamed(state, event.token);
    return isCharacter(outlook, token) && !outlook.isFoe(token.owner);
  });
  if (isLoss) return null;
  const frame = topFrame(state)!;
  const token = state.tokens['token' in frame ? frame.token : (doer ?? -1)];
  const wounded = state.tokens.filter(isWounded).length;
  const isRested = state.turn.number !== outlook.state.turn.number && hasFreshMarks(outlook.state);
  const position = `${wounded} ${isRested} ${roomsKey(state)}`;
  if (!token) return position;
  const doing =
    frame.kind === 'move' ? `${frame.steps === 0} ${frame.winged}` : frame.kind === 'aim' ? frame.deed : '';
  return `${token.index} ${token.at} ${loadOf(state, token).map(({ index }) => index)} ${doing} ${position}`;
}

/** Whether the next turn allows something that this one does not. */
function hasFreshMarks({ tokens, turn }: State): boolean {
  return tokens.some(({ woundedOn, healedOn, pushedOn }) =>
    [woundedOn, healedOn, pushedOn].includes(turn.number),
  );
}

/** As if the other seats stood still. A fight with the unwounded may be undone by healing, so it comes last. */
export function lastResortOf(outlook: Outlook): Resort | undefined {
  if (!standsStill(outlook.state) || !isUndisturbed(outlook.state)) return undefined;
  const inquiry = { after: (seat: number) => seat, keyOf: (future: Future) => noveltyOf(outlook, future) };
  let fight: Resort | undefined;
  let tried = 0;
  for (const future of futuresOf(outlook, { answer, currentOptions }, inquiry)) {
    const leadsTo = promiseOf(outlook, future);
    if (leadsTo === 'fight') fight ??= { action: future.opening, leadsTo };
    else if (leadsTo) return { action: future.opening, leadsTo };
    if (++tried > MOST_FUTURES) break;
  }
  return fight;
}
