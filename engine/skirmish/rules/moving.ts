// A voluntary move, square by square, and what any entering of a square brings.
import { answering, momentOf, triggering } from '../abilities/moments';
import { type ActionOf, type Pace, STOP, to as stepTo, writeAction } from '../actions';
import type { Motion } from '../events';
import type { Frame, Move } from '../frames';
import { NONE } from '../state';
import { SEATS } from '../table';
import { change, idOf, nameOf, nameOrNull, sendToReserves, sideOf, turnToward } from './pieces';
import { groundOf, type Play, type Procedure, type Question, schedule } from './play';
import { mayTurn } from './reach';
import { has, statOf } from './stats';
import { gaitOf, hasStep, mayRest, moveOf, nearestFree, stepCost, stepsOf } from './steps';
import { abyssAt, flipping, gateAt } from './terrain';

export function costOfPace({ table: { rules } }: Play, pace: Pace): number {
  return { step: rules.stepCost, walk: rules.walkCost, run: rules.runCost }[pace];
}

export function moveAt(play: Play, piece: number, pace: Pace): Move {
  if (pace === 'step') return moveOf(play, piece, 1, true);
  return moveOf(play, piece, statOf(play, piece, 'move') * (pace === 'run' ? play.table.rules.runFactor : 1));
}

export function relocate(play: Play, piece: number, to: number, how: Motion): void {
  play.events?.push({
    type: 'moved',
    piece: idOf(play, piece),
    from: nameOrNull(play, play.state.pieces[piece].at),
    to: nameOf(play, to),
    how,
  });
  change(play.state, piece, { at: to });
}

/** The levels that a step drops, if that hurts. A leap counts from no higher than where it began. */
export function fallOf(play: Play, piece: number, from: number, to: number, leaptFrom = NONE): number {
  if (from === NONE || has(play, piece, 'flight')) return 0;
  const { levels } = groundOf(play);
  const drop = Math.min(levels[from], levels[leaptFrom] ?? Infinity) - levels[to];
  return drop >= play.table.rules.fallLevels ? drop : 0;
}

/** What follows once a piece has come to its square from another. Only a voluntary step may be reacted to. */
export function entering(
  play: Play,
  piece: number,
  from: number,
  fall: number,
  isVoluntary = false,
): Frame[] {
  const {
    state,
    table: { rules },
  } = play;
  const { at } = state.pieces[piece];
  const use = state.uses.length - 1;
  const frames = flipping(play, [at]);
  if (fall > 0) frames.push({ kind: 'bare-hit', piece, cause: 'fall', pow: fall * rules.fallPow, use });
  if (groundOf(play).terrain[at] === 'hazard')
    frames.push({ kind: 'bare-hit', piece, cause: 'hazard', pow: rules.hazardPow, use });
  if (abyssAt(state, at)) frames.push({ kind: 'swallow', piece });
  const moment = momentOf('entered-square', piece, { cell: from });
  return [...frames, ...(isVoluntary ? answering(play, moment, 'triggers-first') : triggering(play, moment))];
}

/** Takes a step of a move, and gives what follows from it and the move as it then is. */
export function advance(play: Play, move: Move, to: number, how: 'move' | 'flee'): [Frame[], Move] {
  const { piece, at: from, start } = move;
  const gait = gaitOf(play, move);
  const left = move.left - stepCost(play, gait, from, to);
  const fall = fallOf(play, piece, from, to, gait.leaps ? start : NONE);
  if (mayTurn(play, piece)) turnToward(play, piece, to);
  relocate(play, piece, to, how);
  const rest = mayRest(play, gait, start, to) ? to : move.rest;
  return [
    entering(play, piece, from, fall, how === 'move'),
    { ...move, left, at: to, rest, steps: move.steps + 1 },
  ];
}

/** Nothing has stopped the mover, taken it away or put it elsewhere. */
export function isUnderWay({ state }: Play, { piece, at, halted }: Move): boolean {
  const mover = state.pieces[piece];
  return mover.at === at && mover.fate === null && !halted;
}

/** A mover that is stopped where it cannot stay goes back to the last square where it could. */
export function endMove(play: Play, move: Move): void {
  const { piece, halted } = move;
  const { at, fate, wasDeployed } = play.state.pieces[piece];
  if (at === NONE || fate !== null) return;
  const wanted = at === move.at ? move.rest : at;
  const rest = wanted === NONE ? NONE : nearestFree(play, piece, wanted);
  if (rest === NONE) return sendToReserves(play, piece, 'back');
  if (rest !== at) relocate(play, piece, rest, 'back');
  play.events?.push({
    type: 'stopped',
    piece: idOf(play, piece),
    at: nameOf(play, rest),
    steps: move.steps,
    halted,
  });
  if (wasDeployed) return;
  change(play.state, piece, { wasDeployed: true });
  schedule(play, ...answering(play, momentOf('deployed', piece)));
}

export const move: Question<'move', ActionOf<'to' | 'stop'>> = {
  asks: (play, { move }) =>
    move.left > 0 && isUnderWay(play, move) && hasStep(play, move) ? sideOf(play, move.piece) : null,
  options(play, { move }) {
    const steps = stepsOf(play, move).map(stepTo);
    // A move that an ability only allows may be left out. One that was paid for takes a square at least.
    const mayStop =
      move.at !== NONE && move.at === move.rest && (move.steps > 0 || play.state.uses.length > 0);
    return mayStop ? [...steps, STOP] : steps;
  },
  answer(play, { move }, action) {
    if (action.type !== 'to') return endMove(play, move);
    const leaving =
      move.at === NONE ? [] : answering(play, momentOf('leaving-square', move.piece, { cell: action.cell }));
    // Whoever may stop it sees where it was going.
    if (leaving.length > 0)
      play.events?.push({
        type: 'decided',
        seat: SEATS[sideOf(play, move.piece)],
        action: writeAction(play.table, action),
      });
    schedule(play, ...leaving, { kind: 'step', move, to: action.cell });
  },
  proceed: (play, { move }) => endMove(play, move),
};

export const step: Procedure<'step'> = {
  proceed(play, { move, to }) {
    const { state } = play;
    if (!isUnderWay(play, move) || stepCost(play, gaitOf(play, move), move.at, to) > move.left)
      return endMove(play, move);
    const [frames, onward] = advance(play, move, to, 'move');
    if (move.piece !== state.runner || gateAt(state, to)?.kind !== 'exit')
      return schedule(play, ...frames, { kind: 'move', move: onward });
    change(state, move.piece, { at: NONE, fate: 'escaped' });
    play.events?.push({ type: 'escaped', piece: idOf(play, move.piece), at: nameOf(play, to) });
  },
};
