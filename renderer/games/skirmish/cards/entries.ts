// The paragraphs of a card.
import { clamp } from '../../../../engine/core/numbers';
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

/** The letters that fill a line of a card, roughly. */
const LINE = 36;
const LINE_HEIGHT = 1.25;
const ART = { least: 4.4, most: 11 };

/** In em: a card's picture takes what some paragraphs leave of its `room`. */
export function artHeight(room: number, paragraphs: readonly (string | undefined)[]): number {
  const lines = paragraphs.reduce((sum, text) => sum + (text ? Math.ceil(text.length / LINE) + 0.3 : 0), 0);
  return clamp(room - lines * LINE_HEIGHT, ART.least, ART.most);
}

export const wordsOf = ({ name, usage, text }: Entry): string => [name, usage, text].join(' ');
