import type { Game } from '../core/game';
import type { Random } from '../core/random';
import type { Dilemma } from './bots';
import { strong } from './strong';

export interface Hint {
  /** The written action. */
  action: string;
  /** What to do, and why, in a player's words. */
  advice: string;
  reason: string;
}

/** What `strong` would do. It takes as long as that bot does. */
export function hintFor<State, Action>(
  game: Game<State, Action>,
  dilemma: Dilemma<Action>,
  random: Random,
): Hint {
  const action = strong(game, dilemma, random);
  return { action: game.write(action), ...game.tactics.explain(dilemma.sight, action) };
}
