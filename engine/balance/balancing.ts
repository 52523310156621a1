import type { Game, GameEvent } from '../core/game';
import type { EpisodeLookup, Setup } from '../core/ruleset';
import type { Campaigning } from './campaign/campaigning';
import type { Counter, Reading } from './counters';
import type { Pace } from './pace';
import type { Part } from './parts';
import type { Link, Report, Row, Summary } from './report';
import type { Rivalry } from './rivals/rivalry';
import type { Survey, SurveyId } from './survey';
import type { Tunable } from './tuning/tunable';

export type StateOf<Rules extends Game> = ReturnType<Rules['start']>;

/** Counts what happens in one game after another. Its methods run for every game, so they must be quick. */
export interface Scorer<State = unknown> {
  readonly counters: Readonly<Record<string, Counter>>;
  /** Before each decision of a seat, for what no event tells: an offer that is declined. */
  watch?(state: State): void;
  /** After each game, with all its events. */
  score(events: readonly GameEvent[], end: State): void;
}

/** The part of a report that only the game can write. Findings come with the most important first. */
export type Analysis = Pick<
  Report,
  'breakdowns' | 'board' | 'heatMaps' | 'insets' | 'findings' | 'neverUsed'
>;

/** Something that the first seat can buy during a game. */
export interface Purchase {
  id: string;
  name: string;
  /** Purchases with one owner and one currency compete for the same money. */
  owner: { id: string; name: string };
  price: number;
  currency: string;
  /** The referee's change that hands it over for nothing. */
  grant: string;
  /** False if some of its rules are the author's own text, which bots skip. */
  modelled: boolean;
  link?: Link;
}

export type Candidate = Pick<Row, 'id' | 'name' | 'link'>;

/** Whom the first seat takes into a game, and whom it could have taken instead. */
export interface LineUp {
  /** What one of them is called, such as "champion". */
  noun: string;
  chosen: Candidate[];
  reserves: Candidate[];
  setupWith(ids: string[]): Setup;
}

/** One kind of game, as the lab sees it. The lab offers a study only to a game that has the parts for it. */
export interface Balancing<Rules extends Game = Game> {
  readonly pace: Pace;
  /** What a game's length is counted in, in the singular. */
  readonly lengthUnit: string;
  lengthOf(game: Rules, state: StateOf<Rules>): number;

  scorerFor(game: Rules): Scorer<StateOf<Rules>>;
  /** There is a reading for each of the scorer's counters. */
  analyse(game: Rules, readings: Readonly<Record<string, Reading>>, summary: Summary): Analysis;
  /** Where the scenario is edited. */
  linkTo(game: Rules): Link;
  /** Two versions of an episode with the same parts play the very same games. `lookUp` finds whole episodes. */
  partsOf(setup: Setup, lookUp: EpisodeLookup): Part[];

  /** With this, the game is judged by its fairness. The rest is for one that is judged by its first seat's win rate. */
  readonly rivalry?: Rivalry<Rules>;

  /** A sentence on what an author could change, so that a seat wins more often, or less. */
  advice?(seat: string, wanted: 'more' | 'less', summary: Summary): string;
  /** Where that advice is best followed, if not in the scenario. */
  adviceLink?(game: Rules, summary: Summary): Link | undefined;
  purchasesIn?(game: Rules): Purchase[];
  lineUpOf?(game: Rules): LineUp;
  readonly surveys?: Readonly<Partial<Record<SurveyId, Survey<Rules>>>>;
  readonly campaigning?: Campaigning<Rules>;
  readonly tunable?: Tunable;
}
