// A small episode that plays as it is, for an author to change.
import type { LabyrinthEpisode, Pair } from '../../generated/labyrinth';
import { corridor } from './templates';

const PAIRS: Pair[] = [
  {
    id: 'coal-cellar',
    name: 'Coal Cellar',
    number: 1,
    clockwise: {
      plan: [
        '+ +-+ + +-+',
        '|. .|. . .|',
        '+ + + +-+ +',
        '|. G#. .|.|',
        '+ +-+ + + +',
        ' . . O . . ',
        '+-+ + + + +',
        '|. . .|. .|',
        '+ + + + + +',
        '|. . .|O .|',
        '+-+ + +-+ +',
      ],
    },
    counterClockwise: {
      plan: [
        '+-+-+ +-+-+',
        '|. . . . . ',
        '+ +-+-+ + +',
        ' . O .|. .|',
        '+ + + + +#+',
        ' . .|. .|. ',
        '+ + + + + +',
        '|. .|G .|. ',
        '+ + +-+ + +',
        ' . . . O .|',
        '+-+-+ +-+-+',
      ],
    },
  },
  {
    id: 'cistern',
    name: 'Cistern',
    number: 2,
    clockwise: {
      plan: [
        '+ +-+ + +-+',
        '|. .|. . .|',
        '+ + + + + +',
        '|. W W W .|',
        '+ + + + + +',
        ' . W . w . ',
        '+ + + + +-+',
        '|. W G|. .|',
        '+ + +#+ + +',
        '|. . . . .|',
        '+-+ + +-+ +',
      ],
    },
    counterClockwise: {
      plan: [
        '+-+-+ +-+-+',
        '|G .|. . . ',
        '+ +-+ + + +',
        ' . . . W W|',
        '+-+ + + + +',
        ' . .#. w . ',
        '+ + + + + +',
        '|. .|W W . ',
        '+ + + + + +',
        ' . . . .|.|',
        '+-+-+ +-+-+',
      ],
    },
  },
];

export function starterEpisode(): LabyrinthEpisode {
  return {
    format: 1,
    ruleset: 'labyrinth',
    id: 'under-the-town-hall',
    title: 'Under the Town Hall',
    description: 'Two night shifts, one set of cellars, and somebody has left the gears unlocked.',
    emblem: 'cellar-barrels',
    rules: { target: 3, characters: 4, objects: 2, startingCharacters: 2 },
    pairs: structuredClone(PAIRS),
    layouts: [{ id: 'four-cellars', name: 'Four cellars', ...corridor(2, 2) }],
    characters: [
      {
        id: 'lamplighter',
        name: 'Lamplighter',
        emblem: 'old-lantern',
        speed: 4,
        strength: 2,
        traits: [{ type: 'lockpick' }],
      },
      {
        id: 'porter',
        name: 'Porter',
        emblem: 'knapsack',
        speed: 3,
        strength: 3,
        traits: [{ type: 'carry', amount: 2 }],
      },
      {
        id: 'mudlark',
        name: 'Mudlark',
        emblem: 'frog',
        speed: 5,
        strength: 1,
        traits: [{ type: 'dwell', terrain: 'water' }],
      },
      {
        id: 'bailiff',
        name: 'Bailiff',
        emblem: 'gavel',
        speed: 3,
        strength: 3,
        traits: [{ type: 'break-gate' }],
      },
      {
        id: 'clock-winder',
        name: 'Clock-Winder',
        emblem: 'pocket-watch',
        speed: 4,
        strength: 1,
        traits: [{ type: 'engineer' }, { type: 'heal' }],
      },
    ],
    objects: [
      { id: 'ladder', name: 'Ladder', emblem: 'ladder', traits: [{ type: 'rope' }] },
      {
        id: 'coal-shovel',
        name: 'Coal Shovel',
        emblem: 'spade',
        traits: [{ type: 'bonus', amount: 1, when: 'attacking' }],
      },
      {
        id: 'petty-cash',
        name: 'Petty Cash',
        emblem: 'strongbox',
        traits: [{ type: 'treasure', amount: 1 }],
      },
    ],
    scenarios: [
      {
        id: 'night-shift',
        name: 'Night Shift',
        description: 'A short game for two, in four rooms.',
        story: {
          intro:
            'Whichever shift is first up the far stairs goes home early. The other one does the stocktaking.',
        },
        layout: 'four-cellars',
      },
    ],
  };
}
