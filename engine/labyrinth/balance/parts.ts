// All that decides how a scenario plays, and nothing else.
import { type Part, part, withoutLooks } from '../../balance/parts';
import { fieldOf } from '../../balance/worst';
import { possessive } from '../../core/words';
import type { Character, Rules } from '../../generated/labyrinth';
import { type Card, LISTS } from '../content/cards';
import type { Table } from '../table';
import { layoutLink, ruleLink, scenarioLink } from './links';
import { cardsIn, type Listed, roomsIn } from './roster';

export const RULE_NAMES: Record<keyof Rules, string> = {
  target: 'Points to win',
  roundLimit: 'Last round',
  quietRounds: 'Quiet rounds',
  characters: 'Characters in a team',
  objects: 'Objects in a team',
  startingCharacters: 'Characters on the starting line',
  actionCards: 'Action cards',
  combatCards: 'Combat cards',
  jumpCards: 'Jump cards',
  neutralCard: 'A neutral’s card',
  allies: 'Allies',
  runners: 'Runners and Blockers',
  taps: 'Taps',
  vessels: 'Communicating vessels',
  libraryScrolls: 'Scrolls in the libraries',
  pedestalObject: 'The object on a pedestal',
  box: 'The box',
};

function cardPart(card: Listed<Card>): Part {
  const { name, link, kind } = card;
  const id = `${LISTS[kind]}.${card.id}`;
  const { speed, strength, ...rest } = card.content as Character;
  const details = Object.entries(kind === 'character' ? { speed, strength } : {}).map(([field, value]) =>
    part(`${id}.${field}`, `${possessive(name)} ${field}`, fieldOf(link, field), value),
  );
  return { ...part(id, name, link, withoutLooks(rest)), details };
}

function scenarioParts(table: Table): Part[] {
  const { supplies, cards, pairs, scenario } = table;
  const named = (lists: readonly (readonly number[])[], things: readonly { id: string }[]): string[][] =>
    lists.map((list) => list.map((index) => things[index].id));
  const field = (key: string, name: string, substance: unknown): Part =>
    part(`scenario.${key}`, name, scenarioLink(table, key), substance);
  return [
    field('teams', 'The teams', named([...supplies.character.given, ...supplies.object.given], cards)),
    field('pairs', 'The scenario’s rooms', named(supplies.pair.given, pairs)),
    field('fixtures', 'The fixed rooms and tokens', scenario.fixtures ?? []),
  ];
}

export function partsOf(table: Table): Part[] {
  const rules = { ...table.rules, target: table.target };
  const { name, ...layout } = table.layout.content;
  return [
    part('layout', name, layoutLink(table), withoutLooks(layout)),
    ...roomsIn(table).map(({ id, name, link, plan }) => part(`rooms.${id}`, name, link, plan)),
    ...cardsIn(table).map(cardPart),
    ...scenarioParts(table),
    ...(Object.keys(RULE_NAMES) as (keyof Rules)[]).map((rule) =>
      part(`rules.${rule}`, RULE_NAMES[rule], ruleLink(table, rule), rules[rule] ?? null),
    ),
  ];
}
