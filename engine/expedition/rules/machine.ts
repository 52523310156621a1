// Works through the stack of frames until somebody has to decide.
import { type Action, DIE_WEIGHTS } from '../actions';
import type { Frame } from '../frames';
import { aim } from '../powers/aimed-effects';
import { changeDie } from '../powers/dice-effects';
import { choice, effects, manual } from '../powers/effects';
import { place } from '../powers/tile-effects';
import { window } from '../powers/windows';
import { learn, shop } from './buying';
import { advance, attack, blow, fall, leave, retreat, wound } from './combat';
import { card, draw, explore, survey } from './exploring';
import type { Play, Procedure, Question } from './play';
import { championsTurn, endRound, enemy, opponentsTurn, pick } from './round';
import { beginTest, test } from './skill-tests';
import { halt, nextStep, roll, setOut, step, travel } from './steps';

const HANDLERS: { [Kind in Frame['kind']]: Procedure<Kind> | Question<Kind, Action> } = {
  'champions-turn': championsTurn,
  learn,
  pick,
  'opponents-turn': opponentsTurn,
  enemy,
  'end-round': endRound,
  roll,
  'set-out': setOut,
  'next-step': nextStep,
  step,
  travel,
  halt,
  attack,
  blow,
  wound,
  retreat,
  advance,
  fall,
  leave,
  'begin-test': beginTest,
  test,
  explore,
  survey,
  draw,
  card,
  shop,
  window,
  effects,
  aim,
  place,
  'change-die': changeDie,
  choice,
  manual,
};

type AnyHandler = Partial<Question<Frame['kind'], Action>>;

// The table above has checked each handler against its own kind of frame. Here all get the same fields in the
// same order, which keeps the loop below fast.
const BY_KIND = new Map(
  (Object.entries(HANDLERS) as [string, AnyHandler][]).map(
    ([kind, { asks, options, weights, answer, proceed }]) => [
      kind,
      { asks, options, weights, answer, proceed },
    ],
  ),
);

export function topFrame({ state }: Play): Frame {
  return state.stack[state.stack.length - 1];
}

/** Who must answer the top frame as things stand, or null if it can go on by itself. */
export function whoIsAsked(play: Play): Play['state']['actor'] {
  const frame = topFrame(play);
  return BY_KIND.get(frame.kind)!.asks?.(play, frame) ?? null;
}

export function runToDecision(play: Play): void {
  const { state } = play;
  while (state.outcome === null) {
    const frame = topFrame(play);
    const { asks, proceed } = BY_KIND.get(frame.kind)!;
    state.actor = asks?.(play, frame) ?? null;
    if (state.actor !== null) return;
    state.stack.pop();
    proceed?.(play, frame);
  }
  state.actor = null;
  state.stack = [];
}

export function currentOptions(play: Play): readonly Action[] {
  if (play.state.actor === null) return [];
  const frame = topFrame(play);
  return BY_KIND.get(frame.kind)!.options!(play, frame);
}

export function currentWeights(play: Play): readonly number[] {
  const frame = topFrame(play);
  return BY_KIND.get(frame.kind)!.weights?.(play, frame) ?? DIE_WEIGHTS;
}

export function answer(play: Play, action: Action): void {
  const frame = play.state.stack.pop()!;
  BY_KIND.get(frame.kind)!.answer!(play, frame, action);
  runToDecision(play);
}
