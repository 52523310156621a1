// Works through the stack of frames until somebody has to decide.
import type { Action } from '../actions';
import { drawScroll } from '../deeds/finding';
import { dodge } from '../deeds/taps';
import type { Frame } from '../frames';
import { aftermath } from './aftermath';
import { combatCard, confuse } from './combat';
import { move } from './moving';
import { openPair, recruit, secretPair, settlePair, splitPair } from './mustering';
import { first, hide, hidingPlace, lineUp, showLines } from './opening';
import { type Play, type Question, topFrame } from './play';
import { ally, rally, volunteer } from './rallying';
import { drawRoom, orient, placeTokens } from './revealing';
import { act, actionCard, aim, beginTurn, endTurn } from './turn';

/** A `Procedure` or a `Question`. */
type Handler = Partial<Question<Frame['kind'], Action>>;

const HANDLERS: Record<Frame['kind'], Handler> = {
  first,
  'secret-pair': secretPair,
  'settle-pair': settlePair,
  'open-pair': openPair,
  'split-pair': splitPair,
  recruit,
  'line-up': lineUp,
  'hiding-place': hidingPlace,
  hide,
  'show-lines': showLines,
  'begin-turn': beginTurn,
  'action-card': actionCard,
  act,
  aim,
  aftermath,
  'end-turn': endTurn,
  move,
  'draw-room': drawRoom,
  orient,
  'place-tokens': placeTokens,
  'draw-scroll': drawScroll,
  dodge,
  rally,
  ally,
  volunteer,
  confuse,
  'combat-card': combatCard,
};

/** Who must answer the top frame as things stand, or null if it can go on by itself. */
export function whoIsAsked(play: Play): number | null {
  const frame = topFrame(play.state)!;
  return HANDLERS[frame.kind].asks?.(play, frame) ?? null;
}

export function runToDecision(play: Play): void {
  const { state } = play;
  while (state.outcome === null) {
    state.actor = whoIsAsked(play);
    if (state.actor !== null) return;
    const frame = state.stack.pop()!;
    HANDLERS[frame.kind].proceed?.(play, frame);
  }
  state.actor = null;
  state.stack = [];
}

export function currentOptions(play: Play): readonly Action[] {
  const frame = topFrame(play.state);
  return frame ? HANDLERS[frame.kind].options!(play, frame) : [];
}

export function currentWeights(play: Play): readonly number[] {
  const frame = topFrame(play.state)!;
  return HANDLERS[frame.kind].weights?.(play, frame) ?? currentOptions(play).map(() => 1);
}

export function answer(play: Play, action: Action): void {
  const frame = play.state.stack.pop()!;
  HANDLERS[frame.kind].answer!(play, frame, action);
  runToDecision(play);
}
