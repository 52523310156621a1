// The tutorial's own episode. The lesson's script depends on every tile and number here.
import type {
  Challenge,
  Champion,
  ExpeditionEpisode,
  MapContent,
  Opponent,
} from '../../generated/expedition';

const COMMON: MapContent = {
  id: 'puddle-common',
  name: 'Puddle Common',
  grid: 'square',
  theme: 'forest',
  // prettier-ignore
  rows: [
    '##.....##H...',
    '##.###.##.##T',
    '##.###.3.....',
    'S..###.##.##.',
    '##.###.##E...',
    '##..M.....###',
  ],
  tokens: [
    { at: 'e1', kind: 'settlement' },
    { at: 'g1', kind: 'hazard' },
    { at: 'd6', kind: 'dungeon' },
    { at: 'l5', kind: 'settlement' },
    { at: 'k1', kind: 'hazard' },
  ],
  labels: [
    { at: 'a5', text: 'Gran’s' },
    { at: 'e3', text: 'The Long Wet' },
  ],
};

const TWINS: Champion[] = [
  {
    id: 'hattie',
    name: 'Hattie',
    epithet: 'The elder twin',
    description: 'Older by ten minutes, and has never wasted one of them. She has the top set.',
    emblem: 'jumping-rope',
    colour: '#2f62a8',
    health: 3,
    skill: 1,
    energy: 3,
    abilities: [
      {
        id: 'run-up',
        name: 'Run-Up',
        emblem: 'sprint',
        flavour: 'Stand back. Further than that.',
        price: 1,
        trigger: 'before-step',
        cost: { energy: 1 },
        effects: [{ type: 'adjust-die', amount: 1 }],
      },
    ],
    items: [
      {
        id: 'wellingtons',
        name: 'Wellingtons',
        emblem: 'rubber-boot',
        flavour: 'She will grow into them.',
        price: 2,
        trigger: 'always',
        conditions: [{ type: 'test', kind: 'hazard' }],
        effects: [{ type: 'test-bonus', amount: 2 }],
      },
    ],
  },
  {
    id: 'ned',
    name: 'Ned',
    epithet: 'The younger twin',
    description: 'Late for everything since the day he was born. He has the bottom set, somewhere.',
    emblem: 'cricket-bat',
    colour: '#b4601f',
    health: 4,
    skill: 1,
    energy: 3,
    items: [
      {
        id: 'stale-bun',
        name: 'Stale Bun',
        emblem: 'bread',
        flavour: 'A bribe or a missile, as the goose prefers.',
        price: 2,
        trigger: 'always',
        conditions: [{ type: 'test', kind: 'attack' }],
        effects: [{ type: 'test-bonus', amount: 2 }],
      },
    ],
  },
];

const GOOSE: Opponent = {
  id: 'goose',
  name: 'The Goose',
  epithet: 'Of no fixed pond',
  description: 'She has always felt that she could do more, with teeth.',
  emblem: 'goose',
  tier: 'easy',
  health: 1,
  dice: 1,
  damage: 1,
  rating: 7,
  reward: { gold: 1 },
};

const CHALLENGES: Challenge[] = [
  {
    id: 'a-sheep-in-the-stile',
    name: 'A Sheep in the Stile',
    emblem: 'sheep',
    deck: 'wilderness',
    rating: 8,
    text: 'It is wedged at the widest part, and is pretending that it meant to be.',
    success: {
      text: 'It comes out like a cork. The farmer pays you not to mention it.',
      effects: [
        { type: 'gold', amount: 2 },
        { type: 'experience', amount: 1 },
      ],
    },
    failure: {
      text: 'You climb over the sheep. Neither of you enjoys it.',
      effects: [{ type: 'energy', amount: -1 }],
    },
  },
  {
    id: 'mrs-pym-wants-a-word',
    name: 'Mrs Pym Wants a Word',
    emblem: 'umbrella',
    deck: 'wilderness',
    rating: 7,
    text: 'She would like to know how much you have grown, and what that is in your pocket.',
    success: {
      text: 'Your pocket smiles at her. She gives you a toffee and goes to lie down.',
      effects: [{ type: 'energy', amount: 1 }],
    },
    failure: {
      text: 'You hear all about her knee, and then about the other one.',
      effects: [{ type: 'energy', amount: -1 }],
    },
  },
];

export const GRANDADS_TEETH: ExpeditionEpisode = {
  format: 1,
  ruleset: 'expedition',
  id: 'grandads-teeth',
  title: 'The tutorial',
  author: 'The Portal Tales developers',
  emblem: 'front-teeth',
  rules: {
    startEnergy: 2,
    roundLimit: 20,
    decks: {
      tile: { wilderness: 6, dungeon: 1, settlement: 1 },
      wilderness: { challenge: 3, portal: 1, spawn: 1, caravan: 1, hazard: 1 },
      dungeon: { treasure: 2, hoard: 1, catastrophe: 1 },
      spawn: { easy: 2 },
    },
    minion: { name: 'Gosling', emblem: 'duck' },
  },
  maps: [COMMON],
  champions: TWINS,
  opponents: [GOOSE],
  challenges: CHALLENGES,
  scenarios: [
    {
      id: 'grandads-teeth',
      name: 'Grandad’s Teeth',
      description: 'A short walk, on which you learn the game.',
      map: COMMON.id,
      party: TWINS.map(({ id }) => id),
      opponents: [GOOSE.id],
      story: {
        intro:
          'Grandad has gone to give the speech at the Harvest Supper. It is called “Sixty Seasons of Sensational Swedes”, and his teeth are still on the draining board.\n\nThe twins will take them across the common: Hattie the top set, Ned the bottom. Gran will shout advice from the gate. She has a voice that carries.',
        victory:
          'Both halves go in just as the vicar taps his glass. They go in upside down, but the speech is held to be his best, and the whistling is thought to be on purpose.\n\nYou have seconds of everything. At the window, a goose watches you chew.',
        partial:
          'Half the teeth arrive, so Grandad gives half the speech. It is agreed on all sides to be the right length.',
        defeat:
          'Grandad does the speech in mime. Out on the common, for years afterwards, walkers report a goose with a lovely smile.',
        timeout:
          'You arrive as they are stacking the chairs. Grandad had the soup, and says that nobody listens to the speech anyway.',
      },
    },
  ],
};
