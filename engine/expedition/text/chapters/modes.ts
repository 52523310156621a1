import { type Chapter, glossary, type Medium, ours, paragraph } from '../../../core/rulebook';
import { count } from '../../../core/words';
import type { SettledRules } from '../../content/rules';

export function defeatText(lossLimit: number | undefined): string {
  if (lossLimit === undefined) return 'Every champion is out.';
  if (lossLimit === 1) return 'Any champion is out. This ends the game at once.';
  return `${lossLimit} champions are out, or all of a smaller party. This ends the game at once.`;
}

export function theEnd({ lossLimit, roundLimit }: SettledRules): Chapter {
  return {
    id: 'end',
    title: 'How it ends',
    blocks: [
      paragraph(
        ours('The game ends as soon as every champion is either safe or out.'),
        'Your score is the number who are safe.',
      ),
      glossary(
        { term: 'Victory', emblem: 'laurel-crown', prose: ['The whole party is safe.'] },
        { term: 'Partial success', emblem: 'flying-flag', prose: ['Some are safe, and the others are out.'] },
        { term: 'Defeat', emblem: 'broken-shield', prose: [defeatText(lossLimit)] },
        {
          term: 'Out of time',
          emblem: 'sands-of-time',
          prose: [ours(`The journey is still unfinished after ${count(roundLimit, 'round')}.`)],
        },
      ),
    ],
  };
}

export function waysToPlay(medium: Medium): Chapter {
  return {
    id: 'modes',
    title: 'Ways to play',
    blocks: [
      glossary(
        {
          term: 'Solo',
          emblem: 'person',
          prose: [
            medium === 'screen'
              ? 'You lead the party, and the enemies move by themselves.'
              : 'You lead the party, and move the enemies as “How enemies think” says.',
          ],
        },
        {
          term: 'Co-op',
          emblem: 'three-friends',
          prose: [
            'You share the party, a round each. If you like, whoever is next rolls for the enemies, who still move by themselves.',
          ],
        },
        {
          term: 'Versus',
          emblem: 'crossed-swords',
          prose: [
            'One of you leads the party. The other moves the enemies, and may be as cunning as they please.',
            ours(
              'The party wins by a victory, and the enemies by a defeat or when time runs out. A partial success has no winner.',
            ),
          ],
        },
        {
          term: 'Match',
          emblem: 'trophy-cup',
          prose: [
            'Play versus twice, changing sides.',
            ours('Whoever brought more champions to safety wins. If that is level, the shorter game wins.'),
          ],
        },
        {
          term: 'Campaign',
          emblem: 'treasure-map',
          prose: [
            ours(
              'Play an episode’s scenarios in order with one party. Champions keep their gold, experience, abilities and items. Each scenario starts them in full health, those who were out included.',
            ),
            ours(
              'A victory or a partial success moves you on. Otherwise you try the scenario again, with what you had when it began.',
            ),
          ],
        },
      ),
      paragraph(
        'Champions, opponents and maps from different episodes mix freely. For a harder game, add more opponents.',
      ),
      paragraph(
        ours(
          medium === 'screen'
            ? 'You may undo a decision until a die is rolled, a card is drawn or another player takes over. For slips and house rules, the referee can move any piece, set any value and correct a roll.'
            : 'You may take back a decision until a die is rolled, a card is drawn or another player takes over.',
        ),
      ),
    ],
  };
}
