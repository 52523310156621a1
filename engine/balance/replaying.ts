import { seatBots } from '../bots/bots';
import { CHANCE } from '../core/game';
import { Session, type SessionRecord } from '../core/session';
import { gameFor, generatorsFor, type Trial } from './playing';

export interface Replay {
  record: SessionRecord;
  /** The entry of its history with which the set-up ends. */
  start: number;
}

/** Plays one of a trial's games again, move for move, and keeps its history as a table would. */
export function replayGame({ trial, gameNumber }: { trial: Trial; gameNumber: number }): Replay {
  const game = gameFor(trial);
  const seated = seatBots(game, trial.bots);
  const { dice, whims } = generatorsFor(trial.setup.seed, gameNumber);
  const session = Session.begin(game, trial.setup.seed);
  let start = 0;
  for (let actor = game.actor(session.state); actor !== null; actor = game.actor(session.state)) {
    const { state } = session;
    if (game.tactics.roundOf(state) === 0) start = session.record.history.length;
    if (actor === CHANCE) session.play(dice.roll(game, state));
    else session.play(seated.get(actor)!(state, whims), game.options(state).length === 1);
  }
  return { record: session.record, start };
}

export function recordOfGame(trial: Trial, gameNumber: number): SessionRecord {
  return replayGame({ trial, gameNumber }).record;
}
