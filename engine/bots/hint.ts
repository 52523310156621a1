import type { Game } from '../core/game';
import type { Random } from '../core/random';
import type { Advice } from '../core/tactics';
import type { Dilemma } from './bots';
import { bestCourse } from './strong';

export interface Hint extends Advice {
  /** The written action. */
  action: string;
}

/** What `strong` would do, thought through to the end of the course. */
export function hintFor<State, Action>(
  game: Game<State, Action>,
  dilemma: Dilemma<Action>,
  random: Random,
): Hint {
  // The hints of one move rehearse on the same dice, so that a near tie does not read as a change of mind.
  const course = bestCourse(game, dilemma, random, { wanted: Infinity, key: 0 });
  return { action: game.write(course[0]), ...game.tactics.explain(dilemma.sight, course) };
}
