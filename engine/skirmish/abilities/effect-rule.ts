import type { Effect } from '../../generated/skirmish';
import type { EffectOf } from '../content/vocabulary';
import type { Scope } from '../frames';
import { isStanding } from '../rules/pieces';
import type { Play } from '../rules/play';
import type { Context } from './context';

/** A context with the character that the effect is done to. */
export interface Aimed extends Context {
  readonly recipient: number;
}

export interface EffectRule<Type extends Effect['type']> {
  /** It needs no recipient. Any other effect does nothing to somebody who is gone. */
  readonly isImpersonal?: boolean;
  /** Whether it would do anything. An ability none of whose effects would is not offered. By default, it would. */
  matters?(play: Play, effect: EffectOf<Type>, context: Aimed): boolean;
  /** Runs only if it matters. */
  apply(play: Play, effect: EffectOf<Type>, context: Aimed, scope: Scope): void;
}

export type EffectRules<Type extends Effect['type']> = { readonly [Each in Type]: EffectRule<Each> };

/** The `matters` of an effect that needs only a recipient on the board. */
export function stands({ state }: Play, _: unknown, { recipient }: Aimed): boolean {
  return isStanding(state.pieces[recipient]);
}
