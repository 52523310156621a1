// What a route or a deed would come to, and the routes that lead up to a deed.
import type { Action, ActionOf, Aim, DeedName } from '../actions';
import { doerOf } from '../deeds/deed';
import { aimsOf, DEEDS } from '../deeds/deeds';
import type { LabyrinthEvent } from '../events';
import { NONE } from '../rooms/board';
import { settle } from '../rules/aftermath';
import { canFinish, carryOut, manoeuvres, type Move, walkerIn } from '../rules/moving';
import { type Play, trialOf } from '../rules/play';
import { scoreOf } from '../rules/scoring';
import { loadOf, onBoard, tokenNamed } from '../rules/tokens';
import { pointsFor } from '../rules/turn';
import { cloneState, type Token } from '../state';
import { compareRoutes, type Reach, type Route } from './routes';

export interface Outlook {
  readonly fate: Token['fate'];
  /** The victory points that the active seat gains. */
  readonly gain: number;
  /** What the mover picks up on the way, or at its end. */
  readonly taken: readonly Token[];
}

export function outlookOf(play: Play, mover: Token, { after, actions }: Route): Outlook {
  const { table, state } = play;
  const { seat } = state.turn;
  const isTaken = ({ id, index }: Token): boolean =>
    after.tokens[index].holder === mover.index ||
    actions.some((action) => action.type === 'take' && action.token === id);
  return {
    fate: after.tokens[mover.index].fate,
    gain: scoreOf({ table, state: after }, seat) - scoreOf(play, seat),
    taken: state.tokens.filter((token) => token.holder !== mover.index && isTaken(token)),
  };
}

/** What a deed brings about before anybody else decides or anything is drawn. */
export function eventsOf({ table, state }: Play, act: ActionOf<'act'>, aim: Aim): LabyrinthEvent[] {
  const trial = { table, state: cloneState(state), events: [] };
  const source = act.source ? tokenNamed(state, act.source).index : NONE;
  DEEDS[act.deed].perform(trial, doerOf(trial, tokenNamed(state, act.token).index, source), aim);
  // A character that may still dodge is not lost yet.
  if (trial.state.stack.length === state.stack.length) settle(trial, state.turn.seat);
  return trial.events;
}

/** The cheapest route after which a character still has a point for a deed, and can aim it so. */
export function approachTo(
  play: Play,
  mover: Token,
  { stops }: Reach,
  deed: DeedName,
  aim: Aim,
): Route | undefined {
  const allows = ({ after, points }: Route): boolean =>
    points < pointsFor(play, mover) &&
    onBoard(after.tokens[mover.index]) &&
    aimsOf({ table: play.table, state: after }, { type: 'act', deed, token: mover.id }).some(
      ({ token, place }) => token === aim.token && place === aim.place,
    );
  return [...stops.values()].sort(compareRoutes).find(allows);
}

export interface Swap {
  readonly given: Token;
  readonly taken: Token;
  readonly actions: readonly Action[];
}

/** In the middle of a move: each way to put one thing down and take up another that full hands would forbid. */
export function swapsIn(play: Play, move: Move): Swap[] {
  const handlings = (at: Play, rest: Move, type: 'take' | 'drop'): ActionOf<'take' | 'drop'>[] =>
    manoeuvres(at, rest, walkerIn(at, rest)).flatMap((action) =>
      action.type !== 'step' && action.type === type ? [action] : [],
    );
  if (handlings(play, move, 'take').length > 0) return [];
  const load = loadOf(play.state, play.state.tokens[move.token]);
  return handlings(play, move, 'drop').flatMap((drop) => {
    const emptied = trialOf(play);
    const rest = carryOut(emptied, move, drop)!;
    return handlings(emptied, rest, 'take').flatMap((take) => {
      const trial = trialOf(emptied);
      if (!canFinish(trial, carryOut(trial, rest, take)!)) return [];
      const given = load.find(({ id }) => id === drop.token)!;
      return { given, taken: tokenNamed(play.state, take.token), actions: [drop, take] };
    });
  });
}
