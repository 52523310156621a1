// What cannot work in a place or at a moment, and why. The checks warn of it, and a menu need not offer it.
import type { Condition, Effect, Party, Trigger } from '../../generated/skirmish';
import { leadingAttack } from '../content/attack';
import { type Ability, type EffectOf, WHILE_LIVE } from '../content/vocabulary';

/** What is at hand when a list of effects runs. */
export interface Setting {
  /** Null where a weapon's hit, an abyss or a meteor sets them off. */
  readonly trigger: Trigger | null;
  /** An attack or a hit is under way. */
  readonly hasStrike: boolean;
  /** The target can be somebody other than the user, and so can the source. */
  readonly hasTarget: boolean;
  readonly hasSource: boolean;
  readonly hasSquare: boolean;
  readonly hasHelpers: boolean;
  /** It is always on for its owner alone, so a sheet can include it. */
  readonly isConstant: boolean;
}

const WITH_STRIKE: readonly Trigger[] = [...WHILE_LIVE, 'injured', 'struck', 'after-attack', 'attack-made'];
const WITH_SOURCE: readonly Trigger[] = [...WITH_STRIKE, 'dealt-injury', 'defeated', 'removed'];

/** For the effects of a weapon or an enchantment. */
export const AFTER_A_HIT: Setting = {
  trigger: null,
  ...{ hasStrike: true, hasTarget: true, hasSource: true },
  ...{ hasSquare: false, hasHelpers: false, isConstant: false },
};

export function settingOf(ability: Ability, trigger: Trigger): Setting {
  const { about, target, conditions = [] } = ability;
  const attack = trigger === 'action' ? leadingAttack(ability) : undefined;
  const picksSomebody = attack !== undefined || (target !== undefined && target.type !== 'square');
  const isMoment = trigger !== 'action' && trigger !== 'passive';
  return {
    trigger,
    // A passive ability is consulted in the course of an attack, too.
    hasStrike: trigger === 'passive' || WITH_STRIKE.includes(trigger),
    hasTarget: picksSomebody || (isMoment && (about?.who ?? 'self') !== 'self'),
    hasSource: trigger === 'action' ? picksSomebody : trigger === 'passive' || WITH_SOURCE.includes(trigger),
    hasSquare: !attack && target?.type === 'square',
    hasHelpers: attack?.helpers !== undefined,
    isConstant: trigger === 'passive' && !target && conditions.length === 0,
  };
}

/** For the lists of effects inside an effect. */
export function settingInside(effect: Effect, setting: Setting): Setting {
  switch (effect.type) {
    case 'attack':
    case 'hit': {
      const hasHelpers = setting.hasHelpers || 'helpers' in effect;
      const hasSource = setting.hasSource || setting.trigger === null || setting.trigger === 'action';
      return { ...setting, hasStrike: true, hasTarget: true, hasSource, hasHelpers };
    }
    case 'abyss':
      return { ...AFTER_A_HIT, hasStrike: false, hasSquare: true };
    case 'meteor':
      return { ...AFTER_A_HIT, hasStrike: false, hasSquare: true, hasTarget: false, hasSource: false };
    default:
      return setting;
  }
}

const NO_STRIKE = 'no attack is under way at that moment';
const NO_SOURCE = 'no other character is concerned at that moment';
const NO_TARGET = 'it needs somebody other than its user. Give the ability a target';

const MOMENTS: Partial<Record<Effect['type'], [triggers: readonly Trigger[], why: string]>> = {
  negate: [['declared', ...WHILE_LIVE], 'there is nothing to cancel at that moment'],
  reroll: [['hit-rolled'], 'it works only just after a roll to hit'],
  stop: [['leaving-square', 'entered-square'], 'it works only while somebody is moving'],
  delay: [['activating'], 'it works only when somebody is about to activate'],
  immune: [['passive'], 'only a passive ability makes immune'],
};
const STANDING: readonly Effect['type'][] = ['modify', 'grant', 'immune'];
const ON_THE_BOARD: readonly Effect['type'][] = [
  ...(['attack', 'hit', 'injure', 'move', 'push', 'swap'] as const),
  ...(['face', 'terrain', 'abyss', 'redeploy'] as const),
];
const ON_ANOTHER: readonly Effect['type'][] = ['swap', 'push', 'feint', 'pain-warp', 'contest'];

