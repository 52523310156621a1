// Giving a character its parts and taking them away, and why a part cannot be given.
import { count } from '../../core/words';
import type { Arm, Battlegroup, Character } from '../../generated/skirmish';
import { enchantmentClash, limitForCards, type Limits, unmetDemand } from '../content/legality';
import type { Part, PartTable } from '../content/parts';
import { type Profile, profileOf } from '../content/profile';
import { type Row, rowOf, type Tables } from '../content/tables';

/** The most that the schema lets a battlegroup and one of a character's lists hold. */
export const MOST_CHARACTERS = 100;
const LONGEST_LIST = 20;

/** One character of a battlegroup, with all that decides what it may take. */
export interface Fitting {
  readonly tables: Tables;
  readonly limits: Limits;
  readonly group: Pick<Battlegroup, 'values' | 'characters'>;
  readonly profile: Profile;
}

/** Leaves out what is empty, so that a file holds only what was picked. */
function tidied(character: Character): Character {
  const isEmpty = (value: unknown): boolean => value === undefined || (Array.isArray(value) && !value.length);
  return Object.fromEntries(Object.entries(character).filter(([, value]) => !isEmpty(value))) as Character;
}

function enchanted({ weapons = [] }: Character, nth: number, enchantment?: string): Arm[] {
  return weapons.map((arm, index) =>
    index === nth ? { weapon: arm.weapon, ...(enchantment && { enchantment }) } : arm,
  );
}

/** It joins a list, or else takes the place of what was there. */
export function withPart(character: Character, { table, id, nth }: Part): Character {
  const { weapons = [], accessories = [], skills = [] } = character;
  const changes: Record<PartTable, () => Partial<Character>> = {
    races: () => ({ race: id }),
    tarot: () => ({ card: id }),
    weapons: () => ({ weapons: [...weapons, { weapon: id }] }),
    enchantments: () => ({ weapons: enchanted(character, nth, id) }),
    accessories: () => ({ accessories: [...accessories, id] }),
    armours: () => ({ armour: id }),
    enhancements: () => ({ enhancement: id }),
    skills: () => ({ skills: [...skills, id] }),
  };
  return { ...character, ...changes[table]() };
}

/** A race and a card can only be replaced. */
export const isOptional = (table: PartTable): boolean => table !== 'races' && table !== 'tarot';

export function withoutPart(character: Character, { table, nth }: Part): Character {
  const others = <Item>(list: Item[] = []): Item[] => list.filter((_, index) => index !== nth);
  const changes: Partial<Record<PartTable, Partial<Character>>> = {
    weapons: { weapons: others(character.weapons) },
    enchantments: { weapons: enchanted(character, nth) },
    accessories: { accessories: others(character.accessories) },
    armours: { armour: undefined },
    enhancements: { enhancement: undefined },
    skills: { skills: others(character.skills) },
  };
  return tidied({ ...character, ...changes[table] });
}

export function fittingOf(
  tables: Tables,
  limits: Limits,
  group: Fitting['group'],
  character: Character,
): Fitting {
  return { tables, limits, group, profile: profileOf(tables, character) };
}

function handsBar({ limits, profile }: Fitting, hands: number): string | null {
  const free = Math.max(0, limits.hands - profile.hands);
  return hands > free ? `needs ${count(hands, 'hand')}, with ${free || 'none'} free` : null;
}

function listBar(taken: readonly string[] = [], id: string): string | null {
  if (taken.includes(id)) return 'cannot be taken twice';
  return taken.length >= LONGEST_LIST ? `would be more than ${LONGEST_LIST} of the kind` : null;
}

type Bar<Of extends PartTable> = (fitting: Fitting, row: Row<Of>, nth: number) => string | null;

const BARS: { [Of in PartTable]?: Bar<Of> } = {
  tarot({ tables, limits, group, profile }, { limit = 0 }) {
    if (limit === 0) return null;
    const others = group.characters.filter(({ id }) => id !== profile.character.id);
    const used = limitForCards(tables, others);
    if (used + limit <= limits.pointLimit) return null;
    return `needs a limit of ${used + limit} points${used > 0 ? ', beside the other high cards' : ''}`;
  },
  weapons: (fitting, { hands }) =>
    (fitting.profile.character.weapons?.length ?? 0) >= fitting.limits.weapons
      ? `would be more than ${count(fitting.limits.weapons, 'weapon')}`
      : handsBar(fitting, hands),
  enchantments({ tables, profile }, enchantment, nth) {
    const weapon = rowOf(tables, 'weapons', profile.character.weapons?.[nth]?.weapon);
    return weapon ? enchantmentClash(enchantment, weapon) : 'needs a weapon';
  },
  accessories: (fitting, { id, hands }) =>
    listBar(fitting.profile.character.accessories, id) ?? handsBar(fitting, hands),
  skills: ({ profile: { character, skills, slots } }, { id }) =>
    listBar(character.skills, id) ?? (skills.length >= slots ? 'needs a free skill slot' : null),
};

/** What the values or the card keep a character from, however much room it makes. */
export function demandBar({ group, profile }: Fitting, table: PartTable, row: Row): string | null {
  return unmetDemand(row as Row<'skills'>, group.values, table === 'tarot' ? undefined : profile.card);
}

/** Why a row cannot be taken, as in "needs a free skill slot", or null. Points bar nothing: a draft may cost too much. */
export function barOn(fitting: Fitting, table: PartTable, row: Row, nth = 0): string | null {
  const bar = BARS[table] as Bar<PartTable> | undefined;
  return demandBar(fitting, table, row) ?? bar?.(fitting, row as Row<PartTable>, nth) ?? null;
}
