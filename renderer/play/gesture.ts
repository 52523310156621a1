import { readAction } from '../../engine/core/game';
import type { Session } from '../../engine/core/session';

/**
 * Plays one seat's written actions in a row, as one step for undo. A decision with one option may be left out.
 * It stops where another actor is in turn, or where an action is not allowed.
 */
export function playGesture(session: Session, written: readonly string[]): void {
  const { game, length: before } = session;
  const seat = game.actor(session.state);
  const rest = [...written];
  while (rest.length > 0 && game.actor(session.state) === seat) {
    const options = game.options(session.state);
    const action = readAction(game, session.state, rest[0]);
    if (action !== undefined) rest.shift();
    else if (options.length > 1 || session.length === before) return;
    if (session.length === before) session.play(action);
    else session.playOnward(action ?? options[0]);
  }
}
