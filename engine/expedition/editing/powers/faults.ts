// What cannot work for an owner or at a moment, and why. The checks warn of it, and the menus do not offer it.
import type { Condition, Effect, Stat, Trigger } from '../../../generated/expedition';
import { AIMED_EFFECTS, type AimedEffect } from '../../frames';
import { targetOf } from '../../powers/aimed-effects';
import { STANDING_EFFECTS } from '../../powers/stats';

export type Owner = 'champion' | 'opponent';

/** Whose effects they are, and when they happen. */
export interface Setting {
  owner: Owner;
  /** Null on a card, whose effects simply happen to the champion who drew it. */
  trigger: Trigger | null;
}

export const ON_A_CARD: Setting = { owner: 'champion', trigger: null };

/** The effects of a further test happen to the champion who takes it. */
export const afterTest = ({ trigger }: Setting): Setting => ({ owner: 'champion', trigger });

interface Need {
  triggers: (Trigger | null)[];
  why: string;
}

const MOVING: Need = {
  triggers: ['movement-roll', 'before-step', 'attacking', 'hit', 'defeating', 'test'],
  why: 'it works only while its owner is moving',
};
const TESTING: Need = { triggers: ['test'], why: 'it works only during a test' };
const DRAWING: Need = { triggers: ['draw'], why: 'it works only when a card has just been drawn' };

const EFFECT_NEEDS: Partial<Record<Effect['type'], Need>> = {
  'reroll-test': TESTING,
  'draw-again': DRAWING,
  'add-die': MOVING,
  'reroll-die': MOVING,
  'adjust-die': MOVING,
};

const WITH_OTHER: Need['triggers'] = ['test', 'attacking', 'attacked', 'hit', 'spawn', 'defeating', 'defeat'];
const NO_OTHER = 'no other unit is concerned at that moment';

const FOREIGN_STATS: Record<Owner, Partial<Record<Stat, string>>> = {
  champion: { rating: 'rating', dice: 'dice' },
  opponent: { skill: 'skill', 'max-energy': 'energy' },
};

export const isAimed = (effect: Effect | Condition): effect is AimedEffect =>
  AIMED_EFFECTS.some((type) => type === effect.type);

/** An opponent that appears is itself the newcomer. */
function hasOther({ owner, trigger }: Setting): boolean {
  return WITH_OTHER.includes(trigger) && !(owner === 'opponent' && trigger === 'spawn');
}

function aimFault(effect: AimedEffect, setting: Setting): string | null {
  const target = targetOf(effect);
  const isOwnSide = ['self', 'ally', 'all-allies'].includes(target);
  const touched = isOwnSide === (setting.owner === 'champion') ? 'champion' : 'opponent';
  if (target === 'other' && !hasOther(setting)) return NO_OTHER;
  if (target === 'self' && (effect.type === 'push' || effect.type === 'swap'))
    return 'it needs somebody other than its owner';
  const lacking = effect.type === 'stat' && FOREIGN_STATS[touched][effect.stat];
  if (lacking) return `${touched}s have no ${lacking} of their own`;
  const needsPurse = ['gold', 'experience', 'energy'].includes(effect.type);
  return needsPurse && touched === 'opponent' ? 'that works only for a champion' : null;
}

export function effectFault(effect: Effect, setting: Setting): string | null {
  const { owner, trigger } = setting;
  const need = EFFECT_NEEDS[effect.type];
  const isOnSelf = !isAimed(effect) || targetOf(effect) === 'self';
  if (trigger === 'always' && !(STANDING_EFFECTS.includes(effect.type) && isOnSelf))
    return 'a power that is always on can only give its owner a steady bonus';
  if (need && !need.triggers.includes(trigger)) return need.why;
  if (isAimed(effect)) return aimFault(effect, setting);
  if (owner === 'champion') return null;
  if (effect.type === 'test' && !hasOther(setting)) return 'no champion is there to take it at that moment';
  return ['shop', 'draw', 'ignore-hazards'].includes(effect.type) ? 'that works only for a champion' : null;
}

export function conditionFault(condition: Condition, setting: Setting): string | null {
  const isStanding = setting.trigger === 'always';
  const otherFault = isStanding || hasOther(setting) ? null : NO_OTHER;
  if ('atLeast' in condition && (condition.atLeast ?? 0) > (condition.atMost ?? Infinity))
    return 'its “at least” is more than its “at most”';
  switch (condition.type) {
    case 'test':
      return isStanding || setting.trigger === 'test' ? null : TESTING.why;
    case 'card':
      return setting.trigger === 'draw' ? null : DRAWING.why;
    case 'enemy':
      return setting.owner === 'opponent' ? 'an opponent only ever faces champions' : otherFault;
    case 'health':
      return condition.of === 'other' ? otherFault : null;
    case 'once':
      return isStanding ? 'a power that is always on cannot be limited to once' : null;
    default:
      return null;
  }
}

export function triggerFault({ owner, trigger }: Setting): string | null {
  return owner === 'opponent' && trigger === 'explore' ? 'opponents do not explore' : null;
}

export function costFault(resource: string, { owner }: Setting): string | null {
  return owner === 'opponent' && resource !== 'health' ? 'opponents can pay only with health' : null;
}
