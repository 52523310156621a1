import { type Tier, type TokenKind, VOCABULARY } from '../generated/expedition';
import type { Outcome } from '../generated/expedition-choices';
import type { DeckId } from './content/decks';
import type { Frame } from './frames';

/** Where a champion is when it is not on a tile. */
export const OUTPOST = -1;
export const SAFE = -2;
export const OUT = -3;

export type Seat = 'champions' | 'opponents';
export const RESOURCES = ['health', 'energy', 'gold', 'experience'] as const;
export type Resource = (typeof RESOURCES)[number];

export const BOON_KINDS = [
  ...VOCABULARY.Stat,
  'test-bonus',
  'extra-damage',
  'prevent-damage',
  'ignore-hazards',
  'jump-any-die',
] as const;
export type BoonKind = (typeof BOON_KINDS)[number];

/** What an effect leaves on a unit, for better or worse. */
export interface Boon {
  readonly kind: BoonKind;
  readonly amount: number;
  readonly lasts: 'attack' | 'turn' | 'round' | 'game';
}

/** Champions and enemies have one shape, so that a power works on either. */
export interface Unit {
  readonly id: string;
  /** Its index in the table's cards. */
  readonly card: number;
  /** The tier whose spawn tile an enemy goes home to. */
  readonly home: Tier | null;
  at: number;
  health: number;
  energy: number;
  gold: number;
  experience: number;
  /** Indices into its card's powers, ascending. */
  powers: readonly number[];
  boons: readonly Boon[];
  /** It misses its turns up to and including this round. */
  idleThrough: number;
}

export interface Token {
  readonly at: number;
  readonly kind: TokenKind;
}

/** Plain JSON. What is `readonly` is replaced, never changed, so that a clone can share it. */
export interface State {
  round: number;
  turn: Seat;
  /** Who answers the frame on top of the stack. */
  actor: Seat | 'chance' | null;
  outcome: Outcome | null;

  champions: Unit[];
  /** Those on the map, in the order in which they act. */
  enemies: Unit[];
  minionsSpawned: number;
  tokens: readonly Token[];
  /** Kept only under `exploreOnce`. */
  explored: readonly number[];
  /** How many are left of each card, in the order of the table's decks. */
  decks: Readonly<Record<DeckId, readonly number[]>>;

  /** The unit whose move it is, with the dice that it has left. */
  active: string | null;
  dice: readonly number[];
  stepsTaken: number;
  /** The champion that an automatic enemy is after. */
  quarry: string | null;

  /** Powers limited to once a turn or a game, each as "unit power". */
  usedThisTurn: readonly string[];
  usedThisGame: readonly string[];
  effectsThisTurn: number;

  /** What is still to be done. The last frame comes first. */
  stack: Frame[];
}

// Clones are written out. A spread is slower, and gives objects of another hidden class, which slows every rule.
function cloneUnit(unit: Unit): Unit {
  const { id, card, home, at, health, energy, gold, experience, powers, boons, idleThrough } = unit;
  return { id, card, home, at, health, energy, gold, experience, powers, boons, idleThrough };
}

function cloneUnits(units: readonly Unit[]): Unit[] {
  const clones: Unit[] = [];
  for (const unit of units) clones.push(cloneUnit(unit));
  return clones;
}

export function cloneState(state: State): State {
  return {
    round: state.round,
    turn: state.turn,
    actor: state.actor,
    outcome: state.outcome,
    champions: cloneUnits(state.champions),
    enemies: cloneUnits(state.enemies),
    minionsSpawned: state.minionsSpawned,
    tokens: state.tokens,
    explored: state.explored,
    decks: state.decks,
    active: state.active,
    dice: state.dice,
    stepsTaken: state.stepsTaken,
    quarry: state.quarry,
    usedThisTurn: state.usedThisTurn,
    usedThisGame: state.usedThisGame,
    effectsThisTurn: state.effectsThisTurn,
    stack: state.stack.slice(),
  };
}
