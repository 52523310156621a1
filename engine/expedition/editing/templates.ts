// What a new episode, and each new thing in one, starts as.
import type { ThingList } from '../../editing/authoring';
import { UNTITLED } from '../../editing/checklist';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { BUILT_IN_CARDS } from '../content/decks';
import { minionNumber } from '../content/unit-cards';
import { NOTHING, TIERS } from '../map/board';

export const UNNAMED_MAP = 'New map';

const emptyRows = (): string[] => Array<string>(9).fill(NOTHING.repeat(12));
const isMinionId = (id: string): boolean => id === 'minion' || minionNumber(id) !== null;
const isBuiltInCard = (id: string): boolean =>
  Object.values(BUILT_IN_CARDS).some((cards) => cards.some((card) => card.id === id));

const STRENGTHS = {
  easy: { health: 1, dice: 1, damage: 1, rating: 7, reward: { gold: 1, experience: 1 } },
  medium: { health: 2, dice: 2, damage: 1, rating: 8, reward: { gold: 2, experience: 1 } },
  hard: { health: 3, dice: 2, damage: 2, rating: 10, reward: { gold: 3, experience: 2 } },
};

export const LISTS: readonly ThingList<ExpeditionEpisode>[] = [
  { key: 'maps', noun: 'map', create: () => ({ grid: 'square', rows: emptyRows() }) },
  {
    key: 'champions',
    noun: 'champion',
    sharesIdsWith: 'opponents',
    isReserved: isMinionId,
    create: () => ({ health: 4, skill: 1, energy: 2 }),
  },
  {
    key: 'opponents',
    noun: 'opponent',
    sharesIdsWith: 'champions',
    isReserved: isMinionId,
    create({ opponents }) {
      const tier = TIERS.find((each) => !opponents.some((opponent) => opponent.tier === each)) ?? 'easy';
      return { tier, ...structuredClone(STRENGTHS[tier]) };
    },
  },
  {
    key: 'challenges',
    noun: 'challenge',
    isReserved: isBuiltInCard,
    create: () => ({
      deck: 'wilderness',
      rating: 8,
      text: '',
      success: { text: '', effects: [{ type: 'gold', amount: 1 }] },
      failure: { text: '', effects: [{ type: 'health', amount: -1 }] },
    }),
  },
  {
    key: 'events',
    noun: 'event',
    isReserved: isBuiltInCard,
    create: () => ({ effects: [{ type: 'energy', amount: 1 }] }),
  },
  { key: 'scenarios', noun: 'scenario', create: ({ maps }) => ({ map: maps[0]?.id ?? '' }) },
];

export function blankEpisode(): ExpeditionEpisode {
  return {
    format: 1,
    ruleset: 'expedition',
    ...UNTITLED,
    maps: [{ id: 'new-map', name: UNNAMED_MAP, grid: 'square', rows: emptyRows() }],
    champions: [],
    opponents: [],
  };
}
