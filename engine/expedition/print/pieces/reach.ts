// Whom the effects of some cards can touch, which decides how long a track is and which markers are needed.
import type { Effect } from '../../../generated/expedition';
import type { Card } from '../../content/decks';
import type { Power, UnitCard } from '../../content/unit-cards';
import { targetOf } from '../../powers/aimed-effects';

export type Side = 'champion' | 'enemy';

export interface Reach {
  effect: Effect;
  /** The side of the units that it lands on. */
  side: Side;
  /** The power that has it, unless it is on a drawn card. */
  power?: Power;
  /** It can land only on the unit whose power it is. */
  isOwn: boolean;
}

export function sideOf({ kind }: Pick<UnitCard, 'kind'>): Side {
  return kind === 'champion' ? 'champion' : 'enemy';
}

function reachOf(effects: readonly Effect[], owner: Side, power?: Power): Reach[] {
  return effects.flatMap((effect): Reach[] => {
    if (effect.type === 'choice')
      return effect.options.flatMap((option) => reachOf(option.effects, owner, power));
    if (effect.type === 'test') {
      // Whoever sets a test, a champion takes it and what comes of it.
      const outcomes = reachOf([...(effect.success ?? []), ...(effect.failure ?? [])], 'champion', power);
      return outcomes.map((each) => ({ ...each, isOwn: each.isOwn && owner === 'champion' }));
    }
    const target = effect.type === 'stat' || effect.type === 'stun' ? targetOf(effect) : 'self';
    const isFriendly = ['self', 'ally', 'all-allies'].includes(target);
    const side = isFriendly === (owner === 'champion') ? 'champion' : 'enemy';
    return [{ effect, side, power, isOwn: power !== undefined && target === 'self' }];
  });
}

export function reachOfUnit(card: UnitCard): Reach[] {
  return card.powers.flatMap((power) => reachOf(power.effects, sideOf(card), power));
}

export function reachOfCard({ effects = [], challenge }: Card): Reach[] {
  const outcomes = challenge ? [...challenge.success.effects, ...challenge.failure.effects] : [];
  return reachOf([...effects, ...outcomes], 'champion');
}
