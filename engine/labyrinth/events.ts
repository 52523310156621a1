// What happened, in ids and names that any program can read. A `place` is a room's number on the board, from 1.
import type { DeedName } from './actions';
import type { Terrain } from './rooms/terrain';
import type { Outcome, WaterLevel } from './state';

/** Only the seats in `knownTo` get the event with its `secret`. Without that list, all do. */
export interface Secret<Value> {
  secret?: Value;
  knownTo?: string[];
}

export type Motion =
  'step' | 'jump' | 'wall-walk' | 'teleport' | 'push' | 'dodge' | 'telekinesis' | 'referee';
export type Cause = 'combat' | 'fire' | 'carrier' | 'referee' | Terrain;

export interface FightingSide {
  /** Who played the card. Null for a neutral defender. */
  seat: string | null;
  card: number;
  /** Each with its bonuses. */
  fighters: { token: string; strength: number }[];
  total: number;
}

export type LabyrinthEvent =
  | { type: 'first'; seat: string; of: 'choosing' | 'hiding' | 'playing' }
  /** The secret is a pair. `by` is null for chance. */
  | ({ type: 'pair'; by: string | null } & Secret<string>)
  /** A secret pick goes into the stack, or another in its stead if it is there already. */
  | ({ type: 'pair-settled' } & Secret<string>)
  | { type: 'pair-split'; room: string }
  /** The secret is a card. `seat` is null when every team takes it. */
  | ({
      type: 'recruited';
      by: string | null;
      seat: string | null;
      kind: 'character' | 'object';
    } & Secret<string>)
  | ({ type: 'lined-up'; seat: string; at: string } & Secret<string>)
  | { type: 'hiding-place'; seat: string; place: number }
  | ({ type: 'hidden'; seat: string; place: number } & Secret<string>)
  | { type: 'lines-shown'; tokens: { token: string; at: string }[] }
  | { type: 'round'; round: number }
  | { type: 'turn'; seat: string }
  | { type: 'action-card'; seat: string; value: number }
  | { type: 'deed'; seat: string; deed: DeedName; token: string; source?: string }
  | { type: 'turn-ended'; seat: string; unspent: number }
  | { type: 'revealed'; place: number; room: string; quarters: number; tokens: string[] }
  /** `quarters` are clockwise: 1, −1 or 2. */
  | { type: 'rotated'; place: number; room: string; quarters: number }
  | { type: 'placed'; seat: string; token: string; at: string }
  | { type: 'crowded-out'; token: string; place: number }
  | { type: 'moved'; token: string; from: string; to: string; how: Motion }
  /** The end of a move that leaves the mover on the board. */
  | { type: 'stopped'; token: string; at: string; steps: number }
  | { type: 'took'; token: string; item: string; at: string; from?: string }
  | { type: 'dropped'; token: string; item: string; at: string }
  | {
      type: 'appeared';
      token: string;
      at: string;
      how: 'found' | 'summoned' | 'restored' | 'returned' | 'referee';
    }
  | { type: 'spent'; token: string; item: string }
  | {
      type: 'edge';
      token: string;
      at: string;
      beyond: string;
      change: 'opened' | 'closed' | 'broken' | 'breached';
    }
  | { type: 'illusion'; kind: 'pit' | 'rubble'; at: string; stands: boolean }
  | { type: 'flood'; at: string; terrain: 'water' | 'lava'; stands: boolean }
  | { type: 'level'; place: number; room: string; level: WaterLevel }
  | { type: 'bridge-broke'; at: string }
  | { type: 'searched'; token: string; at: string; terrain: 'library' | 'pedestal' }
  | { type: 'extra-points'; token: string; points: number; how: 'haste' | 'charm' }
  | { type: 'fire'; token: string; from: string; to: string }
  | { type: 'combat'; attacker: string; defender: string }
  | { type: 'joined'; token: string; side: 'attack' | 'defence' }
  | { type: 'passed'; seat: string; on: 'joining' | 'confusion' }
  | { type: 'confused'; token: string; seat: string }
  /** The secret is the card's value. */
  | ({ type: 'combat-card'; seat: string; drawn: boolean } & Secret<number>)
  | { type: 'fought'; attack: FightingSide; defence: FightingSide; winner: 'attack' | 'defence' | null }
  | { type: 'wounded'; token: string; at: string }
  | { type: 'healed'; token: string; at: string }
  | { type: 'died'; token: string; at: string; cause: Cause }
  | { type: 'destroyed'; token: string; at: string; cause: Cause }
  | { type: 'escaped'; token: string; at: string; load: string[] }
  /** `token` is who escaped, died or brought the Grail. */
  | {
      type: 'scored';
      seat: string;
      points: number;
      reason: 'escape' | 'kill' | 'suicide' | 'grail';
      token: string;
    }
  | { type: 'pentacle'; place: number; seat: string | null }
  | { type: 'ended'; outcome: Outcome; winners: string[] }
  | { type: 'referee'; text: string };

export type EventOf<Type extends LabyrinthEvent['type']> = Extract<LabyrinthEvent, { type: Type }>;
