// A position. Only `State` and its `stack` are ever changed: all else is replaced, so clones share it.
import type { Counter, Damage, Duration, Trigger } from '../generated/skirmish';
import type { Frame } from './frames';
import type { Change } from './map/ground';
import type { Boon } from './table';

/** By the objectives' score, by the points of defeated enemies, by defeating all of them, or neither side. */
export const OUTCOMES = ['victory', 'tie-break', 'rout', 'draw'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** In place of any index or cell. As whoever decides, chance. */
export const NONE = -1;

/** A character in play. Its index is that of its member in the table. */
export interface Piece {
  readonly index: number;
  /** A cell, or NONE in reserve and once it is gone. The defeated stay on theirs until their last moment has passed. */
  readonly at: number;
  /** An index into FACINGS. */
  readonly facing: number;
  readonly fate: 'defeated' | 'escaped' | null;
  readonly endurance: number;
  readonly mana: number;
  readonly injuries: number;
  readonly counters: Readonly<Record<Counter, number>>;
  readonly ore: number;
  readonly boons: readonly (Boon & { readonly lasts: Duration })[];
  /** Whom it flees from. */
  readonly dread: number;
  /** Whose injuries it mirrors under Pain Warp, and its own that wait meanwhile. */
  readonly warpedBy: number;
  readonly queued: number;

  /** In reserve: the turn in which it may come, 0 before deployment. */
  readonly due: number;
  /** In reserve: it comes anywhere more than so many spaces from every enemy, or with NONE by its zone. */
  readonly clearance: number;
  readonly wasDeployed: boolean;

  // Of this turn.
  readonly activated: boolean;
  /** It may not activate before phase 3. */
  readonly delayed: boolean;
  readonly spent: number;
  readonly drewBlood: boolean;

  /** It has been slain, and the check for defeat is still to come. */
  readonly slain: boolean;
}

export interface Side {
  /** The die that Plan Ahead has set aside, or 0. */
  readonly planned: number;
  /** The squares of its raised terrain, as they were before. */
  readonly raised: readonly Change[];
  readonly meteor: Meteor | null;
}

/** Something that an ability has left on a square, with the effects that it will have. */
export interface Marker {
  readonly cell: number;
  readonly owner: number;
  readonly ability: string;
  readonly script: string;
}

export interface Meteor extends Marker {
  readonly turn: number;
  readonly phase: number;
}

/** A door that has replaced a wall. An exit's side is the defender's. */
export interface Gate {
  readonly cell: number;
  readonly kind: 'entry' | 'exit';
  readonly side: number;
}

/** Something that abilities may answer. It is about its `subject`, and `source` is the other character in it. */
export interface Moment {
  readonly trigger: Trigger;
  readonly subject: number;
  readonly source: number;
  /** Indices into the state's uses and strikes. */
  readonly use: number;
  readonly strike: number;
  /** Where the mover goes next or has come from, or where a meteor is. */
  readonly cell: number;
}

/** An ability or a normal attack that is being resolved. */
export interface Use {
  readonly user: number;
  /** Its id, or '' for a normal attack. */
  readonly ability: string;
  /** What it answers. Null for an action. */
  readonly moment: Moment | null;
  /** An index into the user's arms, UNARMED or PAIR. */
  readonly weapon: number;
  readonly target: number;
  /** A door, the centre of a blast, a selected square, or the squares of a chain. */
  readonly cells: readonly number[];
  readonly negated: boolean;
  readonly helped: boolean;
  /** Nobody may react while it lasts. */
  readonly quiet: boolean;
}

export const CAUSES = ['attack', 'ability', 'hazard', 'fall', 'poison', 'knockback'] as const;
export type Cause = (typeof CAUSES)[number];

/** An attack's business with one target, or a bare hit, or injuries that are dealt with no roll. */
export interface Strike {
  readonly cause: Cause;
  readonly use: number;
  readonly attacker: number;
  /** NONE against a door. */
  readonly target: number;
  readonly door: number;
  /** Who stood there before anybody changed places. */
  readonly aimedAt: number;
  /** For `table.attackOf`. Null unless the cause is an attack. */
  readonly attack: { readonly effect: string; readonly weapon: number } | null;
  /** The squares of its area attack. Empty for any other. */
  readonly area: readonly number[];
  /** The centre of its blast, or NONE. */
  readonly centre: number;
  /** How many attacks of a barrage came before it. */
  readonly repeats: number;
  readonly damage: Damage;
  /** Of a bare hit: its Pow, and the script that follows it. */
  readonly pow: number;
  readonly onHit: string;

  /** `cancelled` takes the rest of an area attack with it. */
  readonly status: 'pending' | 'negated' | 'cancelled' | 'missed' | 'hit';
  /** Its attack has yet to come to the dice, against this target or an earlier one. */
  readonly isFirst: boolean;
  readonly crit: boolean;
  /** Those that it is about to deal, and then those that the target took from it and its effects. */
  readonly injuries: number;
  readonly boons: readonly (Boon & { readonly piece: number })[];
  /** The abilities that may be used only once on it, and have been. */
  readonly answered: readonly string[];
}

/** All that an ability can change, which Fork must therefore keep twice. */
export interface World {
  pieces: readonly Piece[];
  sides: readonly Side[];
  /** In the order of their cells. */
  changes: readonly Change[];
  /** The injuries of doors. */
  dents: readonly { readonly cell: number; readonly injuries: number }[];
  abysses: readonly Marker[];
}

export interface Fork {
  readonly targets: readonly number[];
  readonly before: World;
  /** How the first branch ended, once the second has begun. */
  readonly first: World | null;
  /** What reactions have cost, in branch 0 or 1. */
  readonly paid: readonly {
    readonly branch: number;
    readonly piece: number;
    readonly endurance: number;
    readonly mana: number;
  }[];
}

export interface Activation {
  readonly piece: number;
  /** The actions taken, each by a key such as `move`, `attack blade`, `use heal` or `door 17`. */
  readonly used: readonly string[];
}

export interface State extends World {
  /** A side's index, NONE for chance, or null at the end. */
  actor: number | null;
  outcome: Outcome | null;
  winner: number;
  /** What is still to be done, the next thing last. */
  stack: Frame[];

  attacker: number;
  /** It is 0 during the set-up, whose deployment has phases too. */
  turn: number;
  phase: number;
  /** By side: the activations or deployments left in this phase. */
  quotas: readonly number[];
  /** The side that goes next, if it can. */
  next: number;
  active: Activation | null;

  /** An index into the board's rooms. */
  stronghold: number;
  /** The defender's, as an index into ENDS. */
  end: number;
  gates: readonly Gate[];
  /** The attacker's secret. */
  runner: number;
  /** For each of the board's treasure spots. Chance decides a token when it is flipped. */
  finds: readonly ('hidden' | 'junk' | 'treasure')[];

  uses: readonly Use[];
  strikes: readonly Strike[];
  /** Dice that have been rolled and not yet used, the latest last. */
  dice: readonly number[];
  fork: Fork | null;
}

export function cloneState(state: State): State {
  return { ...state, stack: state.stack.slice() };
}
