import { seatBots } from '../bots/bots';
import { CHANCE } from '../core/game';
import { Session, type SessionRecord } from '../core/session';
import { gameFor, generatorsFor, type Trial } from './playing';

/** Plays one of a trial's games again, move for move, and keeps its history as a table would. */
export function recordOfGame(trial: Trial, gameNumber: number): SessionRecord {
  const game = gameFor(trial);
  const seated = seatBots(game, trial.bots);
  const { dice, whims } = generatorsFor(trial.setup.seed, gameNumber);
  const session = Session.begin(game, trial.setup.seed);
  for (let actor = game.actor(session.state); actor !== null; actor = game.actor(session.state)) {
    const { state } = session;
    if (actor === CHANCE) session.play(dice.roll(game, state));
    else session.play(seated.get(actor)!(state, whims), game.options(state).length === 1);
  }
  return session.record;
}

export function replayGame({ trial, gameNumber }: { trial: Trial; gameNumber: number }): SessionRecord {
  return recordOfGame(trial, gameNumber);
}
