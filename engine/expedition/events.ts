import type { TestKind, TokenKind } from '../generated/expedition';
import type { Outcome } from '../generated/expedition-choices';
import type { DeckId } from './content/decks';
import type { Step } from './map/routes';
import type { Boon, Resource, Seat } from './state';

export type MoveKind = Step['by'] | 'advance' | 'push' | 'swap' | 'teleport' | 'retreat' | 'home' | 'referee';

/** What an automatic enemy's step achieves, by the first of its criteria that applies. */
export type PursuitAim = 'attack-target' | 'attack-other' | 'shortcut' | 'nearest';
/** The criterion that decided between steps which were equally good until then. */
export type TieBreak = 'weaker' | 'higher-die' | 'in-the-way' | 'reading-order';

/** Units are named by id and tiles by name. A place is a tile, or outpost, safe or out. */
export type ExpeditionEvent =
  | { type: 'turn'; round: number; side: Seat }
  | { type: 'roll'; unit: string | null; rolled: readonly number[]; dice: readonly number[] }
  | { type: 'adjust'; unit: string; from: number | null; to: number; dice: readonly number[] }
  | { type: 'activate'; unit: string }
  | {
      type: 'idle';
      unit: string | null;
      reason: 'stunned' | 'no-step' | 'no-target';
      dice: readonly number[];
    }
  | { type: 'hunt'; unit: string; target: string; distance: number; tie: 'health' | 'order' | null }
  | {
      type: 'pursue';
      unit: string;
      target: string;
      die: number;
      to: string;
      aim: PursuitAim;
      tie: TieBreak | null;
      distance: number;
      overshoots: boolean;
    }
  | { type: 'step'; unit: string; die: number; dice: readonly number[] }
  | {
      type: 'moved';
      unit: string;
      from: string;
      to: string;
      route: string[];
      by: MoveKind;
      reasoned: boolean;
    }
  | { type: 'halt'; unit: string; at: string; blocked: boolean }
  | { type: 'attack'; unit: string; target: string; from: string; route: string[] }
  | { type: 'prevent'; unit: string; amount: number; all: boolean }
  | { type: 'stay'; unit: string; at: string }
  | { type: 'test'; unit: string; kind: TestKind; subject: string; rating: number; bonus: number }
  | {
      type: 'test-roll';
      unit: string;
      dice: readonly number[];
      bonus: number;
      rating: number;
      reroll: boolean;
    }
  | { type: 'test-bonus'; unit: string; amount: number; bonus: number; cause: string }
  | {
      type: 'test-result';
      unit: string;
      kind: TestKind;
      subject: string;
      total: number;
      rating: number;
      passed: boolean;
    }
  | {
      type: 'change';
      unit: string;
      resource: Resource;
      amount: number;
      value: number;
      cause: string;
      by: string | null;
    }
  | { type: 'defeated'; unit: string; at: string; by: string | null }
  | { type: 'safe'; unit: string; at: string }
  | { type: 'shuffle'; deck: DeckId }
  | { type: 'draw'; unit: string; deck: DeckId; card: string }
  | { type: 'discard'; unit: string; deck: DeckId; card: string }
  | { type: 'token'; at: string; token: TokenKind | null; was: TokenKind | null }
  | { type: 'none-left'; of: TokenKind | 'minion' | 'room' }
  | { type: 'spawn'; unit: string; at: string; health: number; displaced: boolean }
  | { type: 'acquire'; unit: string; power: string }
  | { type: 'used'; unit: string; power: string }
  | { type: 'boon'; unit: string; boon: Boon }
  | { type: 'stun'; unit: string }
  | { type: 'choice'; unit: string; option: number; text: string }
  | { type: 'manual'; unit: string; name: string; text: string }
  | { type: 'chain-limit'; name: string }
  | { type: 'referee'; text: string }
  | { type: 'ended'; outcome: Outcome; score: number };

export type EventOf<Type extends ExpeditionEvent['type']> = Extract<ExpeditionEvent, { type: Type }>;
