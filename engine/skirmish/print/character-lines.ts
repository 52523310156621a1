// A character in the words and numbers that its sheet and its battlegroup's sheet share.
import { capitalised, signed } from '../../core/words';
import type { SkirmishEpisode } from '../../generated/skirmish';
import { attackOf, NORMAL_ATTACK } from '../content/attack';
import type { Armament, Profile } from '../content/profile';
import { areaText, ridersText } from '../text/effect-text';
import { emblemOf } from '../text/emblems';
import type { AttackLine, Portrait } from './faces';

export const ATTACK_COLUMNS = ['E', 'Att', 'Pow', 'Reach'];

/** A character with an emblem of its own does not take its race's picture. */
export function portraitOf(episode: SkirmishEpisode, { character, race }: Profile): Portrait {
  const art = character.art ?? (character.emblem ? undefined : race?.art);
  return { emblem: emblemOf(episode, character), art, episode: art ? episode.id : '' };
}

export function lineageOf({ race, card }: Profile): string {
  return [race, card].flatMap((part) => part?.name ?? []).join(', ');
}

export function armName({ weapon, enchantment }: Armament): string {
  return enchantment ? `${weapon.name} (${enchantment.name})` : weapon.name;
}

export function gearOf({ accessories, armour, enhancement }: Profile): string[] {
  return [...accessories, armour, enhancement].flatMap((part) => part?.name ?? []);
}

/** With the character's own Att and Str in them. `notes` is all else that there is to know of the attack. */
export function attackLines(profile: Profile): (AttackLine & { notes: string })[] {
  return profile.arms.map((arm, index) => {
    const { cost, weaponAtt, weaponPow, reach, kind, damage, area } = attackOf(profile, NORMAL_ATTACK, index);
    const { att, str } = profile.stats;
    const notes = [
      ...(damage === 'mundane' ? [] : [`${capitalised(damage)}.`]),
      ...(area ? [`It attacks as ${areaText(area)}.`] : []),
      ...[arm.weapon, arm.enchantment].flatMap((part) => (part ? ridersText(part) : [])),
    ];
    return {
      name: armName(arm),
      numbers: [
        `${cost}`,
        signed(att + weaponAtt),
        `${str + weaponPow}`,
        `${reach}${kind === 'ranged' ? '+' : ''}`,
      ],
      notes: notes.join(' '),
    };
  });
}
