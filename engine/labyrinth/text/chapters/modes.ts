import {
  bulleted,
  type Chapter,
  glossary,
  type Medium,
  ours,
  paragraph,
  type Passage,
} from '../../../core/rulebook';
import { type Mode, MODE_NAMES, MODES } from '../../table';

const WAYS: Readonly<Record<Mode, { emblem: string; prose: (string | Passage)[] }>> = {
  'free-choice': {
    emblem: 'hidden',
    prose: [
      'Choose your team in secret. Pick rooms in secret too: two pairs each with two or three players, and one each with four. Any others are drawn by chance, and shown.',
      ours('Chance replaces a pair that was picked twice with one that nobody picked.'),
    ],
  },
  'mutual-choice': {
    emblem: 'shaking-hands',
    prose: [
      'Starting with a random player, take turns to pick a pair of rooms openly. Go on round to pick the characters, and then the objects. Everybody takes each one that is picked, so the teams are the same.',
    ],
  },
  draft: {
    emblem: 'card-pick',
    prose: [
      'The rooms are drawn by chance, and shown. Starting with a random player, take turns to pick characters from one shared set. Whoever picked last begins on the objects. All get equal shares, so four players have smaller teams.',
      ours('Nobody drafts more than a full team. Smaller teams leave some rooms below their capacity.'),
    ],
  },
  'random-equal': {
    emblem: 'scales',
    prose: ['The rooms and one team are drawn by chance, and shown. Everybody plays with that team.'],
  },
  'total-random': {
    emblem: 'card-random',
    prose: ['The rooms are drawn by chance, and shown. Each player draws a team of their own.'],
  },
  'stand-alone': {
    emblem: 'cardboard-box',
    prose: [
      'Everybody plays with the characters and objects of one box, in the rooms of that box.',
      ours('If the layout needs more rooms, they are drawn from the spare box.'),
    ],
  },
};

export function waysToPlay(medium: Medium): Chapter {
  return {
    id: 'modes',
    title: 'Ways to play',
    blocks: [
      paragraph(
        'Whatever a scenario leaves open, of the teams and the rooms, is settled in one of these ways.',
      ),
      glossary(...MODES.map((mode) => ({ term: MODE_NAMES[mode], ...WAYS[mode] }))),
      bulleted(
        [
          ours(
            'A team never has a character twice, nor more copies of an object than a colour owns. What chance has drawn is not put back.',
          ),
        ],
        [
          ours(
            `You may play with a timer${medium === 'screen' ? ', which the set-up screen offers' : ''}. When your time runs out, finish the action that you began, and your turn ends.`,
          ),
        ],
      ),
    ],
  };
}
