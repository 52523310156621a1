// The tutorial's own episode. The lesson's script depends on every square and number here.
import type { Race, SkirmishEpisode } from '../../generated/skirmish';

const PLAIN = { def: 6, armor: 5, tuf: 3, end: 4, mana: 1, comm: 2, move: 3, att: 0, str: 1, sPow: 1 };

const RACES: Race[] = [
  { id: 'human', name: 'Human', emblem: 'person', points: 20, ...PLAIN },
  { id: 'goblin', name: 'Goblin', emblem: 'goblin-head', points: 25, ...PLAIN, tuf: 2, move: 4, str: 0 },
  { id: 'ogre', name: 'Ogre', emblem: 'ogre', points: 36, ...PLAIN, def: 4, tuf: 4, move: 2 },
];

export const THE_PANTRY: SkirmishEpisode = {
  format: 1,
  ruleset: 'skirmish',
  id: 'the-pantry',
  title: 'The Pantry',
  description: 'The smallest battle there is.',
  emblem: 'seated-mouse',
  rules: { pointLimit: 80, values: 1, turns: 2 },
  maps: [
    {
      id: 'kitchen',
      name: 'The Kitchen',
      rows: ['###########', '#...o#....#', '#....+....#', '#....+.c..#', '#.o..#...c#', '###########'],
      strongholds: ['h2'],
      labels: [{ at: 'h2', text: 'Pantry' }],
    },
  ],
  scenarios: [
    {
      id: 'supper',
      name: 'The Battle for Supper',
      endings: {
        attacker:
          'The pantry is retaken, and with it most of a cheese. Sergeant Crumb takes that into his own care.',
        defender: 'The chewing goes on. There will be soup tonight, and another try tomorrow.',
        draw: 'Nobody holds the pantry, so everybody has a little of the cheese.',
      },
      map: 'kitchen',
      rules: { objective: 'stronghold', attacker: 'red', red: 'watch', blue: 'guests' },
    },
  ],
  battlegroups: [
    {
      id: 'watch',
      name: 'The Kitchen Watch',
      pointLimit: 80,
      values: ['chivalry'],
      characters: [
        {
          id: 'bryn',
          name: 'Bryn',
          emblem: 'visored-helm',
          race: 'human',
          card: '5-of-swords',
          weapons: [{ weapon: 'blade' }],
          accessories: ['shield'],
          skills: ['power-attack'],
        },
        {
          id: 'fletch',
          name: 'Fletch',
          emblem: 'bowman',
          race: 'human',
          card: '2-of-swords',
          weapons: [{ weapon: 'bow' }],
        },
      ],
    },
    {
      id: 'guests',
      name: 'The Uninvited',
      pointLimit: 80,
      values: ['savagery'],
      characters: [
        { id: 'nibs', name: 'Nibs', race: 'goblin', card: '2-of-swords', weapons: [{ weapon: 'fork' }] },
        { id: 'gulp', name: 'Gulp', race: 'ogre', card: '2-of-swords', weapons: [{ weapon: 'ham' }] },
      ],
    },
  ],
  races: RACES,
  tarot: [
    {
      id: '2-of-swords',
      name: '2 of Swords',
      emblem: 'sword-hilt',
      points: 0,
      suit: 'swords',
      rank: 2,
      slots: 1,
    },
    {
      id: '5-of-swords',
      name: '5 of Swords',
      emblem: 'swordman',
      points: 17,
      suit: 'swords',
      rank: 5,
      slots: 2,
      tuf: 1,
      end: 1,
      mana: 1,
      att: 1,
      str: 1,
    },
  ],
  weapons: [
    {
      id: 'blade',
      name: 'Blade',
      emblem: 'pointy-sword',
      points: 5,
      endurance: 2,
      att: 2,
      pow: 2,
      reach: 1,
      hands: 1,
      critPow: 2,
    },
    {
      id: 'bow',
      name: 'Bow',
      emblem: 'bow-arrow',
      points: 3,
      endurance: 3,
      att: 2,
      pow: 1,
      reach: 6,
      ranged: true,
      hands: 1,
      critInjury: 1,
    },
    {
      id: 'fork',
      name: 'Toasting Fork',
      emblem: 'trident',
      points: 2,
      endurance: 2,
      att: 1,
      pow: 1,
      reach: 1,
      hands: 1,
    },
    {
      id: 'ham',
      name: 'Ham',
      emblem: 'ham-shank',
      points: 3,
      endurance: 3,
      att: 0,
      pow: 1,
      reach: 1,
      hands: 1,
    },
  ],
  enchantments: [],
  accessories: [
    { id: 'shield', name: 'Shield', emblem: 'round-shield', points: 3, hands: 1, traits: ['block'] },
  ],
  armours: [],
  enhancements: [],
  skills: [
    {
      id: 'power-attack',
      name: 'Power Attack',
      emblem: 'axe-swing',
      points: 0,
      triggers: ['action'],
      mana: 1,
      effects: [{ type: 'attack', weapon: 'any', att: -1, pow: 2 }],
    },
  ],
  traits: [
    {
      id: 'block',
      name: 'Block',
      emblem: 'shield-impact',
      triggers: ['hit'],
      endurance: 1,
      tags: ['reaction'],
      effects: [{ type: 'modify', stat: 'armor', amount: 2 }],
    },
  ],
};
