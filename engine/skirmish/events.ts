// What happened, in ids and names that any program can read. A piece is such as `red:knight`, and a square such as `c4`.
import type {
  Counter,
  Damage,
  Duration,
  Measure,
  MinorObjective,
  Objective,
  Stat,
} from '../generated/skirmish';
import type { Pace } from './actions';
import type { AttackKind } from './content/attack';
import type { Purpose } from './frames';
import type { Cover } from './map/cover';
import type { FACINGS } from './map/geometry';
import type { Terrain } from './map/terrain';
import type { Cause, Outcome } from './state';
import type { Boon } from './table';

/** One part of a sum. For `ability`, `id` names it. */
export interface Term {
  of:
    | Measure
    | 'weapon'
    | 'ability'
    | 'pow'
    | 'crit'
    | 'cover'
    | 'range'
    | 'height'
    | 'hex'
    | 'barrage'
    | 'floor';
  id?: string;
  amount: number;
}

export type Facing = (typeof FACINGS)[number];
export type Motion = 'move' | 'flee' | 'push' | 'pull' | 'swap' | 'back' | 'referee';

/** One objective at the end. `figures` are Red's and Blue's ore or influence. */
export interface Verdict {
  objective: Objective | MinorObjective;
  seat: string | null;
  points: number;
  figures?: number[];
}

/** Where a strike's `target` is null it is against the door on `at`. */
interface Blow {
  attacker: string | null;
  target: string | null;
  at: string;
}

export type SkirmishEvent =
  | { type: 'roles'; attacker: string; how: 'scenario' | 'coin' | 'choice' }
  | { type: 'stronghold'; seat: string; at: string }
  | { type: 'zone'; seat: string; end: 'first' | 'second' }
  | { type: 'gate'; seat: string; kind: 'entry' | 'exit'; at: string }
  /** Only the attacker is told the piece. */
  | { type: 'runner'; seat: string; piece?: string }
  | { type: 'deployed'; piece: string; at: string; facing: Facing }
  | { type: 'turn'; turn: number }
  | { type: 'phase'; phase: number; quotas: number[] }
  | { type: 'activation'; piece: string }
  /** `piece` is null for a meteor. */
  | { type: 'delayed'; piece: string | null }
  | { type: 'shut-out'; piece: string }
  | { type: 'held'; piece: string }
  | { type: 'set-off'; piece: string; pace: Pace | 'flee' }
  /** `from` is null when it comes in by an entry point. */
  | { type: 'moved'; piece: string; from: string | null; to: string; how: Motion }
  | { type: 'stopped'; piece: string; at: string; steps: number; halted: boolean }
  | { type: 'faced'; piece: string; facing: Facing; how: 'final' | 'turned' | 'in-passing' }
  | { type: 'left'; piece: string; at: string | null; how: 'flee' | 'push' | 'ability' | 'back' | 'referee' }
  | { type: 'escaped'; piece: string; at: string }
  | { type: 'door'; piece: string; at: string; change: 'opened' | 'closed' }
  | {
      type: 'terrain';
      at: string;
      terrain: Terrain;
      level: number;
      was: Terrain;
      how: 'raised' | 'sunk' | 'wrecked' | 'smashed' | 'abyss' | 'referee';
    }
  | { type: 'marker'; kind: 'abyss' | 'meteor'; piece: string; at: string | null; from: string | null }
  | { type: 'flipped'; at: string; token: 'treasure' | 'junk' }
  | { type: 'mined'; piece: string; ore: number }
  /** `ability` is null for a normal attack. */
  | {
      type: 'used';
      piece: string;
      ability: string | null;
      as: 'action' | 'reaction' | 'trigger';
      weapon: string | null;
      target: string | null;
      squares: string[];
    }
  | { type: 'passed'; seat: string }
  /** A decision that has had no effect yet, such as the choice of an ability before its target. */
  | { type: 'decided'; seat: string; action: string }
  | { type: 'chose'; piece: string; name: string }
  /** `ability` is null for a normal attack. */
  | { type: 'negated'; piece: string; ability: string | null }
  /** Every change of a pool, with what it now holds. */
  | {
      type: 'pool';
      piece: string;
      pool: 'endurance' | 'mana';
      change: number;
      holds: number;
      why: 'paid' | 'recovery' | 'ability' | 'spring';
    }
  | { type: 'counter'; piece: string; counter: Counter; change: number; holds: number }
  | ({ type: 'boon'; piece: string; lasts: Duration } & Boon)
  | { type: 'immune'; piece: string; to: string }
  | { type: 'warped'; piece: string; by: string | null }
  | { type: 'enlisted'; pieces: string[] }
  | { type: 'fork'; piece: string; stage: 'split' | 'first' | 'second' | 'kept'; target: string }
  | { type: 'die'; purpose: Purpose; piece: string | null; value: number; planned: boolean }
  | { type: 'luck'; piece: string }
  | { type: 'planned'; seat: string; value: number }
  | {
      type: 'ability-roll';
      piece: string;
      ability: string;
      die: number;
      bonus: number;
      needs: number;
      success: boolean;
    }
  /** The dice and the bonuses are the user's, then the other's. */
  | {
      type: 'contest';
      piece: string;
      against: string;
      stat: Stat;
      dice: number[];
      bonuses: number[];
      success: boolean;
    }
  | { type: 'area'; piece: string; squares: string[]; damage: Damage }
  | ({ type: 'strike'; cause: Cause; kind: AttackKind | null; damage: Damage } & Blow)
  | ({ type: 'foiled'; why: 'negated' | 'out-of-reach' | 'out-of-sight' } & Blow)
  | ({ type: 'cover-roll'; die: number; needs: number; success: boolean } & Blow)
  /** `die` is null for an automatic hit. */
  | ({
      type: 'hit-roll';
      die: number | null;
      attack: Term[];
      defence: Term[];
      cover: Cover;
      result: 'miss' | 'hit' | 'crit' | 'backfire';
    } & Blow)
  | ({
      type: 'injury-roll';
      die: number;
      pow: Term[];
      armor: Term[];
      margin: number;
      critInjury: number;
      injuries: number;
    } & Blow)
  /** `holds` is the total now. Injuries that are `queued` wait for the end of a Pain Warp. */
  | ({ type: 'injured'; injuries: number; holds: number; queued: boolean } & Blow)
  | { type: 'healed'; piece: string; injuries: number; holds: number }
  | { type: 'slain'; piece: string; by: string }
  | { type: 'defeated'; piece: string; at: string | null; by: string | null }
  /** `scores` and `defeated`, the points of the enemies that each has defeated, are Red's and Blue's. */
  | {
      type: 'ended';
      outcome: Outcome;
      winners: string[];
      verdicts: Verdict[];
      scores: number[];
      defeated: number[];
      runner: string | null;
    }
  | { type: 'referee'; text: string };

export type EventOf<Type extends SkirmishEvent['type']> = Extract<SkirmishEvent, { type: Type }>;

export const totalOf = (terms: readonly Term[]): number => terms.reduce((sum, { amount }) => sum + amount, 0);
