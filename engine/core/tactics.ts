import type { Random } from './random';

/** What to do, and why, in a player's words. */
export interface Advice {
  advice: string;
  reason: string;
  /** The tile that it leads to, where the next action alone does not name one. */
  tile?: string;
}

/** How `strong` searches one decision. */
export interface Effort {
  /** Actions applied and positions judged in play-outs. Steps, unlike seconds, let a seed repeat. */
  readonly steps: number;
  /** The most courses that it compares, and the most actions in one. The rule of thumb goes on from there. */
  readonly courses: number;
  readonly longest: number;
  /** A course that gives away more merit than this is not tried. */
  readonly widest: number;
  /** How much a play-out counts at the end of this round, of the next, and so on. They add up to 1. */
  readonly horizons: readonly number[];
  /** What each point of merit that a course gives away takes off its worth. */
  readonly trust: number;
  /** All courses meet the same guesses at what is hidden, and the same whims of the rule of thumb. */
  readonly matchesGuesses: boolean;
  /**
   * For play-outs that reach the end of the game. The likeliest course is first played out so many times, and another
   * joins the race only by saving one of those games that it lost. So a decision that changes nothing costs little.
   */
  readonly audition?: number;
}

/** Some actions of one seat in a row. */
export interface Proposal<Action> {
  readonly actions: readonly Action[];
  /** How much merit the rule of thumb thinks it gives away. The likeliest course has none. */
  readonly regret: number;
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
  /** A slower and better rating, for `strong` to follow where it does not search. By default it is `rate`. */
  ponder?(sight: Sight, options: readonly Action[], random: Random): number[];
  /**
   * The courses to search, least regret first, where a game has whole plans and the likeliest options would all lead to
   * the same. With null, they are put together from the merits. `strong` keeps to the course that it chooses in such a game.
   */
  propose?(sight: Sight, options: readonly Action[], effort: Effort): Proposal<Action>[] | null;
  /** Null where a search would not pay. */
  effortFor(sight: Sight, options: readonly Action[]): Effort | null;

  /** Goes up with each round. A search looks a number of these ahead. */
  roundOf(state: State): number;
  /** Tells the rolls and draws of a round apart by what they are for, with any whole number. See `MatchedDice`. */
  purposeOf(state: State): number;

  /** Puts an option into words. It comes first in `course`, with the actions that are meant to follow it. */
  explain(sight: Sight, course: readonly Action[]): Advice;
}
