import {
  bulleted,
  type Chapter,
  glossary,
  type Medium,
  numbered,
  ours,
  paragraph,
} from '../../../core/rulebook';
import { count, listOf } from '../../../core/words';
import type { SettledRules } from '../../content/rules';

export const valuesOf = (cards: readonly number[]): string => listOf(cards.map(String));

export function howToPlay(rules: SettledRules, medium: Medium): Chapter {
  return {
    id: 'how-to-play',
    title: 'How to play',
    blocks: [
      paragraph(
        'You lead a team into a labyrinth of rooms that turn. Win victory points (VP) by walking your characters out over a rival’s starting line, and by killing those who try the same.',
        'The rooms begin face down, with part of each team hidden in them. Every turn goes like this.',
      ),
      numbered(
        [
          `Play one of your action cards: ${listOf(rules.actionCards.map(String), 'or')}. It gives you that many action points (AP).`,
        ],
        [
          'Spend them one at a time, on any of your characters. For 1 AP a character can reveal a room, move, turn a room from its gear, attack, jump, or use a trait or an object.',
        ],
        ['Leave the card where it is. You get your action cards back only when you have played them all.'],
      ),
      paragraph(
        'There are no dice. In a combat, each side adds a secret card to its strength. The loser is wounded, and one who loses while wounded dies. Combat cards do not come back, so choose your fights.',
      ),
      paragraph(
        medium === 'screen'
          ? 'That is enough to begin. The game shows where a character can go, what a gear would do, and who would join a fight. The other chapters are for looking things up.'
          : 'Read on as far as “Scoring and the end”, lay out a scenario, and begin. The other chapters are for looking things up.',
      ),
    ],
  };
}

export function theLabyrinth(): Chapter {
  return {
    id: 'labyrinth',
    title: 'The labyrinth',
    blocks: [
      glossary(
        {
          term: 'Rooms',
          emblem: 'maze',
          prose: [
            'A room has five squares by five, and one gear. Rooms come in pairs of twins with the same number. One twin turns clockwise, and the other counter-clockwise.',
            'Two rooms are adjacent if they touch along at least one square.',
            ours('Walls make no difference to that.'),
          ],
        },
        {
          term: 'Adjacent squares',
          emblem: 'move',
          prose: [
            'Two squares are adjacent if they share a side and nothing closes it. Each room has its own border, so both must be open where two rooms meet. Nothing is ever diagonal.',
          ],
        },
        {
          term: 'Tokens',
          emblem: 'two-coins',
          prose: [
            'Characters and objects are tokens. When an action ends, a square holds at most two, and never two objects, two unwounded characters or two enemies. What a Strong back carries is exempt.',
            ours('It stays exempt after its carrier has died.'),
          ],
        },
        {
          term: 'Sight',
          emblem: 'eye-target',
          prose: [
            'Sight runs along a row or a column. Walls, closed portcullises, mist, 3D obstacles, face-down rooms and characters stop it, even wounded ones. Objects do not.',
          ],
        },
      ),
      paragraph(
        ours(
          'The layouts and the plans of the rooms are our own. There is nothing outside the rooms and the starting lines.',
        ),
      ),
    ],
  };
}

export function settingUp(rules: SettledRules, medium: Medium): Chapter {
  const isPaper = medium === 'paper';
  return {
    id: 'set-up',
    title: 'Setting up',
    blocks: [
      paragraph(
        `You have a team of ${count(rules.characters, 'character')} and ${count(rules.objects, 'object')}, the action cards ${valuesOf(rules.actionCards)}, the combat cards ${valuesOf(rules.combatCards)}, and ${count(rules.jumpCards, 'jump card')}.`,
        'The scenario gives the teams and the rooms, or leaves them to one of the “Ways to play”.',
      ),
      numbered(
        isPaper
          ? [
              'Shuffle the rooms, and lay them face down as the layout shows.',
              ours('Spin each as you lay it, so that nobody knows which way it faces.'),
            ]
          : [
              'The rooms are dealt face down.',
              ours(
                'Chance draws a room, and the way that it faces, only when it is revealed. That is as good as a deal.',
              ),
            ],
        [
          `Put ${count(rules.startingCharacters, 'character')} face down on your starting line.`,
          ours(
            'They stand on squares 2, 4, 7 and 9 of a long line, or 1, 2, 4 and 5 of a short one. Fewer than four take the inner ones first.',
          ),
        ],
        [
          'Starting with a random player, take turns to put one of your other tokens face down on a room. The layout gives each room a capacity: the most tokens that it takes.',
          ours('A player with no token left is skipped.'),
        ],
        ['Show the characters on the lines. A random player begins.'],
      ),
      paragraph('These are the secrets.'),
      bulleted(
        [
          'Nobody may look at a face-down room, a library’s scroll or another player’s face-down token.',
          ours('You may look at your own, and everybody may see each token’s colour and room.'),
        ],
        [
          'A combat card is secret until both are chosen.',
          ours('Every card is played openly, so anyone may know which cards you have left.'),
        ],
        [
          'What characters carry is public, and so is the score.',
          ours('A team or a room that was picked in secret stays so until play reveals it.'),
        ],
      ),
    ],
  };
}
