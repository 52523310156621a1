// What the lab says of a trial, as plain JSON that names no game. The window and the command line both show this.
import type { BotSeating } from '../bots/bots';
import type { Grid } from '../core/grid';
import type { Estimate } from './intervals';
import type { RivalTerms, Side } from './rivals/rivalry';

/** A thing to edit: a JSON pointer into the episode, and on a map perhaps a cell's name. */
export interface Link {
  path: string;
  cell?: string;
}

export interface Column {
  id: string;
  label: string;
  /** How it is counted, in a sentence. */
  about: string;
  /** A share runs from 0 to 1. */
  kind: 'share' | 'number' | 'text';
}

export interface Row {
  id: string;
  name: string;
  /** Such as the owner of an ability, or the deck of a card. */
  group?: string;
  link?: Link;
  /** By column. Null where the question does not apply. */
  values: Record<string, Estimate | number | string | null>;
}

export interface Breakdown {
  id: string;
  title: string;
  /** What a reader must know about the whole table. */
  about?: string;
  columns: Column[];
  rows: Row[];
}

export interface HeatMap {
  id: string;
  title: string;
  /** Times a game, by cell name. Cells where it never happened are left out. */
  cells: Record<string, number>;
}

/** A piece of the board that lies elsewhere, or otherwise turned, from game to game. Its heat is in its own cells. */
export interface Inset {
  id: string;
  name: string;
  link?: Link;
  /** Those in which it was in play. Its heat maps count only these. */
  games: number;
  grid: Grid;
  /** With the ids and titles of the board's own. */
  heatMaps: HeatMap[];
}

/** A win that is shared is split equally, so the sides' shares add up to 1. */
export interface Fairness {
  terms: RivalTerms;
  /** Each side's share in a fair game. */
  equal: number;
  sides: (Side & { wins: Estimate })[];
  /** The share of whichever side played first. */
  first: Estimate;
  /** Games whose win was shared. */
  shared: Estimate;
}

export interface Finding {
  /** Stable, as a problem's code is. */
  code: string;
  tone: 'good' | 'note' | 'warning';
  text: string;
  link?: Link;
}

/** A game worth watching. Its number gives the very same game again. */
export interface Specimen {
  id: 'typical' | 'extreme';
  gameNumber: number;
  text: string;
}

export interface Report {
  games: number;
  actions: number;
  bots: BotSeating;
  /** Says which bots played, and that they are not people. */
  caveat: string;
  outcomes: Record<string, number>;
  outcomeShares: Record<string, Estimate>;
  /** By seat. The first seat's is the win rate. Between rivals, each has its side's share. */
  wins: Record<string, Estimate>;
  /** Only for a game between rivals. */
  fairness?: Fairness;
  length: {
    /** In the singular, such as "round". */
    unit: string;
    mean: Estimate;
    shortest: number;
    /** Eight games in ten lie between `tenth` and `ninetieth`. */
    tenth: number;
    median: number;
    ninetieth: number;
    longest: number;
    /** For each outcome, how many games had each length: the length is the index. */
    byOutcome: Record<string, number[]>;
  };
  breakdowns: Breakdown[];
  /** What the heat maps lie on. `tiles` names the cells where a piece can stand. */
  board: { grid: Grid; tiles: string[] };
  heatMaps: HeatMap[];
  insets?: Inset[];
  findings: Finding[];
  specimens: Specimen[];
  /** Names of what never came into play. */
  neverUsed: string[];
  notModelled: string[];
}

/** The figures that every game has. */
export type Summary = Pick<
  Report,
  'games' | 'actions' | 'bots' | 'outcomes' | 'outcomeShares' | 'wins' | 'fairness' | 'length' | 'notModelled'
>;

/** What the lab says of many trials at once, such as a campaign or every party. */
export interface Study {
  /** For each thing that is compared, and not in all. */
  games: number;
  caveat: string;
  breakdowns: Breakdown[];
  findings: Finding[];
}
