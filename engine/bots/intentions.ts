// A course that a search has chosen is kept to, so that its later actions need no search of their own.
import type { Game } from '../core/game';
import type { Random } from '../core/random';
import type { Dilemma } from './bots';

/** By game: the written actions of the latest course, each under the sight that it is meant for. */
const intentions = new WeakMap<object, Map<string, string>>();

/** Gives the first action of a course, and remembers the rest. */
export function keepTo<State, Action>(
  game: Game<State, Action>,
  { seat, sight }: Dilemma<Action>,
  course: readonly Action[],
  random: Random,
): Action {
  const intended = new Map<string, string>();
  intentions.set(game, intended);
  if (course.length === 1) return course[0];
  const state = game.tactics.sample(sight, random);
  for (let nth = 1; nth < course.length; nth++) {
    game.apply(state, course[nth - 1]);
    intended.set(JSON.stringify(game.tactics.sight(state, seat)), game.write(course[nth]));
  }
  return course[0];
}

/** Nothing, unless all has gone as the course foresaw. */
export function nextIntended<State, Action>(
  game: Game<State, Action>,
  { sight, options }: Dilemma<Action>,
): Action | undefined {
  const intended = intentions.get(game);
  const written = intended?.size ? intended.get(JSON.stringify(sight)) : undefined;
  return written === undefined ? undefined : options.find((option) => game.write(option) === written);
}
