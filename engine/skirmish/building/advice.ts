// What is legal, but of no use.
import { leadingAttack, weaponsFor } from '../content/attack';
import type { Profile } from '../content/profile';
import type { Ability } from '../content/vocabulary';

const WANTED_WEAPONS = {
  any: 'a weapon',
  own: 'its own weapon',
  melee: 'a melee weapon',
  ranged: 'a ranged weapon',
  pair: 'two melee weapons',
};

/** Why a character could never use an ability, as in "is no use without a ranged weapon", or null. */
export function idleness(profile: Profile, ability: Ability): string | null {
  const attack = leadingAttack(ability);
  if (attack?.weapon && weaponsFor(profile, attack, ability).length === 0)
    return `is no use without ${WANTED_WEAPONS[attack.weapon]}`;
  const { mana = 0 } = ability;
  return mana > profile.stats.mana ? `is no use without ${mana} Mana` : null;
}

export function canAttack({ arms, abilities }: Profile): boolean {
  return arms.length > 0 || abilities.some((each) => leadingAttack(each) && !leadingAttack(each)!.weapon);
}
