import { fire } from '../powers/fire';
import { statOf } from '../powers/stats';
import type { Resource, Unit } from '../state';
import { type Play, schedule } from './play';
import { isChampion } from './units';

/** Gold and experience have no maximum in the rules. This one only keeps the numbers sane. */
const MOST_WEALTH = 9999;

export function maximumOf(play: Play, unit: Unit, resource: Resource): number {
  if (resource === 'health') return statOf(play, unit, 'max-health');
  if (!isChampion(unit)) return 0;
  return resource === 'energy' ? statOf(play, unit, 'max-energy') : MOST_WEALTH;
}

/** How much of `amount` would count, since values stay between 0 and their maximum. */
export function effectiveChange(play: Play, unit: Unit, resource: Resource, amount: number): number {
  const held = unit[resource];
  // Not `-held`: at 0 that is the fraction -0, and every number that it touches becomes slower to store.
  return Math.max(0 - held, Math.min(amount, amount > 0 ? maximumOf(play, unit, resource) - held : 0));
}

/** `cause` is for the log. `by` is the unit behind a loss of health, which collects any reward. */
export function change(
  play: Play,
  unit: Unit,
  resource: Resource,
  wanted: number,
  cause: string,
  by: string | null = null,
): void {
  const amount = effectiveChange(play, unit, resource, wanted);
  if (amount === 0) return;
  unit[resource] += amount;
  play.events?.push({ type: 'change', unit: unit.id, resource, amount, value: unit[resource], cause, by });
  if (resource === 'health' && unit.health === 0) {
    schedule(play, { kind: 'fall', unit: unit.id, by });
    fire(play, unit, 'defeat', { other: by, test: null });
  }
}

/** Runs something that may move a unit's maximums. A value rises with its maximum, and never exceeds it. */
export function withNewLimits(play: Play, unit: Unit, cause: string, alter: () => void): void {
  const limited = ['health', 'energy'] as const;
  const before = limited.map((resource) => maximumOf(play, unit, resource));
  alter();
  limited.forEach((resource, index) => {
    const most = maximumOf(play, unit, resource);
    if (unit[resource] > most) change(play, unit, resource, most - unit[resource], cause);
    else if (most > before[index] && unit.health > 0)
      change(play, unit, resource, most - before[index], cause);
  });
}
