// A small episode that can be played as it is, with a row or two of every table to learn from.
import type { Battlegroup, MapContent, SkirmishEpisode } from '../../generated/skirmish';
import type { Tables } from '../content/tables';
import { USUAL_STATS, usualPricing } from './templates';

const CELLARS: MapContent = {
  id: 'the-cellars',
  name: 'The Cellars',
  theme: 'crypt',
  rows: [
    '#################',
    '#...###...###...#',
    '#.o.+.+.c.+.+...#',
    '#...###...###.o.#',
    '##+####..m####+##',
    '##.#####+#####.##',
    '##.............##',
    '#################',
  ],
  strongholds: ['i2'],
  treasures: ['b2', 'd4', 'h5', 'n4', 'p2'],
  nodes: ['b4', 'j2', 'p4'],
};

const TABLES: Tables = {
  races: [
    { id: 'villager', name: 'Villager', emblem: 'farmer', points: 18, ...USUAL_STATS },
    {
      id: 'ratkin',
      name: 'Ratkin',
      emblem: 'rat',
      values: ['savagery'],
      points: 19,
      ...{ ...USUAL_STATS, def: 7, tuf: 2, move: 4, str: 0 },
      traits: ['springy'],
    },
  ],
  tarot: [
    {
      id: 'guard',
      name: 'Guard',
      emblem: 'sword-hilt',
      points: 3,
      suit: 'swords',
      rank: 3,
      tuf: 1,
      att: 1,
      slots: 1,
    },
    {
      id: 'adept',
      name: 'Adept',
      emblem: 'wizard-staff',
      points: 6,
      suit: 'rods',
      rank: 4,
      mana: 3,
      sPow: 1,
      slots: 2,
    },
  ],
  weapons: [
    {
      id: 'cleaver',
      name: 'Cleaver',
      emblem: 'meat-cleaver',
      points: 5,
      endurance: 2,
      att: 1,
      pow: 3,
      reach: 1,
      hands: 1,
      critPow: 2,
    },
    {
      id: 'catapult',
      name: 'Catapult',
      emblem: 'slingshot',
      points: 4,
      endurance: 2,
      att: 1,
      pow: 1,
      reach: 4,
      ranged: true,
      hands: 2,
    },
  ],
  enchantments: [
    {
      id: 'filthy',
      name: 'Filthy',
      emblem: 'poison-bottle',
      values: ['savagery'],
      points: 3,
      onInjury: [{ type: 'add-counter', counter: 'poison' }],
    },
  ],
  accessories: [
    { id: 'pot-lid', name: 'Pot Lid', emblem: 'round-shield', points: 3, hands: 1, traits: ['clang'] },
  ],
  armours: [{ id: 'apron', name: 'Apron', emblem: 'leather-vest', points: 4, def: 0, armor: 1 }],
  enhancements: [{ id: 'greased', name: 'Greased', emblem: 'droplets', points: 3, bonus: { def: 1 } }],
  skills: [
    {
      id: 'wallop',
      name: 'Wallop',
      emblem: 'punch-blast',
      points: 2,
      suit: 'swords',
      triggers: ['action'],
      mana: 1,
      effects: [{ type: 'attack', weapon: 'melee', pow: 2, onHit: [{ type: 'push', amount: 1 }] }],
    },
    {
      id: 'spark',
      name: 'Spark',
      emblem: 'fire-ray',
      points: 2,
      suit: 'rods',
      triggers: ['action'],
      endurance: 2,
      mana: 1,
      effects: [{ type: 'attack', kind: 'ranged', reach: 4, att: 2, pow: 2, plus: ['sPow'], damage: 'fire' }],
    },
    {
      id: 'patch-up',
      name: 'Patch Up',
      emblem: 'bandage-roll',
      points: 4,
      suit: 'rods',
      triggers: ['action'],
      endurance: 1,
      mana: 1,
      target: { type: 'friend', range: 2 },
      effects: [{ type: 'heal', amount: 1 }],
    },
  ],
  traits: [
    {
      id: 'springy',
      name: 'Springy',
      emblem: 'jump-across',
      points: 2,
      triggers: ['passive'],
      effects: [{ type: 'grant', quality: 'leaping' }],
    },
    {
      id: 'clang',
      name: 'Clang',
      emblem: 'shield-reflect',
      triggers: ['hit'],
      endurance: 1,
      tags: ['reaction'],
      effects: [{ type: 'modify', stat: 'armor', amount: 2 }],
    },
  ],
};

const POINT_LIMIT = 100;

const BATTLEGROUPS: Battlegroup[] = [
  {
    id: 'the-kitchen',
    name: 'The Kitchen',
    description: 'They were promised a quiet evening.',
    emblem: 'cooking-pot',
    pointLimit: POINT_LIMIT,
    values: ['chivalry', 'liberty'],
    characters: [
      {
        id: 'cook',
        name: 'Cook',
        emblem: 'cook',
        race: 'villager',
        card: 'guard',
        weapons: [{ weapon: 'cleaver' }],
        accessories: ['pot-lid'],
        armour: 'apron',
        skills: ['wallop'],
      },
      {
        id: 'scullion',
        name: 'Scullion',
        race: 'villager',
        card: 'guard',
        weapons: [{ weapon: 'catapult' }],
      },
      {
        id: 'granny',
        name: 'Granny',
        emblem: 'witch-face',
        race: 'villager',
        card: 'adept',
        skills: ['spark', 'patch-up'],
      },
    ],
  },
  {
    id: 'the-lodgers',
    name: 'The Lodgers',
    description: 'They have lived behind the barrels for years, and never paid rent.',
    emblem: 'rat',
    pointLimit: POINT_LIMIT,
    values: ['sorcery', 'savagery'],
    characters: [
      {
        id: 'gnash',
        name: 'Gnash',
        race: 'ratkin',
        card: 'guard',
        weapons: [{ weapon: 'cleaver', enchantment: 'filthy' }],
        enhancement: 'greased',
        skills: ['wallop'],
      },
      {
        id: 'nibble',
        name: 'Nibble',
        emblem: 'seated-mouse',
        race: 'ratkin',
        card: 'guard',
        weapons: [{ weapon: 'catapult' }],
        armour: 'apron',
      },
      {
        id: 'old-whiskers',
        name: 'Old Whiskers',
        emblem: 'cowled',
        race: 'ratkin',
        card: 'adept',
        skills: ['spark'],
      },
    ],
  },
];

export function starterEpisode(): SkirmishEpisode {
  return structuredClone({
    format: 1,
    ruleset: 'skirmish',
    id: 'my-first-skirmish',
    title: 'My first skirmish',
    description: 'A kitchen, its cellars, and the lodgers who live there. Change anything.',
    emblem: 'cellar-barrels',
    rules: { pointLimit: POINT_LIMIT },
    maps: [CELLARS],
    scenarios: [
      {
        id: 'the-cheese-store',
        name: 'The Cheese Store',
        description: 'One side holds the middle cellar, and the other wants it.',
        story: {
          intro:
            'The great cheese has ripened for seven years in the middle cellar.\n\nTonight it is ready, and everybody knows.',
        },
        map: CELLARS.id,
        rules: { objective: 'stronghold', red: 'the-kitchen', blue: 'the-lodgers' },
      },
    ],
    battlegroups: BATTLEGROUPS,
    pricing: usualPricing(),
    ...TABLES,
  });
}
