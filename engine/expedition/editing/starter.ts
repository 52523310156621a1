// A whole episode in small, to play at once and to take apart. Each piece shows a different thing that an author can do.
import type {
  Challenge,
  Champion,
  ExpeditionEpisode,
  MapContent,
  Opponent,
  Scenario,
} from '../../generated/expedition';

/** The cliff is short and risky, the stones need the right dice, and the beach is long but has a shop. */
const HEADLAND: MapContent = {
  id: 'the-headland',
  name: 'The Headland',
  grid: 'square',
  theme: 'coast',
  // prettier-ignore
  rows: [
    '#....H....',
    '#.##.####T',
    '#.##.###..',
    'S..2..4..#',
    '#.###M##.#',
    '#.###.##.#',
    '#...E....#',
  ],
  tokens: [
    { at: 'd1', kind: 'hazard' },
    { at: 'c7', kind: 'settlement' },
    { at: 'g7', kind: 'dungeon' },
  ],
  labels: [
    { at: 'g2', text: 'Cliff Path' },
    { at: 'd6', text: 'Cockle Beach' },
  ],
};

const CHAMPIONS: Champion[] = [
  {
    id: 'maud',
    name: 'Maud',
    epithet: 'The baker',
    description: 'Forty years of kneading have left her with firm opinions and firmer arms.',
    emblem: 'chef-toque',
    health: 6,
    skill: 1,
    energy: 2,
    damage: 2,
    talents: [
      {
        id: 'rolling-pin',
        name: 'Rolling Pin',
        trigger: 'test',
        conditions: [{ type: 'test', kind: 'attack' }],
        effects: [{ type: 'test-bonus', amount: 1 }],
      },
    ],
    items: [
      {
        id: 'pie-tin',
        name: 'Pie Tin',
        emblem: 'round-shield',
        price: 1,
        usedUp: true,
        trigger: 'attacked',
        effects: [{ type: 'prevent-damage', amount: 2 }],
      },
    ],
  },
  {
    id: 'pip',
    name: 'Pip',
    epithet: 'The errand girl',
    description: 'She has never been known to walk, or to shut a gate.',
    emblem: 'running-shoe',
    health: 4,
    skill: 2,
    energy: 3,
    talents: [
      {
        id: 'hopscotch',
        name: 'Hopscotch',
        trigger: 'before-step',
        cost: { energy: 1 },
        effects: [{ type: 'jump-any-die' }],
      },
    ],
    abilities: [
      {
        id: 'head-start',
        name: 'Head Start',
        price: 1,
        trigger: 'movement-roll',
        conditions: [{ type: 'once', per: 'game' }],
        optional: true,
        effects: [{ type: 'add-die' }],
      },
    ],
  },
  {
    id: 'old-tam',
    name: 'Old Tam',
    epithet: 'The ferryman',
    description: 'He knows every rock on this coast, having hit most of them.',
    emblem: 'anchor',
    health: 5,
    skill: 2,
    energy: 2,
    talents: [{ id: 'sea-legs', name: 'Sea Legs', trigger: 'always', effects: [{ type: 'ignore-hazards' }] }],
  },
];

const OPPONENTS: Opponent[] = [
  {
    id: 'greedy-gull',
    name: 'Greedy Gull',
    description: 'It saw the pie before you did.',
    emblem: 'seagull',
    tier: 'easy',
    health: 1,
    dice: 1,
    damage: 1,
    rating: 7,
    reward: { gold: 1, experience: 1 },
  },
  {
    id: 'toll-crab',
    name: 'Toll Crab',
    description: 'Nobody appointed it. Nobody has cared to say so.',
    emblem: 'crab',
    tier: 'medium',
    health: 2,
    dice: 1,
    damage: 1,
    rating: 8,
    reward: { gold: 2, experience: 1 },
    talents: [
      { id: 'toll', name: 'Toll', trigger: 'hit', effects: [{ type: 'gold', amount: -1, target: 'other' }] },
    ],
  },
  {
    id: 'long-agnes',
    name: 'Long Agnes',
    description: 'Sixty feet of sea serpent, and never once asked to supper.',
    emblem: 'sea-serpent',
    tier: 'hard',
    health: 3,
    dice: 2,
    damage: 2,
    rating: 10,
    reward: { gold: 3, experience: 2 },
  },
];

