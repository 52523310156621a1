import type { Game, GameEvent } from '../core/game';
import type { Counter, Reading } from './counters';
import type { Link, Report, Summary } from './report';
import type { Tunable } from './tuning/tunable';

type StateOf<Rules extends Game> = ReturnType<Rules['start']>;

/** Counts what happens in one game after another. Its methods run for every game, so they must be quick. */
export interface Scorer<State = unknown> {
  readonly counters: Readonly<Record<string, Counter>>;
  /** Before each decision of a seat, for what no event tells: an offer that is declined. */
  watch(state: State): void;
  /** After each game, with all its events. */
  score(events: readonly GameEvent[], end: State): void;
}

/** The part of a report that only the game can write. Findings come with the most important first. */
export type Analysis = Pick<Report, 'breakdowns' | 'heatMaps' | 'findings' | 'neverUsed'>;

/** One kind of game, as the lab sees it. */
export interface Balancing<Rules extends Game = Game> {
  /** What a game's length is counted in, in the singular. */
  readonly lengthUnit: string;
  lengthOf(game: Rules, state: StateOf<Rules>): number;

  scorerFor(game: Rules): Scorer<StateOf<Rules>>;
  /** There is a reading for each of the scorer's counters. */
  analyse(game: Rules, readings: Readonly<Record<string, Reading>>, summary: Summary): Analysis;
  /** Where the scenario is edited. */
  linkTo(game: Rules): Link;
  /** A sentence on what an author could change, so that a seat wins more often, or less. */
  advice(seat: string, wanted: 'more' | 'less'): string;

  readonly tunable: Tunable;
}
