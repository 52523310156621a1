// Finds the rows of an episode's tables by their ids.
import type { EpisodeLookup } from '../../core/ruleset';
import { findEpisodeOf } from '../../core/toolkit/references';
import type { Scenario, SkirmishEpisode } from '../../generated/skirmish';

export const TABLE_NOUNS = {
  races: 'race',
  tarot: 'tarot card',
  weapons: 'weapon',
  enchantments: 'enchantment',
  accessories: 'accessory',
  armours: 'armour',
  enhancements: 'enhancement',
  skills: 'skill',
  traits: 'trait',
} as const;

export type TableName = keyof typeof TABLE_NOUNS;
export const TABLE_NAMES = Object.keys(TABLE_NOUNS) as TableName[];

export type Tables = Pick<SkirmishEpisode, TableName>;
export type Row<Of extends TableName = TableName> = Tables[Of][number];

export function rowOf<Of extends TableName>(
  tables: Tables,
  name: Of,
  id: string | undefined,
): Row<Of> | undefined {
  return (tables[name] as Row<Of>[]).find((row) => row.id === id);
}

/** Leaves out the ids that name nothing. */
export function rowsOf<Of extends TableName>(
  tables: Tables,
  name: Of,
  ids: readonly (string | undefined)[] = [],
): Row<Of>[] {
  return ids.flatMap((id) => rowOf(tables, name, id) ?? []);
}

export function findEpisode(lookUp: EpisodeLookup, id: string): SkirmishEpisode | undefined {
  return findEpisodeOf<SkirmishEpisode>('skirmish', lookUp, id);
}

/** Without any scenario, each map is one. */
export function scenariosOf({ scenarios, maps }: SkirmishEpisode): Scenario[] {
  return scenarios?.length ? scenarios : maps.map(({ id, name }) => ({ id, name, map: id }));
}