const CHALLENGES: Challenge[] = [
  {
    id: 'sudden-gust',
    name: 'Sudden Gust',
    emblem: 'windy-stripes',
    deck: 'wilderness',
    rating: 7,
    text: 'The wind gets under the cloth and makes off with it.',
    success: { text: 'You catch it by a corner.', effects: [{ type: 'experience', amount: 1 }] },
    failure: { text: 'The whole coast can smell gravy.', effects: [{ type: 'spawn' }] },
  },
  {
    id: 'sheep-in-the-way',
    name: 'Sheep in the Way',
    emblem: 'sheep',
    deck: 'wilderness',
    rating: 8,
    text: 'It was here first, and it has all evening.',
    success: { text: 'The shepherd is grateful.', effects: [{ type: 'gold', amount: 2 }] },
    failure: { text: 'You go round, through the gorse.', effects: [{ type: 'health', amount: -1 }] },
  },
  {
    id: 'smugglers-chest',
    name: 'Smugglers’ Chest',
    emblem: 'locked-chest',
    deck: 'dungeon',
    rating: 9,
    text: 'The label says “Only Turnips”.',
    success: { text: 'It is not turnips.', effects: [{ type: 'gold', amount: 3 }] },
    failure: { text: 'It is lobsters.', effects: [{ type: 'health', amount: -1 }] },
  },
  {
    id: 'the-echo',
    name: 'The Echo',
    emblem: 'cave-entrance',
    deck: 'dungeon',
    rating: 8,
    text: 'The cave repeats what you say, and then asks a question of its own.',
    success: {
      text: 'It likes your answer.',
      effects: [
        { type: 'experience', amount: 1 },
        { type: 'energy', amount: 1 },
      ],
    },
    failure: { text: 'You argue until you are hoarse.', effects: [{ type: 'energy', amount: -1 }] },
  },
];

const SUPPER: Scenario = {
  id: 'while-it-is-hot',
  name: 'While It Is Hot',
  description: 'Three ways to the lighthouse, and one pie.',
  map: HEADLAND.id,
  story: {
    intro:
      'The keeper of the lighthouse is ninety today, and thinks that nobody knows.\n\nThe cliff path is short, but crumbling. The stepping stones are shorter, if your luck holds. The beach is the long way round, past a village and a cave. Whichever you take, everything with a beak or a claw has already smelled the pie.',
    victory:
      'The keeper counts three guests and one pie, and blames the wind for the state of her eyes. The lamp is lit a little late that night.',
    partial:
      'There are fewer at the table than set out. The keeper puts a slice by for each of the others, under a heavy lid.',
    defeat: 'Somewhere on the headland, a gull is too full to fly. There is always next year.',
    timeout: 'The lamp is lit, the keeper has gone to bed, and the pie is cold. It will do for breakfast.',
  },
  rules: { roundLimit: 40 },
};

export function starterEpisode(): ExpeditionEpisode {
  const episode: ExpeditionEpisode = {
    format: 1,
    ruleset: 'expedition',
    id: 'a-pie-for-the-lighthouse',
    title: 'A Pie for the Lighthouse',
    description: 'Carry a birthday supper across the headland, past everything that would like a bite.',
    emblem: 'lighthouse',
    rules: {
      decks: {
        wilderness: { portal: 1, spawn: 1, caravan: 1, hazard: 1, challenge: 2, 'message-in-a-bottle': 1 },
      },
      minion: { name: 'Sandhopper', emblem: 'shrimp' },
    },
    maps: [HEADLAND],
    champions: CHAMPIONS,
    opponents: OPPONENTS,
    challenges: CHALLENGES,
    events: [
      {
        id: 'message-in-a-bottle',
        name: 'Message in a Bottle',
        emblem: 'square-bottle',
        text: 'It says “Keep going”, and there is a coin in it.',
        effects: [
          { type: 'gold', amount: 1 },
          { type: 'energy', amount: 1 },
        ],
      },
    ],
    scenarios: [SUPPER],
  };
  return structuredClone(episode);
}
