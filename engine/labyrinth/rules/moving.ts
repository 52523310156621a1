// A move: steps, takings and droppings, and a stop. Only those are offered that still allow a legal stop.
import { type ActionOf, STOP } from '../actions';
import type { FrameOf } from '../frames';
import { edgeOf, SIDES } from '../rooms/plan';
import { type Token, WAITING } from '../state';
import { drop, gatherAt, isPortable, keepsLoad, mayLieOn, survives, take } from './carrying';
import { sideTowards } from './dungeon';
import { travel } from './fates';
import { type Play, type Question, schedule, trialOf } from './play';
import {
  capacityOf,
  isCarried,
  isCharacter,
  isFigure,
  isWounded,
  onBoard,
  relocate,
  tokenNamed,
  tokensAt,
} from './tokens';
import { entryTo, othersAt, stopAt, type Walker, walkerOf } from './walker';

export type Move = FrameOf<'move'>;
export type Manoeuvre = ActionOf<'step' | 'take' | 'drop'>;

export function moveOf(token: Token, steps: number, winged = false): Move {
  return { kind: 'move', token: token.index, from: token.at, steps: 0, left: steps, winged, handled: [] };
}

export function walkerIn(play: Play, move: Move): Walker {
  return walkerOf(play, play.state.tokens[move.token], move.winged);
}

export function mayStop(play: Play, { steps }: Move, walker: Walker): boolean {
  return steps > 0 && stopAt(play, walker, walker.token.at, steps === 1) !== null;
}

/** Our ruling: a square must be within the limits as the mover leaves it, and not only when the move ends. */
function mayLeave(play: Play, { handled }: Move, { token }: Walker): boolean {
  if (handled.length === 0) return true;
  const trial = trialOf(play);
  relocate(trial.state, token, WAITING);
  gatherAt(trial, token.at);
  const left = tokensAt(trial.state, token.at);
  const loose = left.filter((each) => !isCarried(each));
  const figures = loose.filter((each) => isCharacter(play, each));
  if (figures.some((figure) => figure.owner === play.state.turn.seat && !survives(trial, figure)))
    return false;
  // Taking alone breaks no limit, whatever a Paladin has left there.
  if (!left.some(({ index }) => handled.includes(index))) return true;
  const isLaden = left.length > loose.length;
  if (loose.length + Number(isLaden) > 2 || loose.length - figures.length > 1) return false;
  if (figures.some(({ owner }) => owner !== figures[0].owner)) return false;
  if (loose.some((each) => handled.includes(each.index) && !mayLieOn(trial, each, token.at))) return false;
  return figures.every((figure) => keepsLoad(trial, figure));
}

/** Our ruling: a swap with a friend is a drop and a take, after which the friend holds what was dropped. */
function handlings(play: Play, { handled }: Move, walker: Walker): Manoeuvre[] {
  const { token, load } = walker;
  const others = othersAt(play, walker, token.at);
  const isFresh = ({ index }: Token): boolean => !handled.includes(index);
  const isYielded = ({ holder }: Token): boolean => {
    const carrier = play.state.tokens[holder];
    return !carrier || carrier.owner === token.owner || isWounded(carrier);
  };
  const hasHand = load.length < capacityOf(play, token);
  const takeable = hasHand ? others.filter((item) => isPortable(play, token, item) && isYielded(item)) : [];
  const meetsFriend = others.some((other) => other.owner === token.owner && isFigure(play, other));
  const droppable = load.filter((item) => meetsFriend || mayLieOn(play, item, token.at));
  return [
    ...takeable.filter(isFresh).map(({ id }): Manoeuvre => ({ type: 'take', token: id })),
    ...droppable.filter(isFresh).map(({ id }): Manoeuvre => ({ type: 'drop', token: id })),
  ];
}

/** What can be done next, whether or not the move could then end. On its last square the mover just stops. */
export function manoeuvres(play: Play, move: Move, walker: Walker): Manoeuvre[] {
  if (move.left === 0) return [];
  const { at } = walker.token;
  const sides = mayLeave(play, move, walker) ? SIDES : [];
  const steps = sides
    .filter((side) => entryTo(play, walker, at, side, move.steps === 0) !== 'barred')
    .map((side): Manoeuvre => ({ type: 'step', cell: play.table.board.beyond[edgeOf(at, side)] }));
  return [...steps, ...handlings(play, move, walker)];
}

/** Gives the rest of the move, or null after an escape. */
export function carryOut(play: Play, move: Move, action: Manoeuvre): Move | null {
  const { table, state } = play;
  const mover = state.tokens[move.token];
  if (action.type !== 'step') {
    const item = tokenNamed(state, action.token);
    if (action.type === 'take') take(play, mover, item);
    else drop(play, item);
    return { ...move, handled: [...move.handled, item.index] };
  }
  const side = sideTowards(table.board, mover.at, action.cell);
  const entry = entryTo(play, walkerIn(play, move), mover.at, side, move.steps === 0);
  travel(play, mover, action.cell, 'step');
  if (move.handled.length > 0) gatherAt(play, mover.at);
  if (!onBoard(state.tokens[move.token])) return null;
  return { ...move, steps: move.steps + 1, left: entry === 'last' ? 0 : move.left - 1, handled: [] };
}

function allowsStop(play: Play, move: Move, walker: Walker, action: Manoeuvre): boolean {
  if (action.type === 'step' && stopAt(play, walker, action.cell, move.steps === 0) !== null) return true;
  const trial = trialOf(play);
  const rest = carryOut(trial, move, action);
  return rest === null || canFinish(trial, rest);
}

/** Whether some way leads to a legal stop. The search goes on only from squares that allow none, which are few. */
export function canFinish(play: Play, move: Move): boolean {
  const walker = walkerIn(play, move);
  if (mayStop(play, move, walker)) return true;
  return manoeuvres(play, move, walker).some((action) => allowsStop(play, move, walker, action));
}

function stop({ table, state, events }: Play, { token, steps }: Move): void {
  const { id, at } = state.tokens[token];
  events?.push({ type: 'stopped', token: id, at: table.board.names[at], steps });
}

export const move: Question<'move', Manoeuvre | ActionOf<'stop'>> = {
  asks: ({ state }, { left }) => (left > 0 ? state.turn.seat : null),
  options(play, frame) {
    const walker = walkerIn(play, frame);
    const viable = manoeuvres(play, frame, walker).filter((action) =>
      allowsStop(play, frame, walker, action),
    );
    return mayStop(play, frame, walker) ? [...viable, STOP] : viable;
  },
  answer(play, frame, action) {
    if (action.type === 'stop') return stop(play, frame);
    const rest = carryOut(play, frame, action);
    if (rest) schedule(play, rest);
  },
  proceed: stop,
};
