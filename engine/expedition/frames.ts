import type { Effect, TestKind, Trigger } from '../generated/expedition';
import type { DeckId } from './content/decks';
import type { Step } from './map/routes';

export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

/** The effects that are done to a unit, and those that are done to a tile. */
// prettier-ignore
export const AIMED_EFFECTS = ['gold', 'experience', 'energy', 'stat', 'damage', 'heal', 'stun', 'push', 'swap', 'send-home'] as const;
export const TILE_EFFECTS = ['teleport', 'place-token', 'remove-token'] as const;
export type AimedEffect = EffectOf<(typeof AIMED_EFFECTS)[number]>;
export type TileEffect = EffectOf<(typeof TILE_EFFECTS)[number]>;

/** The circumstances in which a power acts. */
export interface Occasion {
  /** The other unit concerned: the attacker, the attacked, or the newcomer. */
  readonly other: string | null;
  readonly test: TestKind | null;
}

export const NO_OCCASION: Occasion = { other: null, test: null };

/** Whose effects are being applied, and the name of the power or card that they are on. */
export interface Source extends Occasion {
  readonly unit: string;
  readonly name: string;
}

export interface TestPlan {
  readonly unit: string;
  readonly kind: TestKind;
  /** A hazard's tile, an enemy's id, a challenge's id, or the name of what asked for a further test. */
  readonly subject: string;
  readonly enemy: string | null;
  readonly rating: number;
  readonly onPass: Frame | null;
  readonly onFail: Frame | null;
}

/** A pending piece of work, as plain JSON. `used` lists the powers that have had their go in it. */
export type Frame = Readonly<
  // The round
  | { kind: 'champions-turn' }
  | { kind: 'learn' }
  | { kind: 'pick' }
  | { kind: 'opponents-turn' }
  | { kind: 'enemy'; unit: string }
  | { kind: 'end-round' }
  // Moving
  | { kind: 'roll'; count: number; rolled: number }
  | { kind: 'set-out'; unit: string }
  | { kind: 'next-step'; unit: string }
  | { kind: 'step'; unit: string; used: readonly number[] }
  | { kind: 'travel'; unit: string; step: Step; hazards: readonly number[] }
  | { kind: 'halt'; unit: string; step: Step; hazard: number }
  // Fighting
  | { kind: 'attack'; unit: string; target: string; step: Step }
  | { kind: 'blow'; unit: string; target: string }
  | { kind: 'wound'; unit: string; target: string; at: number }
  | { kind: 'retreat'; unit: string; from: number }
  | { kind: 'advance'; unit: string; step: Step }
  | { kind: 'fall'; unit: string; by: string | null }
  | { kind: 'leave'; unit: string }
  // Tests
  | { kind: 'begin-test'; plan: TestPlan }
  | {
      kind: 'test';
      plan: TestPlan;
      dice: readonly number[];
      bonus: number;
      boosted: boolean;
      rerolled: boolean;
      used: readonly number[];
    }
  // Exploring
  | { kind: 'explore'; unit: string }
  | { kind: 'survey'; unit: string }
  | { kind: 'draw'; unit: string; deck: DeckId; second: boolean }
  | { kind: 'card'; unit: string; deck: DeckId; card: string }
  | { kind: 'shop'; unit: string }
  // Powers
  | {
      kind: 'window';
      unit: string;
      trigger: Trigger;
      occasion: Occasion;
      offers: boolean;
      used: readonly number[];
    }
  | { kind: 'effects'; source: Source; effects: readonly Effect[]; next: number }
  | { kind: 'aim'; source: Source; effect: AimedEffect }
  | { kind: 'place'; source: Source; effect: TileEffect }
  | { kind: 'change-die'; source: Source; effect: EffectOf<'reroll-die' | 'adjust-die'> }
  | { kind: 'choice'; source: Source; effect: EffectOf<'choice'> }
  | { kind: 'manual'; source: Source; text: string }
>;

export type FrameOf<Kind extends Frame['kind']> = Extract<Frame, { kind: Kind }>;

export function effectsFrame(source: Source, effects: readonly Effect[]): Frame {
  return { kind: 'effects', source, effects, next: 0 };
}

/** The innermost pending frame of a kind. */
export function pending<Kind extends Frame['kind']>(
  stack: readonly Frame[],
  kind: Kind,
): FrameOf<Kind> | undefined {
  for (let index = stack.length - 1; index >= 0; index--) {
    if (stack[index].kind === kind) return stack[index] as FrameOf<Kind>;
  }
  return undefined;
}

export function replaceFrame(stack: Frame[], old: Frame, replacement: Frame): void {
  stack[stack.lastIndexOf(old)] = replacement;
}
