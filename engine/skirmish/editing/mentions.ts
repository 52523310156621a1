// Every place where an episode of Skirmish refers to one of its things.
import { located, type Located } from '../../core/toolkit/located';
import type { Mention } from '../../editing/authoring';
import { listed, needed, optional } from '../../editing/mentions';
import { nameOf } from '../../editing/things';
import type { Battlegroup, Rules, Scenario, SkirmishEpisode } from '../../generated/skirmish';
import { type Row, TABLE_NOUNS } from '../content/tables';
import { SEATS } from '../table';
import { seatName } from '../text/names';

/** The tables whose rows can give traits. */
export const TRAIT_GIVERS = ['races', 'weapons', 'accessories', 'enhancements'] as const;

function inRules(rules: Rules = {}, path: string, owner: string): Mention[] {
  return SEATS.flatMap((seat) =>
    optional('battlegroups', rules[seat], `${path}/rules/${seat}`, `${seatName(seat)}’s side in ${owner}`),
  );
}

function inScenario({ content, path }: Located<Scenario>): Mention[] {
  const owner = `the scenario “${nameOf(content)}”`;
  return [...needed('maps', content.map, `${path}/map`, owner), ...inRules(content.rules, path, owner)];
}

function inBattlegroup(group: Located<Battlegroup>): Mention[] {
  return located(group.content.characters, `${group.path}/characters`).flatMap(({ content, path }) => {
    const where = `“${nameOf(content)}” of the battlegroup “${nameOf(group.content)}”`;
    return [
      ...needed('races', content.race, `${path}/race`, where),
      ...needed('tarot', content.card, `${path}/card`, where),
      ...located(content.weapons, `${path}/weapons`).flatMap(({ content: arm, path: at }) => [
        ...optional('weapons', arm.weapon, `${at}/weapon`, where).map((each) => ({ ...each, holder: at })),
        ...optional('enchantments', arm.enchantment, `${at}/enchantment`, where),
      ]),
      ...listed('accessories', content.accessories, `${path}/accessories`, where),
      ...optional('armours', content.armour, `${path}/armour`, where),
      ...optional('enhancements', content.enhancement, `${path}/enhancement`, where),
      ...listed('skills', content.skills, `${path}/skills`, where),
    ];
  });
}

export function mentionsIn(episode: SkirmishEpisode): Mention[] {
  return [
    ...inRules(episode.rules, '', 'the episode’s rules'),
    ...located(episode.scenarios, '/scenarios').flatMap(inScenario),
    ...located(episode.battlegroups, '/battlegroups').flatMap(inBattlegroup),
    ...TRAIT_GIVERS.flatMap((table) =>
      located<Row<typeof table>>(episode[table], `/${table}`).flatMap(({ content, path }) =>
        listed('traits', content.traits, `${path}/traits`, `the ${TABLE_NOUNS[table]} “${nameOf(content)}”`),
      ),
    ),
  ];
}
