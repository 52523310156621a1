import type { SkirmishEpisode } from '../../generated/skirmish';
import { actions, type Lesson, type Part, press } from '../../teaching/lesson';
import type { SkirmishEvent } from '../events';
import { THE_PANTRY } from './episode';

const PARTS: Part<SkirmishEvent>[] = [
  {
    title: 'To the door',
    steps: [
      {
        say: 'Two thieves hold the pantry, the Stronghold with the gold border. You are Red, and win if anybody of yours is inside when turn 3 ends.',
        point: [{ tile: 'h3' }],
      },
      {
        say: 'First, each side deploys in its own zone. Fletch, your archer, is there already. Put Bryn next to him, on c3.',
        ask: 'at c3',
        point: [{ tile: 'c3' }],
        tells: [{ type: 'turn', turn: 1 }],
      },
      {
        say: 'In a turn, the sides take turns to activate one character, until all have acted. Click Bryn to begin with her.',
        ask: 'pick red:bryn',
        point: [{ tile: 'c3' }],
      },
      {
        say: 'Actions cost Endurance, E for short, and Bryn has 5. The dots on a square show what it costs to move there. Walk to e4, for 2E.',
        ask: 'walk, to d4, to e4, stop',
        point: [{ tile: 'e4' }],
        tells: [{ type: 'pool', piece: 'red:bryn', change: -2, holds: 3 }],
      },
      {
        say: 'A closed door is as good as a wall, to feet and to arrows. Click this one to open it, for 1E.',
        ask: 'open f4',
        point: [{ tile: 'f4' }],
      },
      {
        say: 'She may move only once in an activation, so end it. Endurance that is left over is kept, and she will want it soon.',
        ...press('End activation', 'end'),
      },
      {
        say: 'Last, choose which way she faces: some skills bite harder from behind. Face east. She then recovers 5E.',
        ...press('East', 'face east'),
        tells: [{ type: 'pool', piece: 'red:bryn', why: 'recovery', change: 5 }],
      },
    ],
  },
  {
    title: 'Blows and arrows',
    steps: [
      {
        say: 'Now Blue activates one. An attack takes two rolls of a ten-sided die: one must beat Def to hit, and the next Armor to injure.',
        point: [{ tile: 'h5' }],
        onward: 'Watch',
        arranged: actions('pick blue:nibs, walk, to g4, to f4, stop, attack fork, target red:bryn, die 7'),
        meanwhile: 'Here comes Nibs, with a toasting fork.',
        tells: [{ type: 'hit-roll', target: 'red:bryn', result: 'hit' }],
      },
      {
        say: 'A hit! But spare Endurance pays for reactions, and Bryn has a shield. Block, for 2 more Armor against this hit.',
        ...press('Block', 'react red:bryn block'),
        arranged: actions('die 6, end, face west, pick red:fletch'),
        tells: [{ type: 'injury-roll', margin: 0, injuries: 0 }],
      },
      {
        say: 'Seven does not beat Armor 7: not a scratch. Now Fletch. Point at Gulp to see the odds: the crates are cover, and take 2 off the roll. Shoot!',
        ask: 'attack bow, target blue:gulp',
        point: [{ tile: 'i4' }],
        arranged: actions('die 7, die 6'),
        tells: [
          { type: 'hit-roll', cover: 'partial', result: 'hit' },
          { type: 'injured', target: 'blue:gulp', injuries: 1 },
        ],
      },
      {
        say: 'One injury. Each weakens his Armor, and as many as his Tuf, which is 4, defeat him. End Fletch’s activation.',
        ...press('End activation', 'end'),
      },
      {
        say: 'Keep him facing east, and see what Gulp makes of that.',
        ...press('East', 'face east'),
        arranged: actions('pick blue:gulp, walk, to h3, stop, end, face west'),
        meanwhile: 'He has put down the cheese. That is a bad sign.',
        tells: [{ type: 'turn', turn: 2 }],
      },
    ],
  },
  {
    title: 'Skills',
    steps: [
      {
        say: 'All have acted, so turn 2 begins. Nibs blocks the doorway. Activate Bryn.',
        ask: 'pick red:bryn',
        point: [{ tile: 'e4' }],
      },
      {
        say: 'Skills often cost Mana, M for short, which does not come back by itself. Choose Power Attack, and click Nibs.',
        ask: 'use power-attack with blade, target blue:nibs',
        point: [{ button: 'Power Attack' }, { tile: 'f4' }],
        arranged: actions('die 10, die 4'),
        tells: [
          { type: 'hit-roll', result: 'crit' },
          { type: 'defeated', piece: 'blue:nibs' },
        ],
      },
      {
        say: 'A 10 is a critical hit, and Nibs is out. Actions come in any order, so Bryn can still move. Walk into the Stronghold, to g4.',
        ask: 'walk, to f4, to g4, stop',
        point: [{ tile: 'g4' }],
      },
    ],
  },
];

export const SKIRMISH_LESSON: Lesson<SkirmishEpisode, SkirmishEvent> = {
  episode: THE_PANTRY,
  setup: { episode: THE_PANTRY.id, scenario: 'supper', mode: 'battle', seed: 1 },
  bots: { blue: 'quick' },
  opening: actions(
    'at h2, pick blue:nibs, at h5, pick red:fletch, at c4, pick blue:gulp, at i4, pick red:bryn',
  ),
  coach: { name: 'Sergeant Crumb', emblem: 'seated-mouse', colour: '#7a4a8c' },
  parts: PARTS,
  freePlay: {
    title: 'On your own',
    say: 'The rest is up to you: stay inside until turn 3 ends, or defeat Gulp. Bryn can still afford a plain swing of her Blade at him.',
    meanwhile: 'Keep somebody in the Stronghold until turn 3 ends, or defeat Gulp. H gives you a hint.',
    point: [{ tile: 'h3' }],
  },
};
