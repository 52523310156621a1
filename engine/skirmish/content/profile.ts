// A character as the sum of its parts. A part that does not exist counts as nothing, so that drafts have profiles too.
import type {
  Accessory,
  Armour,
  Battlegroup,
  Bonus,
  Card,
  Character,
  Enchantment,
  Enhancement,
  Modifiable,
  Race,
  Skill,
  Trait,
  Weapon,
} from '../../generated/skirmish';
import { type Row, rowOf, rowsOf, type Tables } from './tables';
import { type Ability, STATS, type Stats } from './vocabulary';

export interface Armament {
  /** The weapon's id, with `:2` for a second of the kind. */
  readonly id: string;
  readonly weapon: Weapon;
  readonly enchantment?: Enchantment;
}

export interface Profile {
  readonly character: Character;
  readonly race?: Race;
  readonly card?: Card;
  readonly arms: readonly Armament[];
  readonly accessories: readonly Accessory[];
  readonly armour?: Armour;
  readonly enhancement?: Enhancement;
  readonly skills: readonly Skill[];
  /** From its race and gear, each once. */
  readonly traits: readonly Trait[];
  /** Its skills, then its traits. */
  readonly abilities: readonly Ability[];
  /** With all that is always added to them. */
  readonly stats: Stats;
  readonly slots: number;
  readonly hands: number;
  readonly points: number;
}

/** Whether an ability works on its owner alone and at all times, so that a sheet can include it. */
export function isConstant({ triggers, conditions, target }: Ability): boolean {
  return triggers.includes('passive') && !conditions?.length && !target;
}

const sum = (amounts: readonly (number | undefined)[]): number =>
  amounts.reduce<number>((total, each) => total + (each ?? 0), 0);

function constantBonus(abilities: readonly Ability[], stat: Modifiable): number {
  const effects = abilities.filter(isConstant).flatMap((ability) => ability.effects);
  return sum(
    effects.map((each) =>
      each.type === 'modify' && each.stat === stat && (each.how ?? 'add') === 'add' ? each.amount : 0,
    ),
  );
}

function armsOf(tables: Tables, { weapons = [] }: Character): Armament[] {
  return weapons.flatMap((arm, index) => {
    const weapon = rowOf(tables, 'weapons', arm.weapon);
    const nth = weapons.slice(0, index + 1).filter((each) => each.weapon === arm.weapon).length;
    const id = nth > 1 ? `${arm.weapon}:${nth}` : arm.weapon;
    return weapon ? { id, weapon, enchantment: rowOf(tables, 'enchantments', arm.enchantment) } : [];
  });
}

export function profileOf(tables: Tables, character: Character): Profile {
  const race = rowOf(tables, 'races', character.race);
  const card = rowOf(tables, 'tarot', character.card);
  const armour = rowOf(tables, 'armours', character.armour);
  const enhancement = rowOf(tables, 'enhancements', character.enhancement);
  const arms = armsOf(tables, character);
  const accessories = rowsOf(tables, 'accessories', character.accessories);
  const skills = rowsOf(tables, 'skills', character.skills);

  const held = [...arms.map(({ weapon }) => weapon), ...accessories];
  const given = [race, ...held, enhancement].flatMap((part) => part?.traits ?? []);
  const traits = rowsOf(tables, 'traits', [...new Set(given)]);
  const abilities = [...new Set(skills), ...traits];
  const bonuses: (Bonus | undefined)[] = [
    race,
    card,
    armour,
    enhancement?.bonus,
    ...held.map(({ bonus }) => bonus),
  ];
  const stats = STATS.map((stat) => {
    const total = sum(bonuses.map((bonus) => bonus?.[stat])) + constantBonus(abilities, stat);
    return [stat, stat === 'att' ? total : Math.max(total, stat === 'tuf' ? 1 : 0)];
  });
  const priced = [
    race,
    card,
    armour,
    enhancement,
    ...held,
    ...arms.map(({ enchantment }) => enchantment),
    ...skills,
  ];
  return {
    ...{ character, race, card, arms, accessories, armour, enhancement, skills, traits, abilities },
    stats: Object.fromEntries(stats) as Stats,
    slots: (card?.slots ?? 0) + constantBonus(abilities, 'slots'),
    hands: sum(held.map(({ hands }) => hands)),
    points: sum(priced.map((part) => part?.points)),
  };
}

export function pointsOf(tables: Tables, { characters }: Battlegroup): number {
  return sum(characters.map((character) => profileOf(tables, character).points));
}

/** Every row that it pays for, as often as it has it. */
export function optionsOf({ race, card, armour, enhancement, arms, accessories, skills }: Profile): Row[] {
  const weapons = arms.flatMap(({ weapon, enchantment }) => [weapon, enchantment]);
  return [race, card, armour, enhancement, ...weapons, ...accessories, ...skills].flatMap((row) => row ?? []);
}
