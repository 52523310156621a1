import {
  bulleted,
  type Chapter,
  glossary,
  type Medium,
  numbered,
  ours,
  paragraph,
} from '../../../core/rulebook';
import { listOf } from '../../../core/words';
import type { SettledRules } from '../../content/rules';

export const PURSUIT_ORDER = [
  'A step that attacks its prey.',
  'A step that attacks another champion, the weaker first.',
  'A shortcut: a jump that gains more ground than the die could walk.',
  'The step that ends nearest its prey.',
  'The step with the higher die.',
  'The step that ends nearest a target tile, to stand in your way.',
  'The step that ends first in reading order.',
];

export function minionStats({ health, damage, rating, reward }: SettledRules['minion']): string {
  const pay = (['gold', 'experience'] as const)
    .filter((what) => reward[what] > 0)
    .map((what) => `${reward[what]} ${what}`);
  return `Each has ${health} health and a rating of ${rating}, deals ${damage} damage, and is worth ${listOf(pay) || 'nothing'}.`;
}

export function enemies({ minion, stopAfterAttack }: SettledRules): Chapter {
  return {
    id: 'enemies',
    title: 'The enemies',
    blocks: [
      glossary(
        {
          term: 'Opponents',
          emblem: 'crowned-skull',
          prose: [
            'These are the named enemies: easy, medium and hard. Each rolls the number of dice on its card, and walks and jumps as a champion does.',
          ],
        },
        {
          term: 'Minions',
          emblem: minion.emblem,
          prose: [
            'A minion creeps one tile a turn.',
            ours('It moves as if it had rolled a 1, so the only terrain that it jumps is a 1.'),
            ours(minionStats(minion)),
          ],
        },
      ),
      paragraph(
        'A spawn card brings an opponent to its spawn tile. If that opponent is on the map already, a minion comes in its place, for as long as the supply lasts.',
        ours(
          'If the tile is taken, the newcomer gets the nearest free one. Where several opponents share a difficulty, the first that is off the map comes.',
        ),
      ),
      paragraph(
        'After your turn, every enemy on the map moves. None may end a step on another.',
        ours('They go in order: easy, medium, hard, and then the minions, oldest first.'),
        ours(
          stopAfterAttack
            ? 'An enemy’s first attack ends its turn.'
            : 'An enemy that has dice left after an attack goes on, and may attack again.',
        ),
      ),
    ],
  };
}

export function fighting({ struck }: SettledRules): Chapter {
  return {
    id: 'fighting',
    title: 'Fighting',
    blocks: [
      paragraph('An enemy attacks by ending a step exactly on a champion. Running past does no harm.'),
      numbered(
        [
          'A champion in a settlement has walls to hide behind, and may hold the enemy off by passing a test.',
          ours('The test is against the enemy’s rating.'),
        ],
        [ours('Otherwise the champion loses health equal to the enemy’s damage, and at 0 is out.')],
        [
          ours(
            struck === 'retreat'
              ? 'A champion who survives the blow retreats to the outpost, keeping all that they own.'
              : 'A champion who survives the blow stands their ground.',
          ),
        ],
      ),
      paragraph(ours('A champion attacks in the same way, by ending a step on an enemy.')),
      numbered(
        [ours('Take a test against the enemy’s rating. If you pass, you deal your champion’s damage.')],
        [
          'Defeating an enemy earns its reward.',
          ours('It leaves the map, but a later spawn card can bring it back in full health.'),
        ],
      ),
      paragraph(
        ours(
          'Whoever attacks takes the tile if it has come free, and otherwise stays where that step began.',
        ),
      ),
    ],
  };
}

export function enemiesOnTheirOwn(medium: Medium): Chapter {
  return {
    id: 'pursuit',
    title: 'How enemies think',
    blocks: [
      paragraph(
        medium === 'screen'
          ? 'In solo and co-op games the enemies move by themselves, and the log tells you why they went where they did.'
          : 'In solo and co-op games nobody plays the enemies. You roll their dice and move their pieces, but these rules choose for them. To find who is nearest, count the tiles along the road, and not across country.',
      ),
      bulleted(
        [
          'An enemy hunts the nearest champion on the map.',
          ours('Of two as near, it hunts the one with less health, and then the one listed first.'),
        ],
        [
          ours(
            'It picks its prey before it rolls, and again after each attack. If it can reach nobody, it waits.',
          ),
        ],
        [
          'It is not cunning: each tile that it enters must bring it nearer.',
          ours('If the die is too high, it runs past its prey and on down the road.'),
        ],
        [ours('A minion counts a jump over a 1 as one tile, and no other jump as a way at all.')],
      ),
      paragraph(
        'When in doubt, enemies do what is worst for you.',
        ours('So an enemy looks at every step of every die, and goes down this list until one is left.'),
      ),
      numbered(...PURSUIT_ORDER.map((text) => [ours(text)])),
    ],
  };
}
