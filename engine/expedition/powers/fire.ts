import type { Trigger } from '../../generated/expedition';
import type { Occasion } from '../frames';
import { type Play, schedule } from '../rules/play';
import { cardOf } from '../rules/units';
import type { Unit } from '../state';

/**
 * Gives a unit's powers with this trigger their chance, before whatever is scheduled already.
 * With `offers` off only automatic powers act, because the coming decision offers the optional ones itself.
 */
export function fire(play: Play, unit: Unit, trigger: Trigger, occasion: Occasion, offers = true): void {
  for (const index of unit.powers) {
    if (cardOf(play, unit).powers[index].trigger !== trigger) continue;
    return schedule(play, { kind: 'window', unit: unit.id, trigger, occasion, offers, used: [] });
  }
}
