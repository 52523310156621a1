// The paragraphs of a card.
import type { Armament, Profile } from '../../../../engine/skirmish/content/profile';
import type { Ability } from '../../../../engine/skirmish/content/vocabulary';
import { abilityText, armText, usageText } from '../../../../engine/skirmish/text/row-text';
import { TABLE_LOOKS } from '../looks';

export interface Entry {
  emblem: string;
  name: string;
  /** Such as "Reaction, 2E". */
  usage?: string;
  text?: string;
}

export function abilityEntry(ability: Ability): Entry {
  const { name, emblem = TABLE_LOOKS.skills.emblem } = ability;
  return { emblem, name, usage: usageText(ability), text: abilityText(ability) };
}

/** With its bearer's stats added in. */
export function armEntry(profile: Profile, { weapon, enchantment }: Armament, nth: number): Entry {
  return {
    emblem: weapon.emblem ?? TABLE_LOOKS.weapons.emblem,
    name: enchantment ? `${weapon.name}, ${enchantment.name}` : weapon.name,
    usage: `${weapon.endurance}E`,
    text: armText(profile, nth),
  };
}
