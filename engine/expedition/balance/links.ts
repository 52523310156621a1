// Where each thing on a table is edited. A guest from another episode cannot be edited here, and has no link.
import type { Link } from '../../balance/report';
import { pointer } from '../../core/problems';
import type { Rules } from '../../generated/expedition';
import type { Card, DeckId } from '../content/decks';
import type { Power, UnitCard } from '../content/unit-cards';
import type { Table } from '../table';

const SHELVES = { talent: 'talents', ability: 'abilities', item: 'items' } as const;

function linkInto(base: string, list: readonly { id: string }[] | undefined, id: string): Link | undefined {
  const index = list?.findIndex((each) => each.id === id) ?? -1;
  return index < 0 ? undefined : { path: pointer(base, index) };
}

/** A scenario that is not listed is implied by its map. */
export function scenarioLink({ episode, scenario }: Table): Link {
  return (
    linkInto('/scenarios', episode.scenarios, scenario.id) ?? linkInto('/maps', episode.maps, scenario.id)!
  );
}

export function cellLink({ episode, map }: Table, cell: string): Link | undefined {
  const index = episode.maps.indexOf(map);
  return index < 0 ? undefined : { path: pointer('/maps', index), cell };
}

/** A rule is changed in the scenario if that sets it, and otherwise in the episode. */
export function ruleLink(table: Table, rule: keyof Rules, ...keys: string[]): Link {
  const own = keys.reduce<unknown>((group, key) => Object(group)[key], table.scenario.rules?.[rule]);
  return { path: pointer(own === undefined ? '' : scenarioLink(table).path, 'rules', rule, ...keys) };
}

export function unitLink(table: Table, { id, kind }: Pick<UnitCard, 'id' | 'kind'>): Link | undefined {
  if (kind === 'minion') return ruleLink(table, 'minion');
  const shelf = kind === 'champion' ? 'champions' : 'opponents';
  return linkInto(`/${shelf}`, table.episode[shelf], id);
}

export function powerLink(table: Table, owner: UnitCard, power: Power): Link | undefined {
  const link = unitLink(table, owner);
  const ofItsKind = owner.powers.filter(({ kind }) => kind === power.kind);
  return link && linkInto(pointer(link.path, SHELVES[power.kind]), ofItsKind, power.id);
}

/** A built-in card has nothing to edit but its number in the deck. */
export function cardLink(table: Table, deck: DeckId, { id }: Card): Link | undefined {
  const { challenges, events } = table.episode;
  if (deck === 'wilderness-challenge' || deck === 'dungeon-challenge')
    return linkInto('/challenges', challenges, id);
  return linkInto('/events', events, id) ?? ruleLink(table, 'decks', deck);
}
