import type { ExpeditionEpisode } from '../../generated/expedition';
import { type Asking, type Lesson, type Part, press, ROLL } from '../../teaching/lesson';
import type { ExpeditionEvent } from '../events';
import { GRANDADS_TEETH } from './episode';

const dice = (...values: number[]): string[] => values.map((value) => `die ${value}`);
const cards = (...ids: string[]): string[] => ids.map((id) => `card ${id}`);

const pick = (name: string): Asking => press(name, `champion ${name.toLowerCase()}`);
const move = (die: number, tile: string): Asking => ({
  ask: `move ${die} ${tile}`,
  point: [{ button: `Die ${die}` }, { tile }],
});

const PARTS: Part<ExpeditionEvent>[] = [
  {
    title: 'Setting out',
    steps: [
      {
        say: 'Bring both twins to the glowing target, marked Goal, and you win. I’ll ring what to look at, and my arrow shows what to click.',
        point: [{ tile: 'm2' }],
      },
      {
        say: 'The twins are your champions. They wait off the map, at the outpost. Hearts are health, and bolts are energy.',
        point: [{ panel: 'Hattie' }],
        onward: 'Roll',
        arranged: dice(2, 3),
      },
      {
        say: 'Each turn two dice are rolled for you, and one champion gets them both. Choose Hattie.',
        ...pick('Hattie'),
        tells: [{ type: 'roll', dice: [2, 3] }],
      },
      {
        say: 'A die is one step of exactly that many tiles, and the tent counts as the first. Take the 2: click tile b4.',
        ...move(2, 'b4'),
        tells: [{ type: 'moved', route: ['a4', 'b4'] }],
      },
      {
        say: 'Now the 3. A step may turn corners, but it can’t stop short or double back: go to c2.',
        ...move(3, 'c2'),
        tells: [{ type: 'moved', route: ['c4', 'c3', 'c2'] }],
      },
    ],
  },
  {
    title: 'Exploring and tests',
    steps: [
      {
        say: 'Where a champion’s move ends, she explores. On a plain tile that means a card from these decks.',
        point: [{ panel: 'Decks' }],
        onward: 'Draw',
        arranged: cards('wilderness', 'challenge', 'a-sheep-in-the-stile'),
        tells: [{ type: 'draw', deck: 'tile' }],
      },
      {
        say: 'A challenge! Hattie must make 8 or more with two dice, plus her skill of 1. Roll them.',
        ...press('Roll the dice', ROLL),
        arranged: dice(1, 4),
        tells: [{ type: 'test', kind: 'challenge', rating: 8, bonus: 1 }],
      },
      {
        say: 'Only 6, but don’t sulk. One energy rolls a die again, so reroll the 1.',
        ...press('Reroll the 1', 'reroll 1'),
        arranged: dice(2),
        tells: [
          { type: 'test-roll', dice: [1, 4], bonus: 1 },
          { type: 'change', resource: 'energy', amount: -1 },
        ],
      },
      {
        say: 'One short. Once in each test, an energy can add 1 instead: boost it.',
        ...press('Boost by 1', 'boost'),
        meanwhile: 'That’s my girl! Read what she wins, and continue.',
        tells: [{ type: 'test-result', total: 8, passed: true }],
      },
      {
        say: 'After your turn, every enemy has one. The Goose rolls her die, and hunts the nearest champion by road.',
        point: [{ tile: 'j5' }],
        onward: 'Watch',
        arranged: dice(2),
        tells: [
          { type: 'hunt', target: 'hattie' },
          { type: 'moved', unit: 'goose', from: 'j5' },
        ],
      },
    ],
  },
  {
    title: 'Abilities and shopping',
    steps: [
      {
        say: 'That sheep was an experience, and experience buys abilities before you roll. Open Hattie’s card, and learn Run-Up.',
        ask: 'learn hattie run-up',
        point: [{ button: 'Learn Run-Up' }, { button: 'Hattie' }],
        arranged: dice(1, 2),
        tells: [{ type: 'change', resource: 'experience', amount: -1 }],
      },
      { say: 'You may pick the same champion as often as you like. Hattie again.', ...pick('Hattie') },
      {
        say: 'Spend the dice in either order. Click the 2 to light its tiles, then go to d1.',
        ...move(2, 'd1'),
      },
      {
        say: 'The green token is a settlement, which gives back some energy and health. Step into it with the 1.',
        ...move(1, 'e1'),
        tells: [{ type: 'change', resource: 'energy', amount: 1 }],
      },
      {
        say: 'It has a shop, too, where gold buys the items on your own card. Buy the Wellingtons: I know that path.',
        ...press('Buy Wellingtons', 'buy wellingtons'),
        arranged: dice(1, 4, 2),
        meanwhile: 'Very smart. Here comes the Goose, in her own time.',
        tells: [
          { type: 'change', resource: 'gold', amount: -2 },
          { type: 'moved', unit: 'goose' },
        ],
      },
    ],
  },
  {
    title: 'Hazards and jumps',
    steps: [
      { say: 'Now for the muddy part. Choose Hattie.', ...pick('Hattie') },
      {
        say: 'Passing a red hazard takes a test of 9, and failing stops you on it. Point at g3 to see the odds, then take the 4 there.',
        ...move(4, 'g3'),
        arranged: dice(3, 3),
        tells: [{ type: 'test', kind: 'hazard', rating: 9 }],
      },
      {
        say: 'She rolled 6, her skill made it 7, and the Wellingtons made it 9. What did I tell you?',
        point: [{ tile: 'g1' }],
        tells: [
          { type: 'test-roll', dice: [3, 3], bonus: 3 },
          { type: 'test-result', total: 9, passed: true },
        ],
      },
      {
        say: 'The black block is perilous terrain. Nobody walks on it, but a die of exactly its number jumps straight over.',
        point: [{ tile: 'h3' }],
      },
      {
        say: 'It wants a 3, and Hattie has a 2. That’s what abilities are for: use Run-Up, for 1 energy.',
        ...press('Run-Up', 'use run-up'),
        tells: [{ type: 'change', resource: 'energy', amount: -1 }],
      },
      { say: 'Turn the 2 into a 3.', ...press('Turn the 2 into a 3', 'adjust 2 3') },
      {
        say: 'Now jump, to i3. Knees up!',
        ...move(3, 'i3'),
        arranged: cards('wilderness', 'portal'),
        tells: [{ type: 'moved', by: 'jump' }],
      },
      {
        say: 'She explored where she landed, and found a portal. Remember where it is.',
        point: [{ tile: 'i3' }],
        tells: [{ type: 'token', token: 'portal' }],
      },
    ],
  },
  {
    title: 'Being struck',
    steps: [
      {
        say: 'An enemy attacks by ending a step on you. The Goose is 6 tiles from Hattie, so let’s hope she doesn’t roll a 6.',
        point: [{ tile: 'h6' }],
        onward: 'Watch',
        arranged: dice(6),
        tells: [
          { type: 'hunt', distance: 6 },
          { type: 'attack', unit: 'goose' },
        ],
      },
      {
        say: 'Pecked! Hattie loses 1 health and runs back to the outpost, with all she owns. At no health she would be out.',
        point: [{ panel: 'Hattie' }],
        onward: 'Roll',
        arranged: dice(2, 4),
        tells: [
          { type: 'change', unit: 'hattie', resource: 'health', amount: -1 },
          { type: 'moved', unit: 'hattie', to: 'outpost' },
        ],
      },
      { say: 'Nobody pecks his sister but him. Choose Ned.', ...pick('Ned') },
      { say: 'In by the tent with the 2, to b4.', ...move(2, 'b4') },
      {
        say: 'The grey arch is a dungeon, which has a deck of its own. Take the 4 there, to d6.',
        ...move(4, 'd6'),
        arranged: [...cards('treasure'), ...dice(6, 1, 3)],
        meanwhile: 'Treasure! But now Ned is the nearest, and here she comes.',
        tells: [
          { type: 'draw', deck: 'dungeon', card: 'treasure' },
          { type: 'hunt', target: 'ned' },
        ],
      },
    ],
  },
  {
    title: 'Attacking',
    steps: [
      {
        say: 'Ned has found treasure, and the Goose has found Ned. She is 4 tiles off, and you have a 1 and a 3: choose him.',
        ...pick('Ned'),
        tells: [{ type: 'roll', dice: [1, 3] }],
      },
      { say: 'Creep up with the 1, to e6.', ...move(1, 'e6') },
      {
        say: 'You attack as she does, by ending a step on her. It takes a test against her rating of 7: at her, on h6!',
        ...move(3, 'h6'),
        arranged: dice(5, 3),
        tells: [{ type: 'test', kind: 'attack', rating: 7 }],
      },
      {
        say: 'Shooed! She had only 1 health, so she leaves the map, and Ned gets her reward. He still explores, mind.',
        point: [{ panel: 'The Goose' }],
        onward: 'Draw',
        arranged: cards('wilderness', 'spawn', 'easy'),
        tells: [
          { type: 'defeated', unit: 'goose' },
          { type: 'change', unit: 'ned', resource: 'gold', amount: 1 },
        ],
      },
      {
        say: 'Bother: that was a spawn card, and the Goose is back. But she must spend her die in full, just like you.',
        point: [{ tile: 'j5' }],
        onward: 'Watch',
        arranged: dice(6, 5, 6),
        tells: [{ type: 'spawn', unit: 'goose', at: 'j5' }],
      },
    ],
  },
  {
    title: 'Portals and the target',
    steps: [
      {
        say: 'Straight past him, the silly article. And you have rolled a 6, so choose Hattie.',
        ...pick('Hattie'),
        tells: [
          { type: 'pursue', overshoots: true },
          { type: 'roll', dice: [5, 6] },
        ],
      },
      {
        say: 'From the outpost, a 6 takes you straight to any portal. Click the 6, then the portal on i3.',
        ...move(6, 'i3'),
        tells: [{ type: 'moved', by: 'portal' }],
      },
      {
        say: 'The target takes an exact step, like any tile, and it is 5 away. Bring her in!',
        ...move(5, 'm2'),
        tells: [{ type: 'safe', unit: 'hattie' }],
      },
      {
        say: 'Hattie is safe. If you ever miss something, the chronicle has it all, and F1 has the rules.',
        point: [{ panel: 'Chronicle' }],
        arranged: dice(1),
        tells: [{ type: 'safe', unit: 'hattie' }],
      },
    ],
  },
];

export const EXPEDITION_LESSON: Lesson<ExpeditionEpisode, ExpeditionEvent> = {
  episode: GRANDADS_TEETH,
  setup: { episode: GRANDADS_TEETH.id, scenario: 'grandads-teeth', mode: 'solo', seed: 1 },
  coach: { name: 'Gran', emblem: 'teapot', colour: '#7a4a8c' },
  parts: PARTS,
  freePlay: {
    title: 'On your own',
    say: 'I’m off to put the kettle on, so Ned is all yours. A clever person could bring him in this very turn. If in doubt, press Hint.',
    meanwhile:
      'Point at any tile to see the route and the odds. Undo takes a step back, as long as nothing has been rolled or drawn since.',
    point: [{ button: 'Do it' }, { button: 'Hint' }],
  },
};
