// All that decides how a scenario plays, and nothing else.
import { type Part, part, withoutLooks } from '../../balance/parts';
import { fieldOf } from '../../balance/worst';
import { capitalised, possessive } from '../../core/words';
import type { Modifiable, Rules } from '../../generated/skirmish';
import { optionsOf, profileOf } from '../content/profile';
import { type Row, TABLE_NAMES, type TableName } from '../content/tables';
import { type Makings, SEATS } from '../table';
import { STAT_NAMES } from '../text/names';
import { RULE_NAMES } from '../text/rule-names';
import { groupLink, linkInto, mapLink, ruleLink, scenarioLink } from './links';

const fieldName = (key: string): string => (key in STAT_NAMES ? STAT_NAMES[key as Modifiable] : key);

/** Each of its numbers is listed by itself. */
function rowPart({ episode }: Makings, table: TableName, row: Row): Part {
  const [id, link] = [`${table}.${row.id}`, linkInto(episode, table, row)];
  const fields = Object.entries(withoutLooks(row) as object).filter(
    ([key]) => key !== 'ruling' && key !== 'reconstructed',
  );
  const numbers = fields.filter(([, value]) => typeof value === 'number');
  const details = numbers.map(([key, value]) =>
    part(`${id}.${key}`, `${possessive(row.name)} ${fieldName(key)}`, fieldOf(link, key), value),
  );
  return {
    ...part(id, row.name, link, Object.fromEntries(fields.filter((field) => !numbers.includes(field)))),
    details,
  };
}

function rowsInPlay({ episode, battlegroups }: Makings): Set<Row> {
  const profiles = battlegroups.flatMap(({ characters }) =>
    characters.map((character) => profileOf(episode, character)),
  );
  return new Set(profiles.flatMap((profile) => [...optionsOf(profile), ...profile.traits]));
}

export function partsOf(makings: Makings): Part[] {
  const { episode, scenario, board, battlegroups, rules } = makings;
  const inPlay = rowsInPlay(makings);
  return [
    part('map', board.content.name, mapLink(makings), withoutLooks(board.content)),
    part(
      'scenario.placeTerrain',
      'Placing the terrain',
      scenarioLink(episode, scenario, 'placeTerrain'),
      scenario.placeTerrain ?? false,
    ),
    ...battlegroups.map((group, side) =>
      part(
        `battlegroups.${SEATS[side]}`,
        `${capitalised(possessive(SEATS[side]))} battlegroup`,
        groupLink(episode, group),
        withoutLooks(group.characters),
      ),
    ),
    ...TABLE_NAMES.flatMap((table) =>
      (episode[table] as Row[]).filter((row) => inPlay.has(row)).map((row) => rowPart(makings, table, row)),
    ),
    ...(Object.keys(RULE_NAMES) as (keyof Rules)[]).map((rule) =>
      part(`rules.${rule}`, RULE_NAMES[rule], ruleLink(makings, rule), rules[rule] ?? null),
    ),
  ];
}
