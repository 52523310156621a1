// Where each thing on a table is edited. What is borrowed from another episode cannot be edited here, and has no link.
import type { Link } from '../../balance/report';
import { pointer } from '../../core/problems';
import type { Rules } from '../../generated/labyrinth';
import { type Card, LISTS } from '../content/cards';
import { type RoomCard, TWIN_FIELDS } from '../content/catalogue';
import type { Shelf } from '../content/shelves';
import type { Table } from '../table';

function linkInto({ episode }: Table, shelf: Shelf, content: object, ...keys: string[]): Link | undefined {
  const index = (episode[shelf] as object[]).indexOf(content);
  return index < 0 ? undefined : { path: pointer('', shelf, index, ...keys) };
}

export const cardLink = (table: Table, { kind, content }: Card): Link | undefined =>
  linkInto(table, LISTS[kind], content);

export const roomLink = (table: Table, { pair, turns }: RoomCard): Link | undefined =>
  linkInto(table, 'pairs', table.pairs[pair].content, TWIN_FIELDS[turns]);

export const layoutLink = (table: Table, ...keys: string[]): Link | undefined =>
  linkInto(table, 'layouts', table.layout.content, ...keys);

/** A scenario that is not listed is implied by its layout. */
export function scenarioLink(table: Table, ...keys: string[]): Link {
  const index = table.episode.scenarios?.findIndex(({ id }) => id === table.scenario.id) ?? -1;
  return index < 0 ? layoutLink(table)! : { path: pointer('/scenarios', index, ...keys) };
}

/** A rule is changed in the scenario if that sets it, and otherwise in the episode. */
export function ruleLink(table: Table, rule: keyof Rules): Link {
  const isOwn = table.scenario.rules?.[rule] !== undefined;
  return isOwn ? scenarioLink(table, 'rules', rule) : { path: pointer('/rules', rule) };
}
