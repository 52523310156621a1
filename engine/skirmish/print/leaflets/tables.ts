// All that a battlegroup is built from. What is mostly numbers is set in columns, and the rest as the rulebook has it.
import { ours, paragraph } from '../../../core/rulebook';
import { capitalised, listOf, signed } from '../../../core/words';
import type { SkirmishEpisode } from '../../../generated/skirmish';
import type { LeafletBlock, Section } from '../../../print/booklet/blocks';
import type { Leaflet } from '../../../print/components';
import { type Row, rowsOf, TABLE_NAMES, type TableName } from '../../content/tables';
import { STATS } from '../../content/vocabulary';
import { RECONSTRUCTION } from '../../text/chapters/basics';
import { ridersText } from '../../text/effect-text';
import { STAT_NAMES } from '../../text/names';
import { demandText } from '../../text/row-text';
import { skirmishRulebook } from '../../text/rulebook';
import type { Stock } from '../stock';
import { numberColumn, STAT_COLUMNS, table, wordColumn } from './columns';

const POINTS = numberColumn('Pts');

const starred = ({ name, reconstructed }: Row): string => (reconstructed?.length ? `${name}*` : name);

function traitNames(episode: SkirmishEpisode, ids?: string[]): string[] {
  return rowsOf(episode, 'traits', ids).map(({ name }) => name);
}

function races(episode: SkirmishEpisode): LeafletBlock {
  return table(
    [wordColumn('Race', 17), POINTS, ...STAT_COLUMNS, wordColumn('Needs', 13), wordColumn('Traits', 21)],
    episode.races.map((race) => [
      starred(race),
      race.points,
      ...STATS.map((stat) => race[stat]),
      demandText(race),
      [...(race.reach ? [`Reach +${race.reach}`] : []), ...traitNames(episode, race.traits)].join(', '),
    ]),
  );
}

function tarot(episode: SkirmishEpisode): LeafletBlock {
  return table(
    [wordColumn('Card', 16), POINTS, ...STAT_COLUMNS, numberColumn('Skills'), wordColumn('Needs', 31)],
    episode.tarot.map((card) => [
      starred(card),
      card.points,
      ...STATS.map((stat) => (card[stat] ? signed(card[stat]) : '·')),
      card.slots,
      [demandText(card), card.limit && `${card.limit}+`].filter(Boolean).join(', '),
    ]),
  );
}

function weapons(episode: SkirmishEpisode): LeafletBlock {
  return table(
    [
      wordColumn('Weapon', 17),
      ...['Pts', 'E', 'Att', 'Pow', 'Reach', 'Hands'].map(numberColumn),
      wordColumn('Needs', 13),
      wordColumn('Special', 52),
    ],
    episode.weapons.map((weapon) => {
      const { points, endurance, att, pow, reach, ranged, hands, damage = 'mundane', bonus } = weapon;
      const gains = [
        ...(damage === 'mundane' ? [] : [capitalised(damage)]),
        ...STATS.flatMap((stat) => (bonus?.[stat] ? `${STAT_NAMES[stat]} ${signed(bonus[stat])}` : [])),
        ...traitNames(episode, weapon.traits),
      ];
      const special = [...(gains.length > 0 ? [`${listOf(gains)}.`] : []), ...ridersText(weapon)].join(' ');
      const numbers = [points, endurance, signed(att), signed(pow), ranged ? `${reach}+` : reach, hands];
      return [starred(weapon), ...numbers, demandText(weapon), special];
    }),
  );
}

const IN_COLUMNS: Partial<Record<TableName, { block: typeof races; legend: string }>> = {
  races: {
    block: races,
    legend: 'A character’s stats start from its race’s. The traits are explained at the end.',
  },
  tarot: {
    block: tarot,
    legend:
      'A card adds to its race’s stats. One with a number such as 250+ needs that much of the point limit to itself.',
  },
  weapons: {
    block: weapons,
    legend:
      'Att is added to its bearer’s Att, and Pow to its Str. A weapon with a reach such as 5+ is ranged.',
  },
};

export function tablesLeaflet({ episode, rules }: Stock): Leaflet {
  const { chapters } = skirmishRulebook(rules, episode);
  const sections = TABLE_NAMES.flatMap((name): Section[] => {
    const [chapter, columns] = [chapters.find(({ id }) => id === name), IN_COLUMNS[name]];
    if (!chapter || !columns) return chapter ? [chapter] : [];
    const hasStars = episode[name].some(({ reconstructed }) => reconstructed?.length);
    const legend = paragraph(
      columns.legend,
      ...(hasStars ? [ours('A * marks a row with numbers that we reconstructed.')] : []),
    );
    return [{ title: chapter.title, isWide: true, blocks: [legend, columns.block(episode)] }];
  });
  return { id: 'tables', name: 'Tables', subtitle: RECONSTRUCTION, part: 'tables', isDense: true, sections };
}
