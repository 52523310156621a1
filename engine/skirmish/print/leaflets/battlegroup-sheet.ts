// A whole battlegroup on one page, with room to keep its state in play.
import { ours, paragraph } from '../../../core/rulebook';
import { capitalised, count, listOf } from '../../../core/words';
import type { Section } from '../../../print/booklet/blocks';
import type { Leaflet } from '../../../print/components';
import { abridged } from '../../../print/furniture';
import { pointsOf, type Profile, profileOf } from '../../content/profile';
import { STATS, VALUES } from '../../content/vocabulary';
import { RECONSTRUCTION } from '../../text/chapters/basics';
import { attackLines, gearOf, lineageOf } from '../character-lines';
import type { Muster, Stock } from '../stock';
import { blanks, form, numberColumn, STAT_COLUMNS, table, wordColumn } from './columns';

const NUMBERS = [wordColumn('Character', 26), ...STAT_COLUMNS, numberColumn('Points')];
const PARTS = [
  wordColumn('Character', 4),
  wordColumn('Race and card', 4),
  wordColumn('Weapons', 6),
  wordColumn('Gear', 4),
  wordColumn('Skills and traits', 6),
];
const IN_PLAY = [
  wordColumn('Character', 4),
  ...['Injuries', 'Endurance', 'Mana', 'Counters'].map((title) => wordColumn(title, 3)),
  wordColumn('Ore', 1.5),
];
const BLANK_ROWS = 7;

const CAVEAT: Section = { isWide: true, blocks: [paragraph(ours(RECONSTRUCTION))] };

/** The first table has it in full. */
const shortName = ({ character }: Profile): string => abridged(character.name, 40);

function partsOf(profile: Profile): string[] {
  const weapons = attackLines(profile).map(
    ({ name, numbers: [cost, att, pow, reach] }) =>
      `${name}: ${cost}E, Att ${att}, Pow ${pow}, reach ${reach}`,
  );
  return [
    shortName(profile),
    lineageOf(profile),
    weapons.join('; '),
    gearOf(profile).join(', '),
    profile.abilities.map(({ name }) => name).join(', '),
  ];
}

export function battlegroupSheet({ episode }: Stock, { group, id, path }: Muster): Leaflet {
  const profiles = group.characters.map((character) => profileOf(episode, character));
  const numbers = profiles.map(({ character, stats, points }) => [
    character.name,
    ...STATS.map((stat) => stats[stat]),
    points,
  ]);
  const facts = [
    listOf(group.values.map(capitalised)),
    `${count(profiles.length, 'character')} for ${count(pointsOf(episode, group), 'point')}`,
    group.author && `by ${group.author}`,
  ];
  return {
    id: `battlegroups/${id}`,
    name: group.name,
    subtitle: facts.filter(Boolean).join(' · '),
    part: 'battlegroups',
    path,
    isOnePage: true,
    sections: [
      { isWide: true, blocks: [{ kind: 'story', text: group.description ?? '' }] },
      { title: 'Stats', isWide: true, blocks: [table(NUMBERS, numbers)] },
      { title: 'Arms and skills', isWide: true, blocks: [table(PARTS, profiles.map(partsOf))] },
      {
        title: 'In play',
        isWide: true,
        blocks: [form(IN_PLAY, profiles.map(shortName))],
      },
      CAVEAT,
    ],
  };
}

export function blankBattlegroupSheet({ rules }: Stock): Leaflet {
  const heading = [
    wordColumn('Name', 8),
    wordColumn('Player', 5),
    wordColumn('Point limit', 3),
    wordColumn('Points', 3),
  ];
  return {
    id: 'blanks/battlegroup',
    name: 'Battlegroup sheet',
    part: 'blanks',
    isOnePage: true,
    sections: [
      {
        isWide: true,
        blocks: [
          form(heading, blanks(1)),
          paragraph(`Ring ${count(rules.values, 'value')}: ${VALUES.map(capitalised).join(' · ')}`),
        ],
      },
      { title: 'Arms and skills', isWide: true, blocks: [form(PARTS, blanks(BLANK_ROWS))] },
      { title: 'Stats', isWide: true, blocks: [form(NUMBERS, blanks(BLANK_ROWS))] },
      { title: 'In play', isWide: true, blocks: [form(IN_PLAY, blanks(BLANK_ROWS))] },
      CAVEAT,
    ],
  };
}
