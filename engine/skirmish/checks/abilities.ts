// Abilities, and the effects of weapons and enchantments: the parts of them that would do nothing, or never end.
import { located } from '../../core/toolkit/located';
import { error, pointer, type Problem, warning } from '../../core/problems';
import type { Condition, Effect, Enchantment, Feature, Weapon } from '../../generated/skirmish';
import { leadingAttack } from '../content/attack';
import { type Ability, branchesOf, type EffectOf, effectsIn, isReaction } from '../content/vocabulary';
import {
  AFTER_A_HIT,
  conditionFault,
  faultIn,
  idleness,
  type Setting,
  settingInside,
  settingOf,
} from './ability-faults';

function conditionWarnings(
  conditions: Condition[] | undefined,
  path: string,
  settings: readonly Setting[],
  subject: string,
): Problem[] {
  return located(conditions, pointer(path, 'conditions')).flatMap(({ content, path }) => {
    const fault = faultIn(settings, (setting) => conditionFault(content, setting));
    return fault
      ? warning('never-holds', path, `${subject} has a condition that never holds: ${fault}.`)
      : [];
  });
}

interface Striker {
  features?: Feature[];
  onInjury?: Effect[];
  onCrit?: Effect[];
}

function featureWarnings({ features = [], onCrit = [] }: Striker, path: string, subject: string): Problem[] {
  const message = `${subject} has effects for a critical hit, but an automatic hit is never critical.`;
  return features.includes('auto-hit') && onCrit.length > 0
    ? [warning('idle-effect', pointer(path, 'onCrit'), message)]
    : [];
}

function twinChoices({ choices }: EffectOf<'choose'>, path: string, subject: string): Problem[] {
  return choices.flatMap(({ name }, nth) => {
    const message = `${subject} has two choices named “${name}”, so players cannot tell them apart.`;
    const isFirst = choices.findIndex((other) => other.name === name) === nth;
    return isFirst ? [] : warning('duplicate-name', pointer(path, 'choices', nth, 'name'), message);
  });
}

function effectWarnings(
  holder: object,
  path: string,
  settings: readonly Setting[],
  subject: string,
): Problem[] {
  const effects = branchesOf(holder).flatMap(([keys, list]) => located(list, `${path}/${keys}`));
  return effects.flatMap(({ content: effect, path }) => {
    const fault = faultIn(settings, (setting) => idleness(effect, setting));
    if (fault) return warning('idle-effect', path, `${subject} has an effect that does nothing: ${fault}.`);
    const inside = settings
      .filter((setting) => !idleness(effect, setting))
      .map((setting) => settingInside(effect, setting));
    return [
      ...(effect.type === 'if' ? conditionWarnings(effect.conditions, path, inside, subject) : []),
      ...(effect.type === 'attack' ? featureWarnings(effect, path, subject) : []),
      ...(effect.type === 'choose' ? twinChoices(effect, path, subject) : []),
      ...effectWarnings(effect, path, inside, subject),
    ];
  });
}

/** The fields that an ability's triggers leave unused, each with what follows the subject. */
function idleFields(ability: Ability): [field: string, words: string | false][] {
  const { triggers, about, target, endurance, mana } = ability;
  const isOnly = (...kinds: string[]): boolean => triggers.every((trigger) => kinds.includes(trigger));
  const usesSquare = effectsIn(ability).some(
    (effect) =>
      effect.type === 'wreck' ||
      effect.type === 'meteor' ||
      (effect.type === 'attack' && effect.area?.shape === 'blast'),
  );
  const isAimed = isOnly('action') && leadingAttack(ability) !== undefined;
  return [
    [
      'tags',
      isReaction(ability) &&
        isOnly('passive', 'action', 'setup') &&
        'is a reaction, but has no moment in play to react to',
    ],
    [
      'about',
      about !== undefined &&
        isOnly('passive', 'action') &&
        'says whose moment it answers, but answers no moment',
    ],
    [
      endurance ? 'endurance' : 'mana',
      Boolean(endurance || mana) && isOnly('passive') && 'is passive, so its cost is never paid',
    ],
    [
      'target',
      target !== undefined &&
        (isAimed
          ? 'has a target, but its attack picks its own'
          : isOnly('passive') && target.type !== 'all-within'
            ? 'is passive, so it cannot pick one target. Let it affect all within a range'
            : target.type === 'square' && !usesSquare && 'picks a square, but none of its effects uses one'),
    ],
  ];
}

export function abilityWarnings(ability: Ability, path: string, subject: string): Problem[] {
  const settings = ability.triggers.map((trigger) => settingOf(ability, trigger));
  return [
    ...idleFields(ability).flatMap(([field, words]) =>
      words ? warning('idle-field', pointer(path, field), `${subject} ${words}.`) : [],
    ),
    ...conditionWarnings(ability.conditions, path, settings, subject),
    ...effectWarnings(ability, path, settings, subject),
  ];
}

/** A weapon's effects follow every attack with it, so one that attacks with a weapon again may never end. */
export function endlessAttacks(arm: Weapon | Enchantment, path: string, subject: string): Problem[] {
  const message = `${subject} attacks with a weapon again whenever it hits, which might never end. Let the further attack use no weapon.`;
  const attacksAgain = (effect: Effect): boolean =>
    [effect, ...effectsIn(effect)].some((each) => each.type === 'attack' && each.weapon !== undefined);
  return branchesOf(arm)
    .flatMap(([keys, list]) => located(list, `${path}/${keys}`))
    .filter(({ content }) => attacksAgain(content))
    .map(({ path }) => error('endless-attack', path, message));
}

/** The new roll is a moment of its own, which the same ability could answer. */
export function endlessRerolls(ability: Ability, path: string, subject: string): Problem[] {
  const rerolls =
    ability.triggers.includes('hit-rolled') && effectsIn(ability).some(({ type }) => type === 'reroll');
  const message = `${subject} would have every new roll made again too, which might never end. Give it the tag “once”.`;
  return rerolls && !ability.tags?.includes('once')
    ? [error('endless-reroll', pointer(path, 'tags'), message)]
    : [];
}

export function armWarnings(arm: Weapon | Enchantment, path: string, subject: string): Problem[] {
  return [...featureWarnings(arm, path, subject), ...effectWarnings(arm, path, [AFTER_A_HIT], subject)];
}
