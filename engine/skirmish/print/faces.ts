// What each design draws. A face holds nothing else, so that a piece is printed again only when it looks different.
import type { Counter, MapContent } from '../../generated/skirmish';
import type { Face } from '../../print/components';
import { INCH, type Size } from '../../print/sizes';
import type { SettledRules } from '../content/rules';
import type { Stats } from '../content/vocabulary';
import type { Terrain } from '../map/terrain';
import type { SEATS } from '../table';

export type Seat = (typeof SEATS)[number];
export type Theme = MapContent['theme'];

export interface PrintedMap {
  map: MapContent;
  /** The id of the episode that holds it, and so its picture. */
  episode: string;
  /** In points. */
  square: number;
  /** On a set-up page: the rules whose spots and zones it shows. */
  setUpFor?: Pick<SettledRules, 'objective' | 'minors' | 'zoneDepth'>;
}

export interface Portrait {
  emblem: string;
  art?: string;
  /** The id of the episode that has the picture, if there is one. */
  episode: string;
}

/** A character, as it stands or lies on the board. */
export interface Figure {
  name: string;
  portrait: Portrait;
  seat: Seat;
}

export type Token =
  | { type: 'counter'; counter: Counter }
  | { type: 'meteor' | 'plan'; seat: Seat }
  | { type: 'injury' | 'activated' | 'ore' | 'turn' | 'stronghold' | 'attacker' | 'defender' };

/** A chest is the back of treasure and junk, and orders are the back of the runner and its escorts. */
export type Secret = 'chest' | 'orders' | 'treasure' | 'junk' | 'runner' | 'escort';

/** Squares that are all alike. A piece of terrain is one square, with its word. */
export interface Tile {
  terrain: Terrain;
  columns: number;
  rows: number;
  theme: Theme;
  isHallway?: boolean;
  level?: number;
  caption?: string;
  mark?: 'entry' | 'exit' | 'abyss';
  seat?: Seat;
}

export interface AttackLine {
  name: string;
  /** Endurance, Att, Pow and reach. */
  numbers: string[];
}

export interface FilledSheet {
  name: string;
  portrait: Portrait;
  battlegroup: string;
  /** Its race and its card. */
  lineage: string;
  points: number;
  stats: Stats;
  attacks: AttackLine[];
  /** Its gear, what is special about its weapons, its skills and its traits. */
  entries: { term: string; usage?: string; text: string }[];
}

export interface Faces {
  /** Without a character, it is blank. */
  'character-sheet': { character?: FilledSheet; maxEndurance: number };
  standee: Figure;
  figure: Figure;
  token: Token;
  secret: Secret;
  tile: Tile;
}

/** A strip of foot, side, side and foot, for a square of one inch. Three fit the length of a sheet. */
export const STANDEE = { width: 63, side: 88.5, foot: 33 };
/** Four to a page and two to a page, on A4 and on Letter, with bleed. */
export const SHEETS = { small: { width: 261, height: 351 }, large: { width: 540, height: 351 } };

/** The supplement's largest base is an inch and a half. */
export const standeeScale = (square: number): number => (square > INCH ? 1.5 : 1);

export function face<Design extends keyof Faces>(
  design: Design,
  content: Faces[Design],
  size: Size,
): Face<Faces[Design]> {
  return { design, content, ...size };
}
