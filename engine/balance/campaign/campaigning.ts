import type { Game } from '../../core/game';
import type { Setup } from '../../core/ruleset';
import type { StateOf } from '../balancing';

/** Something that can be counted, and that one chapter hands on to the next. */
export interface Baggage<Rules extends Game = Game> {
  id: string;
  label: string;
  about: string;
  /** A whole number, from the end of the chapter before. */
  amountIn(game: Rules, end: StateOf<Rules>): number;
}

/** How one kind of game strings its scenarios together. */
export interface Campaigning<Rules extends Game = Game> {
  /** The set-up of each chapter in order, whichever of them this game is. Or a sentence on why there is no campaign. */
  chaptersOf(game: Rules): Setup[] | string;
  /** Who plays it and what moves it on, in a sentence or two. */
  summaryOf(firstChapter: Rules): string;
  /** Otherwise the chapter is tried again, from the same start. */
  movesOn(game: Rules, end: StateOf<Rules>): boolean;
  /** The same game, but starting with what an earlier one left. */
  following(game: Rules, earlier: Rules, end: StateOf<Rules>): Rules;
  readonly baggage: readonly Baggage<Rules>[];
}
