import {
  bulleted,
  type Chapter,
  glossary,
  numbered,
  ours,
  paragraph,
  type Passage,
} from '../../../core/rulebook';
import { count } from '../../../core/words';
import { type SettledRules, targetOf } from '../../content/rules';

export const NO_ALLIES = 'A combat is between two colours only. Other players cannot join it.';

export function combat({ allies, combatCards }: SettledRules): Chapter {
  return {
    id: 'combat',
    title: 'Combat and wounds',
    blocks: [
      numbered(
        [
          'For 1 AP, name an enemy who is adjacent to your character and was not wounded this turn.',
          ours('One who is being carried cannot be named.'),
        ],
        [
          'Those two fight. So does every unwounded character of their colours who is adjacent to an opposing fighter, and so on until nobody is added. Anyone healed this turn stays out.',
        ],
        [
          allies
            ? ours(
                'Each other player with unwounded characters adjacent to a fighter, going clockwise, adds them all to one side or stays out. Such allies play no card and score nothing, but they share a defeat.',
              )
            : NO_ALLIES,
        ],
        [ours('The attacker and then the defender may use Confusion, if they have it.')],
        [
          'Both pick a combat card in secret, and show them together. A side’s total is its card, plus the strength and bonuses of its fighters.',
        ],
        [
          'A tie does nothing. Otherwise each unwounded loser is wounded, and a loser who was already wounded dies. Both cards are gone for good, except that you always keep a 0.',
          ...(combatCards.includes(0)
            ? []
            : [ours('With no card left, you fight as if you had played a 0.')]),
        ],
      ),
      paragraph(
        'For example, a character of strength 3 attacks one of strength 2, who has a friend of strength 2 beside the attacker. It is 3 against 4. The attacker plays a 4 and the defender a 2, which makes 7 against 6. Both defenders are wounded.',
      ),
      glossary(
        {
          term: 'Wounded',
          emblem: 'bleeding-wound',
          prose: [
            'A wounded character cannot act. It has strength 0, and no traits but those that say otherwise. It fights only when it is named, and it can win. It keeps its object, and whatever that gives without being used.',
          ],
        },
        {
          term: 'Dead',
          emblem: 'tombstone',
          prose: [
            'A dead character leaves the game. Its object stays on the square; on an obstacle it is destroyed, unless it is a rope. A carried character dies if its carrier is wounded or killed.',
          ],
        },
        {
          term: 'Healed',
          emblem: 'healing',
          prose: [
            'A character that was healed by a trait cannot act again in that turn.',
            ours('Nobody can be healed while an unwounded character is on the same square.'),
          ],
        },
      ),
    ],
  };
}

function targetText(rules: SettledRules): string {
  const [few, many] = [targetOf(rules, 2), targetOf(rules, 3)];
  return few === many
    ? `The target is ${few} VP.`
    : `The target is ${few} VP with two players, and ${many} with three or four.`;
}

export function limitsText({ quietRounds, roundLimit }: SettledRules): Passage {
  return ours(
    `The game also ends when no character is left, after ${count(quietRounds, 'round')} in a row with no reveal, death or score, or after round ${roundLimit}. The highest score then wins, and tied leaders share the win.`,
  );
}

export const DEADLOCK: Passage = ours(
  'If a round passes with no reveal, death or score, and none of the characters that are left could ever fight, reveal a room or earn a point again, the game ends there. That happens when all are wounded with no healing in reach, or shut in. Killing your own does not count as a way to play on.',
);

export function scoring(rules: SettledRules): Chapter {
  return {
    id: 'scoring',
    title: 'Scoring and the end',
    blocks: [
      bulleted(
        ['Score 1 VP for each of your characters that escapes, by any rival’s line.'],
        [
          'Score 1 VP for each enemy that you kill.',
          ours(
            'A kill in combat goes to the player whose card won, and any other to the player whose turn it is.',
          ),
        ],
        [
          'If you kill a character of your own, your opponents score for it.',
          ours('Each of them gets the full value.'),
        ],
        ['Some characters and objects are worth more, as their cards say.'],
      ),
      paragraph(
        `${targetText(rules)} When somebody reaches it, the turn is played to its end, and the highest score wins.`,
        ours('If the lead is tied, play on until a turn ends with one leader.'),
      ),
      paragraph(
        ours(
          'A round is one turn for each player. A player with no character left, face up or face down, is skipped and keeps their VP.',
        ),
      ),
      paragraph(DEADLOCK, limitsText(rules)),
    ],
  };
}
