// What a game tells the lab about an episode's numbers, so that edits can be listed and proposed.
import type { Episode, EpisodeLookup, Setup } from '../../core/ruleset';

/** A whole number of an episode that bears on one scenario. */
export interface Lever {
  /** Its part's id and the keys within that part, joined by dots. Entries of a list go by their own ids. */
  id: string;
  group: string;
  /** Such as "Wolf’s damage". */
  name: string;
  /** A JSON pointer to where a new value is written. There may be nothing yet. */
  path: string;
  /** What must first be written if it is missing, such as the rest of a deck. */
  needs?: { path: string; value: unknown };
  /** With defaults and inheritance settled. */
  value: number;
  /** As far as one tuning should take it, which is within the schema. */
  least: number;
  most: number;
  step: number;
  /** How much one step changes the feel of the game. An ordinary step weighs 1. */
  weight: number;
  /** Which way helps the side that is tuned. Left out, both are tried. */
  helps?: 'more' | 'less';
  /** A sentence on what an edit does besides moving the win rate. */
  caution?: string;
  /** The names of the other scenarios that an edit would change as well. */
  alsoIn: string[];
}

export interface LeverGroup {
  id: string;
  name: string;
}

/** The set-up can be played, and `lookUp` finds its whole episode, not one that was cut down for a trial. */
export interface Tunable {
  readonly groups: readonly LeverGroup[];
  /** Between rivals, the id of the opener's role, if its share is what an author would tune first. */
  readonly role?: string;
  /**
   * Only those that the episode decides: not a guest's numbers, nor a rule that the set-up overrides. Between rivals,
   * those that bear on the share of `side`, which is the id of a side or of the role.
   */
  levers(setup: Setup, lookUp: EpisodeLookup, side?: string): Lever[];
}

/** One version of an episode, and how it is set up. */
export interface Subject {
  episode: Episode;
  library: EpisodeLookup;
  setup: Setup;
}
