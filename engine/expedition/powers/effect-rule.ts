import type { Effect } from '../../generated/expedition';
import type { Source } from '../frames';
import type { Play } from '../rules/play';
import type { Unit } from '../state';

/** One word of the vocabulary. `owner` is the source's unit, and is in play. */
export interface EffectRule<Of extends Effect> {
  /** Whether it would change anything. An effect that would not is skipped. */
  possible(play: Play, owner: Unit, effect: Of, source: Source): boolean;
  apply(play: Play, owner: Unit, effect: Of, source: Source): void;
}
