// A game between equals. Nobody's win rate says how hard it is, so the lab asks whether it is fair.
import type { Game } from '../../core/game';
import type { Setup } from '../../core/ruleset';
import type { Candidate, StateOf } from '../balancing';
import type { Link } from '../report';

/** A seat, or partners who win together. */
export interface Side {
  id: string;
  name: string;
  seats: string[];
}

/** What could mend an unfair game. */
export interface Remedy {
  advice: string;
  link: Link;
}

/** Things of one kind that a team can draw. */
export interface Urn {
  id: string;
  title: string;
  /** What one of them is called. */
  noun: string;
  /** What to try with one that is too strong, and with one that is too weak. */
  advice: { strong: string; weak: string };
  candidates: Candidate[];
}

/** The same scenario, with every team drawn by lot and apart from the others. */
export interface Lottery {
  setup: Setup;
  /** How the teams are drawn, in a sentence. */
  about: string;
  /** Only what a team may or may not get. */
  urns: Urn[];
}

/** For a game whose own rules can draw its teams by lot. */
export interface Drawing<Rules extends Game = Game> {
  lotteryOf(game: Rules): Lottery;
  /** The ids of the candidates that a seat set out with. */
  teamOf(game: Rules, end: StateOf<Rules>, seat: string): string[];
  /** With its partners'. */
  scoreOf(game: Rules, end: StateOf<Rules>, seat: string): number;
}

/** What a game calls the things whose fairness is judged. */
export interface RivalTerms {
  /** In the plural. */
  sides: string;
  /** The side that `openerOf` gives, and what it does. Both begin a sentence. */
  opener: string;
  opening: string;
}

export const SEAT_TERMS: RivalTerms = { sides: 'seats', opener: 'Who plays first', opening: 'Playing first' };

export interface Rivalry<Rules extends Game = Game> {
  /** By default, SEAT_TERMS. */
  readonly terms?: RivalTerms;
  sidesOf(game: Rules): Side[];
  /** The seat that had the first turn. */
  openerOf(game: Rules, end: StateOf<Rules>): string;
  remedyOf(game: Rules): Remedy;
  readonly drawing?: Drawing<Rules>;
}

/** A win is counted in this many parts, so that up to six sides can share one in whole numbers. */
export const WHOLE_WIN = 60;

/** Each side's parts of the win. All share a game that nobody wins. */
export function creditOf(sides: readonly Side[], hasWon: (seat: string) => boolean): number[] {
  const won = sides.map(({ seats }) => seats.some(hasWon));
  const sharers = won.filter(Boolean).length;
  return won.map((each) => (sharers === 0 ? WHOLE_WIN / sides.length : each ? WHOLE_WIN / sharers : 0));
}
