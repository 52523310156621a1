// Every rule in an author's words.
import { rule, type RuleEntry, type RuleGroup } from '../../../../editor/rules/rule-entry';

export const RULE_GROUPS: RuleGroup[] = [
  {
    title: 'Teams',
    rules: [
      rule('/characters', 'Characters', 'How many each team has.'),
      rule('/objects', 'Objects', 'How many each team brings.'),
      rule('/startingCharacters', 'On the starting line', 'The rest of a team is hidden in the rooms.'),
      {
        ...rule('/box', 'Box', 'The one that Stand-Alone plays with, unless players choose.'),
        open: { text: 'the first', placeholder: 'The first' },
      },
    ],
  },
  {
    title: 'Cards',
    rules: [
      rule('/actionCards', 'Action cards', 'Each seat’s, by their action points.'),
      rule('/combatCards', 'Combat cards', 'Each seat’s. The 0 is never used up.'),
      rule('/jumpCards', 'Jump cards', 'How many each seat has for the whole game.'),
      rule('/neutralCard', 'A neutral’s card', 'What a neutral character adds when it is attacked.'),
    ],
  },
  {
    title: 'Ending',
    rules: [
      {
        ...rule(
          '/target',
          'Points to win',
          'When a seat has this many, the turn is finished and the best score wins.',
        ),
        open: { text: '5 for two, 6 for more', placeholder: '5 / 6' },
      },
      rule(
        '/quietRounds',
        'Quiet rounds',
        'The game ends after so many in a row with no reveal, death or score.',
      ),
      rule('/roundLimit', 'Last round', 'A game that is still going after it goes to the best score.'),
    ],
  },
  {
    title: 'Special rules',
    rules: [
      rule('/allies', 'Allies', 'A third seat may join a combat beside it, on either side.'),
      rule('/runners', 'Runners and Blockers', 'Four seats play as two teams, on a layout of two levels.'),
      rule('/taps', 'Taps', 'A gear can flood one square of its room or of the twin, for a turn.'),
      rule(
        '/vessels',
        'Communicating vessels',
        'A gear can flood or drain its room, which does the opposite to the twin.',
      ),
    ],
  },
  {
    title: 'Pedestals and libraries',
    rules: [
      rule('/pedestalObject', 'On a pedestal', 'The object that lies on each.'),
      rule(
        '/libraryScrolls',
        'In the libraries',
        'Each library draws one of these when its room is revealed.',
      ),
    ],
  },
];

export const ALL_RULES: RuleEntry[] = RULE_GROUPS.flatMap(({ rules }) => rules);
