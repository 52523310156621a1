import { bulleted, type Chapter, glossary, ours, paragraph } from '../../../core/rulebook';
import type { SettledRules } from '../../content/rules';

export function theTurn({ actionCards }: SettledRules): Chapter {
  return {
    id: 'turn',
    title: 'Your turn',
    blocks: [
      paragraph(
        'Play an action card, and spend up to that many AP. Any that you leave are lost. When you have no action card left, take them all back. Turns go clockwise.',
      ),
      paragraph(
        `The game starts gently. Its first card must be the ${Math.min(...actionCards)}. After that, a card may be at most 1 higher than the highest that anyone has played.`,
        ours('You may always play the lowest card in your hand.'),
      ),
      paragraph(
        'An action costs 1 AP unless it says otherwise, and one character may take several. Finish each before you begin the next. Only unwounded characters act.',
        ours('You cannot take an action that could have no effect.'),
      ),
      glossary(
        {
          term: 'Reveal',
          emblem: 'torch',
          prose: [
            'Turn up a face-down room that your character has an open edge onto. From your own starting line, you may reveal any room that the line touches.',
            'Put the room’s tokens face up, one to a square, on empty floor or the gear. You place them all, except the objects of your own colour, which an opponent then places.',
            ours(
              'That is the next player clockwise. You place neutral objects yourself. A token that finds no square leaves the game, and scores nothing. Nothing can enter a room while it is face down.',
            ),
          ],
        },
        {
          term: 'Rotate',
          emblem: 'clockwise-rotation',
          prose: [
            'A character on a gear gives a quarter turn to that room, or to its twin if that is revealed. A room turns the way of its own arrow.',
            ours('Its walls, tokens and markers all turn with it.'),
          ],
        },
        { term: 'Move or jump', emblem: 'walking-boot', prose: ['See “Moving and carrying”.'] },
        { term: 'Attack', emblem: 'crossed-swords', prose: ['See “Combat and wounds”.'] },
        {
          term: 'Use something',
          emblem: 'magic-swirl',
          prose: ['Use a trait of the character, an object that it carries, or the terrain beside it.'],
        },
      ),
      paragraph(
        ours(
          'After every action, in this order: cancelled illusions vanish, overloaded bridges break, the terrain acts on every token, and VP are scored. Go round again until nothing changes.',
        ),
      ),
    ],
  };
}

export function moving(): Chapter {
  return {
    id: 'moving',
    title: 'Moving and carrying',
    blocks: [
      paragraph(
        'A move takes a character up to its speed in steps, each to an adjacent square. It may pass friends, objects and wounded enemies, but not unwounded enemies. It may stop with an object or a wounded friend, but with no other character.',
        ours(
          'Take only steps that still leave you somewhere legal to stop. A move may end in death only under falling rocks, or in terrain that is the character’s Weakness.',
        ),
      ),
      paragraph(
        'A character can carry one object of any colour, or one wounded friend. One with room for more has a free hand.',
      ),
      bulleted(
        [
          'During a move it may take and drop things freely, swap with a friend that it passes, or take a wounded enemy’s object.',
          ours('A swap is a drop and a take, after which the friend holds what was dropped.'),
        ],
        [
          'Nothing is dropped on an obstacle, except a rope, or under falling rocks an object that shields from them.',
        ],
        [
          ours(
            'Each square must be within its limits as you leave it, and your own load when the move ends. A character that stops on something that it can carry is holding it, and so is a wounded one that lies on an object.',
          ),
        ],
        [ours('A wounded character that is picked up leaves its own object behind.')],
      ),
      glossary(
        {
          term: 'Jump',
          emblem: 'jump-across',
          prose: [
            'For 1 AP and a jump card, which is gone for good, cross one adjacent obstacle with no character on it. Go straight on or turn a corner, and land next to it, where you may legally stop. A character with speed 0 cannot jump.',
            ours('Nobody jumps into water to swim, or onto a character on a rival’s line.'),
          ],
        },
        {
          term: 'Escape',
          emblem: 'exit-door',
          prose: [
            'A character that steps onto another player’s starting line leaves the game at once, with all that it carries. A friend who is carried out scores nothing. A wounded enemy on the line does not stop one who walks out.',
            ours('An unwounded character blocks its square of the line, even to flyers.'),
          ],
        },
        {
          term: 'Your own line',
          emblem: 'flying-flag',
          prose: ['Your characters may move and fight on it, and can be attacked there.'],
        },
      ),
    ],
  };
}
