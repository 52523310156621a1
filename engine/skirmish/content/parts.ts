// The rows that a character names.
import type { Character } from '../../generated/skirmish';
import { TABLE_NAMES, type TableName } from './tables';

/** Traits come with other parts, and are never picked. */
export type PartTable = Exclude<TableName, 'traits'>;
export const PART_TABLES = TABLE_NAMES.filter((table) => table !== 'traits');

export interface Part {
  readonly table: PartTable;
  readonly id: string;
  /** Its place in the character's list. For an enchantment, that of its weapon. */
  readonly nth: number;
}

interface PlacedPart extends Part {
  /** A pointer from the character, as its problems have. */
  readonly path: string;
}

export function partsOf(character: Character): PlacedPart[] {
  const { race, card, weapons = [], accessories = [], armour, enhancement, skills = [] } = character;
  const part = (table: PartTable, id: string | undefined, path: string, nth = 0): PlacedPart[] =>
    id === undefined ? [] : [{ table, id, nth, path }];
  return [
    ...part('races', race, '/race'),
    ...part('tarot', card, '/card'),
    ...weapons.flatMap(({ weapon, enchantment }, nth) => [
      ...part('weapons', weapon, `/weapons/${nth}/weapon`, nth),
      ...part('enchantments', enchantment, `/weapons/${nth}/enchantment`, nth),
    ]),
    ...accessories.flatMap((id, nth) => part('accessories', id, `/accessories/${nth}`, nth)),
    ...part('armours', armour, '/armour'),
    ...part('enhancements', enhancement, '/enhancement'),
    ...skills.flatMap((id, nth) => part('skills', id, `/skills/${nth}`, nth)),
  ];
}
