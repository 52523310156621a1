import type { Random } from './random';

/** What to do, and why, in a player's words. */
export interface Advice {
  advice: string;
  reason: string;
}

/**
 * All that a game tells the bots. They never get a state, which may hold what their seat cannot see, but a sight:
 * the seat's view in the form that the rules compute with, as plain JSON.
 */
export interface Tactics<State = unknown, Action = unknown, Sight = unknown> {
  sight(state: State, seat: string): Sight;
  /** A state of one's own to play on, which fits the sight. What is hidden is guessed. */
  sample(sight: Sight, random: Random): State;

  /** From 0 to 1: what a finished game was worth to a seat, or what one promises at the start of a round. */
  evaluate(state: State, seat: string): number;
  /** A sensible person's rule of thumb: a merit for each option, the higher the better. */
  rate(sight: Sight, options: readonly Action[], random: Random): number[];

  /** Goes up with each round. A search looks a number of these ahead. */
  roundOf(state: State): number;
  /** Tells the rolls and draws of a round apart by what they are for, with any whole number. See `MatchedDice`. */
  purposeOf(state: State): number;

  /** Puts an option into words. It comes first in `course`, with the actions that are meant to follow it. */
  explain(sight: Sight, course: readonly Action[]): Advice;
}
