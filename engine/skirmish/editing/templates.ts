// What a new episode, and each new thing in one, starts as.
import type { ThingList } from '../../editing/authoring';
import { UNTITLED } from '../../editing/checklist';
import type { Pricing, SkirmishEpisode } from '../../generated/skirmish';
import { settleRules } from '../content/rules';
import { type Row, TABLE_NAMES, TABLE_NOUNS, type TableName } from '../content/tables';
import { type Stats, VALUES } from '../content/vocabulary';
import { SIGNS } from '../map/terrain';

/** A human's. */
export const USUAL_STATS: Stats = {
  def: 6,
  armor: 5,
  tuf: 3,
  end: 4,
  mana: 1,
  comm: 2,
  move: 3,
  att: 0,
  str: 1,
  sPow: 1,
};

export const usualPricing = (): Pricing => ({
  base: 18,
  baseline: { ...USUAL_STATS },
  perPoint: { def: 3, armor: 3, tuf: 3, end: 7, mana: 2, comm: 1, move: 2, att: 3, str: 3, sPow: 2 },
  perReach: 2,
});

const NEW_ROWS: { [Of in TableName]: () => Omit<Row<Of>, 'id' | 'name'> } = {
  races: () => ({ points: 18, ...USUAL_STATS }),
  tarot: () => ({ points: 0, suit: 'swords', rank: 2, slots: 1 }),
  weapons: () => ({ points: 4, endurance: 2, att: 1, pow: 2, reach: 1, hands: 1 }),
  enchantments: () => ({ points: 2, att: 1 }),
  accessories: () => ({ points: 3, hands: 1 }),
  armours: () => ({ points: 4, def: 0, armor: 1 }),
  enhancements: () => ({ points: 3 }),
  skills: () => ({
    points: 2,
    triggers: ['action'],
    mana: 1,
    effects: [{ type: 'attack', weapon: 'any', pow: 2 }],
  }),
  traits: () => ({ triggers: ['passive'], effects: [{ type: 'modify', stat: 'move', amount: 1 }] }),
};

/** One great hall, with as much floor as the usual point limit asks for. */
function hall(): string[] {
  const { wall, floor } = SIGNS;
  const inside = Array<string>(10).fill(wall + floor.repeat(12) + wall);
  return [wall.repeat(14), ...inside, wall.repeat(14)];
}

const PARTNERS: Partial<Record<TableName, TableName>> = { skills: 'traits', traits: 'skills' };

export const LISTS: readonly ThingList<SkirmishEpisode>[] = [
  { key: 'maps', noun: 'map', create: () => ({ rows: hall() }) },
  ...TABLE_NAMES.map((key) => ({
    key,
    noun: TABLE_NOUNS[key],
    plural: key === 'tarot' ? 'tarot cards' : undefined,
    sharesIdsWith: PARTNERS[key],
    create: NEW_ROWS[key],
  })),
  {
    key: 'battlegroups',
    noun: 'battlegroup',
    create(episode) {
      const { values, pointLimit } = settleRules(episode.rules);
      return { pointLimit, values: VALUES.slice(0, values), characters: [] };
    },
  },
  { key: 'scenarios', noun: 'scenario', create: ({ maps }) => ({ map: maps[0]?.id ?? '' }) },
];

export function blankEpisode(): SkirmishEpisode {
  return {
    format: 1,
    ruleset: 'skirmish',
    ...UNTITLED,
    // The one objective that needs nothing marked on a map.
    rules: { objective: 'breakthrough' },
    maps: [{ id: 'new-map', name: 'New map', rows: hall() }],
    battlegroups: [],
    races: [],
    tarot: [],
    weapons: [],
    enchantments: [],
    accessories: [],
    armours: [],
    enhancements: [],
    skills: [],
    traits: [],
  };
}
