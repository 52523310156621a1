// The tutorial's own episode. The lesson's script depends on every square and number here.
import type { LabyrinthEpisode, Pair } from '../../generated/labyrinth';

const CELLARS: Pair = {
  id: 'cellars',
  name: 'The Cellars',
  number: 1,
  clockwise: {
    name: 'The Coal Cellar',
    plan: [
      '+ +-+ +-+-+',
      '|. . . O .|',
      '+-+-+ + + +',
      ' . . . O .|',
      '+ +-+ + + +',
      ' . .|. O . ',
      '+ +-+-+ + +',
      ' . . G O .|',
      '+ + + + + +',
      '|. . . O .|',
      '+-+ + +-+ +',
    ],
  },
  counterClockwise: {
    name: 'The Jam Cellar',
    plan: [
      '+ +-+ + +-+',
      '|. .|.|. .|',
      '+ + + + + +',
      '|. G|.|O . ',
      '+ +-+ +-+ +',
      ' . . . . . ',
      '+ +-+ +-+ +',
      '|. .|.|. . ',
      '+ + + + + +',
      '|O .|.|. .|',
      '+-+-+ +-+ +',
    ],
  },
};

export const THE_BACK_DOOR: LabyrinthEpisode = {
  format: 1,
  ruleset: 'labyrinth',
  id: 'the-back-door',
  title: 'The tutorial',
  description: 'The smallest labyrinth there is.',
  emblem: 'barn-owl',
  rules: { target: 3, characters: 2, objects: 1, startingCharacters: 2 },
  pairs: [CELLARS],
  layouts: [
    {
      id: 'two-cellars',
      name: 'Two cellars',
      places: [
        { x: 0, y: 0, capacity: 1 },
        { x: 5, y: 0, capacity: 1 },
      ],
      lines: [
        { x: -1, y: 0, runs: 'south', length: 5 },
        { x: 10, y: 0, runs: 'south', length: 5 },
      ],
    },
  ],
  characters: [
    { id: 'warrior', name: 'Warrior', emblem: 'barbute', speed: 3, strength: 3 },
    {
      id: 'goblin',
      name: 'Goblin',
      emblem: 'goblin-head',
      speed: 4,
      strength: 1,
      traits: [{ type: 'escape-points', amount: 2 }],
    },
    { id: 'hound', name: 'Hound', emblem: 'hound', speed: 4, strength: 3 },
    { id: 'troll', name: 'Troll', emblem: 'troll', speed: 2, strength: 4 },
  ],
  objects: [
    {
      id: 'sword',
      name: 'Sword',
      emblem: 'broadsword',
      traits: [{ type: 'bonus', amount: 1, when: 'attacking' }],
    },
    { id: 'rope', name: 'Rope', emblem: 'rope-coil', traits: [{ type: 'rope' }] },
  ],
  scenarios: [
    {
      id: 'two-cellars',
      name: 'The Back Door',
      description: 'Two small cellars, in which you learn the game.',
      story: {
        intro:
          'A Warrior and a Goblin came into the Clockwright’s house to get out of the rain, and the front door has since turned to face a wall. The back door is two cellars away. So are the Hound and the Troll, who live here.\n\nTock, the owl from the hall clock, knows the way. She will tell you on the hour, and at all other times.',
      },
      layout: 'two-cellars',
      pairs: ['cellars'],
      teams: [
        { characters: ['warrior', 'goblin'], objects: ['rope'] },
        { characters: ['hound', 'troll'], objects: ['sword'] },
      ],
    },
  ],
};
