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
import type { Play, Question } from './play';
import { championsTurn, endRound, enemy, opponentsTurn, pick } from './round';
import { beginTest, test } from './skill-tests';
import { halt, nextStep, roll, setOut, step, travel } from './steps';

/** A `Procedure` or a `Question`. */
type Handler = Partial<Question<Frame['kind'], Action>>;

/** This runs several times for each action, and a switch with the frequent kinds first beats a table. */
function handlerOf({ kind }: Frame): Handler {
  switch (kind) {
    case 'roll':
      return roll;
    case 'step':
      return step;
    case 'next-step':
      return nextStep;
    case 'travel':
      return travel;
    case 'set-out':
      return setOut;
    case 'halt':
      return halt;
    case 'champions-turn':
      return championsTurn;
    case 'learn':
      return learn;
    case 'pick':
      return pick;
    case 'opponents-turn':
      return opponentsTurn;
    case 'enemy':
      return enemy;
    case 'end-round':
      return endRound;
    case 'begin-test':
      return beginTest;
    case 'test':
      return test;
    case 'explore':
      return explore;
    case 'survey':
      return survey;
    case 'draw':
      return draw;
    case 'card':
      return card;
    case 'shop':
      return shop;
    case 'attack':
      return attack;
    case 'blow':
      return blow;
    case 'wound':
      return wound;
    case 'retreat':
      return retreat;
    case 'advance':
      return advance;
    case 'fall':
      return fall;
    case 'leave':
      return leave;
    case 'window':
      return window;
    case 'effects':
      return effects;
    case 'aim':
      return aim;
    case 'place':
      return place;
    case 'change-die':
      return changeDie;
    case 'choice':
      return choice;
    case 'manual':
      return manual;
  }
}

export function topFrame({ state }: Play): Frame {
  return state.stack[state.stack.length - 1];
}

/** Who must answer the top frame as things stand, or null if it can go on by itself. */
export function whoIsAsked(play: Play): Play['state']['actor'] {
  const frame = topFrame(play);
  return handlerOf(frame).asks?.(play, frame) ?? null;
}

export function runToDecision(play: Play): void {
  const { state } = play;
  while (state.outcome === null) {
    const frame = topFrame(play);
    const { asks, proceed } = handlerOf(frame);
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
  return handlerOf(frame).options!(play, frame);
}

export function currentWeights(play: Play): readonly number[] {
  const frame = topFrame(play);
  return handlerOf(frame).weights?.(play, frame) ?? DIE_WEIGHTS;
}

export function answer(play: Play, action: Action): void {
  const frame = play.state.stack.pop()!;
  handlerOf(frame).answer!(play, frame, action);
  runToDecision(play);
}
