// A position. Only `State` and `Turn` are ever changed: all else is replaced, so clones share it.
import type { Frame } from './frames';

export const OUTCOMES = ['victory', 'emptied', 'deadlock', 'stalemate', 'timeout'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** As an owner, no seat's. As whoever decides, chance. */
export const NOBODY = -1;
/** In place of a card or a pair that a seat may not see. */
export const UNSEEN = -1;

/** A token's `at` while it waits in a room to be placed, and once it has left the game. */
export const WAITING = -2;
export const GONE = -3;

/** A character or an object that has been put on the board. */
export interface Token {
  /** Its index in the state's tokens, which are in the order of their placing. */
  readonly index: number;
  /** Such as `blue:thief` or `blue:rope:2`. It is empty while the token lies face down. */
  readonly id: string;
  /** An index into the table's cards. */
  readonly card: number;
  readonly owner: number;
  /** A cell, which for a carried token is its holder's; or WAITING or GONE. */
  readonly at: number;
  /** Where it is WAITING, or NONE. */
  readonly place: number;
  /** The token that carries it, or NONE. */
  readonly holder: number;
  /** From a team's set-up, from a fixture of the scenario, or found or summoned in play. */
  readonly origin: 'team' | 'fixture' | 'play';
  readonly fate: 'escaped' | 'dead' | 'spent' | null;

  // The numbers of turns, or 0.
  readonly woundedOn: number;
  readonly healedOn: number;
  readonly pushedOn: number;

  readonly wallsBroken: number;
}

/** Something that lies on a room and turns with it. Its square and side are those of the room as drawn. */
export type Mark = Readonly<
  | { kind: 'open-gate' | 'broken-gate' | 'broken-wall'; square: number; side: number }
  | { kind: 'broken-bridge' | 'emptied' | 'water' | 'lava'; square: number }
  | { kind: 'pit' | 'rubble'; square: number; maker: number }
>;

export const WATER_LEVELS = ['flooded', 'normal', 'drained'] as const;
export type WaterLevel = (typeof WATER_LEVELS)[number];

export interface LaidRoom {
  /** An index into the table's rooms. */
  readonly room: number;
  /** Clockwise quarter turns from how it is drawn, from 0 to 3. */
  readonly quarters: number;
  readonly level: WaterLevel;
  readonly marks: readonly Mark[];
}

/** A seat's own things. Cards and pairs are indices into the table's. */
export interface Hand {
  /** The pairs that it picked in secret. */
  readonly pairs: readonly number[];
  readonly characters: readonly number[];
  readonly objects: readonly number[];
  /** Those of its characters and objects that are not on the board yet. */
  readonly reserve: readonly number[];

  readonly actionCards: readonly number[];
  readonly combatCards: readonly number[];
  readonly jumpCards: number;
  /** Without a pentacle's, and without a partner's. */
  readonly points: number;
}

export interface Turn {
  seat: number;
  /** Counts every seat's turns from 1. It is 0 during the set-up. */
  number: number;
  /** The action card that was played, or 0, and the action points left of it. */
  card: number;
  points: number;
  /** Action points that only one character can spend: a drinker's, or a charmed enemy's. */
  extras: readonly { readonly token: number; readonly points: number }[];
}

export interface Side {
  /** Who picks its card. NOBODY does for a neutral defender. */
  readonly seat: number;
  /** The attacker, or the named defender, comes first. */
  readonly fighters: readonly number[];
  /** Chance draws its card. */
  readonly confused: boolean;
  readonly card: number | null;
}

export const ATTACK = 0;
export const DEFENCE = 1;

export interface Combat {
  readonly sides: readonly [attack: Side, defence: Side];
  /** Untouchable characters whose owners keep them out. */
  readonly aloof: readonly number[];
}

export interface State {
  /** A seat's index, NOBODY for chance, or null at the end. */
  actor: number | null;
  outcome: Outcome | null;
  /** What is still to be done, the next thing last. */
  stack: Frame[];

  /** It is 0 during the set-up. */
  round: number;
  /** The seat that begins each round. */
  first: number;
  turn: Turn;
  /** The last round with a reveal, a death or a score. */
  stirredIn: number;
  /** Somebody has reached the target, so the first turn that ends with one leader is the last. */
  decisive: boolean;
  /** By level: the highest action card played so far. */
  highestCards: readonly number[];

  hands: readonly Hand[];
  tokens: readonly Token[];
  combat: Combat | null;
  /** The pentacles that are held, each worth a point meanwhile. */
  pentacles: readonly { readonly place: number; readonly seat: number }[];

  /** The pairs that the face-down rooms come from. Chance draws a room when it is revealed, which is as good as a deal. */
  pairs: readonly number[];
  /** Those of them that everybody knows. */
  openPairs: readonly number[];
  /** With two levels, the room of each pair that lies on the first. */
  firstLevel: readonly number[];
  /** By place, and null while it is face down. */
  rooms: readonly (LaidRoom | null)[];
  /** The cards that libraries can still give. */
  scrolls: readonly number[];
}

export function cloneState(state: State): State {
  return { ...state, stack: state.stack.slice(), turn: { ...state.turn } };
}
