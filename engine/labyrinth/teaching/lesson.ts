import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { actions, type Asking, type Lesson, type Part, press } from '../../teaching/lesson';
import type { LabyrinthEvent } from '../events';
import { THE_BACK_DOOR } from './episode';

const steps = (squares: string): string =>
  squares
    .split(' ')
    .map((square) => `step ${square}`)
    .join(', ');

/** The coach points at the character until it is chosen, then at the deed's button if it has one, then at the square. */
const deed = (character: string, ask: string, tile: string, button?: string): Asking => ({
  ask,
  point: [{ button: character }, ...(button ? [{ button }] : []), { tile }],
});

const PARTS: Part<LabyrinthEvent>[] = [
  {
    title: 'Into the dark',
    steps: [
      {
        say: 'You are Blue. Get your characters across the rooms and out over Yellow’s line, or beat Yellow’s in combat. Three points win. In other games you first line up and hide your tokens; here that is done.',
        point: [{ tile: 'l3' }],
      },
      {
        say: 'Each turn you play an action card, and get that many action points. The first card of a game is always the 2.',
        point: [{ tile: 'a2' }],
        onward: 'Play the 2',
        arranged: ['play 2'],
        tells: [{ type: 'action-card', value: 2 }],
      },
      {
        say: 'The rooms lie face down, and nobody can enter them yet. Choose your Warrior, and click the first room to reveal it, for one point.',
        ...deed('Warrior', 'reveal blue:warrior, at room 1', 'd3'),
        arranged: actions('deal cellars-cw, quarters 0'),
        tells: [{ type: 'revealed', place: 1, tokens: ['yellow:sword'] }],
      },
      {
        say: 'Yellow hid a Sword in here. You revealed it, so you say where it lies. Put it on d2, within your Warrior’s reach.',
        ask: 'place yellow:sword d2',
        point: [{ tile: 'd2' }],
      },
      {
        say: 'One point is one move, of as many steps as a character’s speed. A square’s number counts the steps, and dots count the moves to one farther off. Walk the Warrior to d2, and he picks the Sword up.',
        ...deed('Warrior', `move blue:warrior, ${steps('b2 c2 d2')}`, 'd2'),
        tells: [{ type: 'took', token: 'blue:warrior', item: 'yellow:sword' }],
      },
      {
        say: 'A character carries one object, of any colour. Your points are spent, so now it is Yellow’s turn.',
        point: [{ tile: 'l2' }],
        onward: 'Watch',
        arranged: actions(
          `play 3, reveal yellow:hound, at room 2, deal cellars-ccw, quarters 0, place blue:rope j1, move yellow:hound, ${steps('k2 k3 j3 i3')}, move yellow:hound, ${steps('h3 g3 f3')}, stop`,
        ),
        tells: [{ type: 'stopped', token: 'yellow:hound', at: 'f3' }],
      },
    ],
  },
  {
    title: 'Jumping and fighting',
    steps: [
      {
        say: 'The Hound blocks the only door. Until a 4 is out, a card may be just one higher than any yet played. Yellow played 3, so play your 4.',
        ...press('Play the 4', 'play 4'),
      },
      {
        say: 'Nobody walks over a pit, but you have three jump cards for the whole game. Have the Warrior jump to f2.',
        ...deed('Warrior', 'jump blue:warrior, at f2', 'f2', 'Jump'),
        tells: [{ type: 'moved', how: 'jump', to: 'f2' }],
      },
      {
        say: 'Now he stands next to the Hound. Click it to attack.',
        ...deed('Warrior', 'attack blue:warrior, at yellow:hound', 'f3'),
      },
      {
        say: 'With the Sword it is 4 against 3, and each side adds a secret card. Any but the 0 can be played only once, so save your 6 and pick the 4.',
        ...press('Play the 4', 'card 4'),
        arranged: ['card 2'],
        meanwhile: 'Both cards are turned over, and the higher total wins. Have a look, and then go on.',
        tells: [{ type: 'fought', winner: 'attack' }],
      },
      {
        say: 'Eight against five: the Hound is wounded. It cannot act, and you may walk past it. Now move the Goblin onto the gear, on d4.',
        ...deed('Goblin', `move blue:goblin, ${steps('b4 c4 d4')}, stop`, 'd4'),
        tells: [{ type: 'wounded', token: 'yellow:hound' }],
      },
      {
        say: 'You have a point left, but need not spend it. End your turn, and see what the Troll does.',
        ...press('End turn', 'end'),
        arranged: actions(`play 2, move yellow:troll, ${steps('k4 k3')}, move yellow:troll, step j3, stop`),
        meanwhile: 'Here he comes. Slowly.',
        tells: [{ type: 'stopped', token: 'yellow:troll', at: 'j3' }],
      },
    ],
  },
  {
    title: 'Turning and escaping',
    steps: [
      {
        say: 'The Troll plugs the corridor, and no Goblin will shift him. The room will, though. Play your 5.',
        ...press('Play the 5', 'play 5'),
      },
      {
        say: 'A character on a gear can turn that room, or its twin, with all that is in it. The Troll is in the twin, so have the Goblin turn that.',
        ...deed(
          'Goblin',
          'rotate blue:goblin, at room 2 counter-clockwise',
          'h2',
          'Turn the twin counter-clockwise',
        ),
        tells: [{ type: 'rotated', place: 2, quarters: -1 }],
      },
      {
        say: 'The way is clear. Jump the Goblin over the pit, to f4.',
        ...deed('Goblin', 'jump blue:goblin, at f4', 'f4', 'Jump'),
      },
      {
        say: 'Run! Past the Hound, to i3.',
        ...deed('Goblin', `move blue:goblin, ${steps('f3 g3 h3 i3')}`, 'i3'),
      },
      {
        say: 'A character may act as often as you have points. Move the Goblin again, out over Yellow’s line.',
        ...deed('Goblin', `move blue:goblin, ${steps('j3 k3 l3')}`, 'l3'),
        tells: [{ type: 'scored', seat: 'blue', points: 2, reason: 'escape' }],
      },
    ],
  },
];

export const LABYRINTH_LESSON: Lesson<LabyrinthEpisode, LabyrinthEvent> = {
  episode: THE_BACK_DOOR,
  setup: { episode: THE_BACK_DOOR.id, scenario: 'two-cellars', mode: 'free-choice', seed: 1 },
  bots: { yellow: 'random' },
  opening: actions(
    'start warrior, start goblin, start hound, start troll, seat blue, room 2, hide rope, room 1, hide sword, seat blue',
  ),
  coach: { name: 'Tock', emblem: 'barn-owl', colour: '#7a4a8c' },
  parts: PARTS,
  freePlay: {
    title: 'On your own',
    say: 'A Goblin’s escape is worth 2. The last point is up to you: get the Warrior out, or beat the wounded Hound once more.',
    meanwhile: 'One more escape, or one kill, wins the game. H gives you a hint.',
    point: [{ button: 'Attack Yellow Hound' }, { button: 'Warrior' }, { tile: 'f3' }],
  },
};
