// The rules for each kind of frame.
import { machineOf } from '../../core/toolkit/machine';
import type { Action } from '../actions';
import { drawScroll } from '../deeds/finding';
import { dodge } from '../deeds/taps';
import type { Frame } from '../frames';
import { aftermath } from './aftermath';
import { combatCard, confuse } from './combat';
import { isDeadlocked } from './deadlock';
import { move } from './moving';
import { openPair, recruit, secretPair, settlePair, splitPair } from './mustering';
import { first, hide, hidingPlace, lineUp, showLines } from './opening';
import type { Play, Question } from './play';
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
  'end-turn': endTurn((play) => isDeadlocked(play, { answer, currentOptions })),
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

export const { whoIsAsked, runToDecision, currentOptions, currentWeights, answer } = machineOf<
  Play,
  Frame,
  Action
>(HANDLERS);
