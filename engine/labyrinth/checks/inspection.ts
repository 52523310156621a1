// What the checks of a gathered table have in common.
import type { Rules } from '../../generated/labyrinth';
import type { RoomCard } from '../content/catalogue';
import type { Table } from '../table';

export interface Inspection {
  readonly table: Table;
  /** Starts each sentence: The scenario “Grail”. */
  readonly subject: string;
  /** The pointer to a field of the scenario, or the nearest thing to it. */
  at(...keys: (string | number)[]): string;
  /** The pointer to where a rule was set. */
  ruleAt(rule: keyof Rules): string;
  /** The pointer to where a shortage is best mended. */
  supplyAt(list: 'pairs' | 'characters' | 'objects'): string;
}

/** The rooms that can be dealt to the places that have no fixed one. */
export function dealtRooms({ rooms, supplies: { pair } }: Table): RoomCard[] {
  const [given] = pair.given;
  const pairs = new Set(given.length >= pair.wanted ? given : [...given, ...pair.pools.flat()]);
  return rooms.filter((room) => pairs.has(room.pair));
}

export function possibleRooms(table: Table): RoomCard[] {
  const fixed = table.rooms.filter(({ index }) => table.fixedRooms.includes(index));
  return [...new Set([...dealtRooms(table), ...fixed])];
}