function partyFault(party: Party | undefined, { hasSource }: Setting): string | null {
  return party === 'source' && !hasSource ? NO_SOURCE : null;
}

function attackFault({ area, weapon }: EffectOf<'attack'>, setting: Setting): string | null {
  const fallsOnSquare = setting.hasSquare && area?.shape === 'blast' && !weapon;
  const isAimed = area?.shape === 'wave' || fallsOnSquare || setting.hasTarget || setting.hasSource;
  return isAimed ? null : 'there is nobody to aim it at';
}

function boonFault(effect: EffectOf<'modify' | 'grant'>, setting: Setting): string | null {
  if (effect.type === 'modify' && effect.stat === 'slots')
    return setting.isConstant && (effect.how ?? 'add') === 'add'
      ? null
      : 'only a passive ability with no condition and no target adds skill slots';
  return (effect.lasts ?? 'attack') === 'attack' && !setting.hasStrike
    ? 'it lasts for one attack, and none is under way. Let it last longer'
    : null;
}

/** Why an effect would do nothing wherever it stood. */
function emptiness(effect: Effect): string | null {
  switch (effect.type) {
    case 'modify':
      return effect.amount === 0 && (effect.how ?? 'add') === 'add' ? 'it adds 0' : null;
    case 'pool':
      return !effect.amount && !effect.plus?.length ? 'its amount is 0' : null;
    case 'roll':
    case 'contest':
    case 'if':
      return effect.success?.length || effect.failure?.length ? null : 'nothing follows from it either way';
    case 'choose':
      return effect.choices.some(({ effects }) => effects.length > 0)
        ? null
        : 'none of its choices has an effect';
    case 'abyss':
    case 'meteor':
      return effect.effects.length > 0 ? null : 'it has no effects of its own';
    default:
      return null;
  }
}

/** Why an effect cannot work in a setting, whatever its numbers. */
export function effectFault(effect: Effect, setting: Setting): string | null {
  const { trigger } = setting;
  const [moments, why] = MOMENTS[effect.type] ?? [];
  const on = 'on' in effect ? effect.on : undefined;
  if (trigger === 'passive' && !STANDING.includes(effect.type))
    return 'a passive ability can only change a number, give a quality or make immune';
  if (moments && (trigger === null || !moments.includes(trigger))) return why!;
  if (trigger === 'setup' && ON_THE_BOARD.includes(effect.type)) return 'nobody is on the board yet';
  if (ON_ANOTHER.includes(effect.type) && on !== 'source' && (on === 'self' || !setting.hasTarget))
    return NO_TARGET;
  if ((effect.type === 'wreck' || effect.type === 'meteor') && !setting.hasSquare)
    return 'it needs a square. Make a square the ability’s target';
  if (effect.type === 'attack') return attackFault(effect, setting);
  if (effect.type === 'modify' || effect.type === 'grant')
    return boonFault(effect, setting) ?? partyFault(on, setting);
  return partyFault(on, setting);
}

export const idleness = (effect: Effect, setting: Setting): string | null =>
  effectFault(effect, setting) ?? emptiness(effect);

/** Why a condition can never hold in a setting. */
export function conditionFault(condition: Condition, setting: Setting): string | null {
  const { trigger, hasStrike, hasSource, hasTarget } = setting;
  if ('atLeast' in condition && (condition.atLeast ?? 0) > (condition.atMost ?? Infinity))
    return 'its “at least” is more than its “at most”';
  switch (condition.type) {
    case 'damage':
    case 'attack':
    case 'outcome':
    case 'dealing':
      return hasStrike ? null : NO_STRIKE;
    case 'use':
      return trigger === 'declared' || WITH_STRIKE.some((each) => each === trigger)
        ? null
        : 'nothing has been declared at that moment';
    case 'distance':
    case 'by-enemy':
      return hasSource ? null : NO_SOURCE;
    case 'rear':
      return hasSource || hasTarget ? null : NO_SOURCE;
    case 'injuries':
    case 'from-defeat':
      return partyFault(condition.of, setting);
    case 'helped':
      return setting.hasHelpers ? null : 'no attack has asked for helpers';
    default:
      return null;
  }
}

/** An ability with several triggers has a setting for each. A part of it is at fault only if it is so in all. */
export function faultIn(
  settings: readonly Setting[],
  judge: (setting: Setting) => string | null,
): string | null {
  const faults = settings.map(judge);
  return faults.includes(null) ? null : (faults[0] ?? null);
}
