import { type Chapter, glossary, type Medium, numbered, ours, paragraph } from '../../../core/rulebook';
import { count } from '../../../core/words';
import type { SettledRules } from '../../content/rules';
import { JUMP_DISTANCE } from '../../map/distances';

export function howToPlay(rules: SettledRules, medium: Medium): Chapter {
  return {
    id: 'how-to-play',
    title: 'How to play',
    blocks: [
      paragraph(
        'You lead a party of champions across wild country, with enemies on their trail. Bring as many of them as you can from the outpost to a target tile. Get them all there, and you win.',
      ),
      paragraph(
        rules.startEnergy > 0
          ? `Your champions begin at the outpost, beside the map, in full health and with ${rules.startEnergy} energy each, if they can hold that much.`
          : 'Your champions begin at the outpost, beside the map, in full health but without energy.',
        'One easy opponent is already waiting. Then every round goes like this.',
      ),
      numbered(
        [`Roll ${count(rules.movementDice, 'die', 'dice')}, and choose one champion to move.`],
        [
          rules.movementDice > 1
            ? 'Spend the dice one at a time, in any order. A 4 takes the champion exactly four tiles, never fewer.'
            : 'Spend the die. A 4 takes the champion exactly four tiles, never fewer.',
        ],
        ['Explore the tile where the move ends. It may hold treasure, shelter, a challenge or trouble.'],
        ['The enemies move. One that lands exactly on a champion attacks.'],
      ),
      paragraph(
        'Whenever something is in doubt, you take a test: roll two dice, add the champion’s skill, and try to reach a number. Energy can rescue a bad roll. Along the way, gold buys items and experience buys abilities.',
      ),
      paragraph(
        medium === 'screen'
          ? 'That is enough to begin. The game shows where each die can take you, and what your chances are. The other chapters are for looking things up.'
          : 'Read the next chapter, lay out a scenario, and begin with the reference page beside you. The other chapters are for looking things up.',
      ),
    ],
  };
}

export function theMap({ portalRoll }: SettledRules): Chapter {
  return {
    id: 'map',
    title: 'The map',
    blocks: [
      paragraph(
        'Pieces travel along a road of tiles.',
        ours(
          'A square tile has up to four neighbours and a six-sided tile up to six. A tile has room for one piece and one token.',
        ),
      ),
      glossary(
        {
          term: 'The outpost',
          emblem: 'camping-tent',
          prose: [`Champions wait here, off the map, where no enemy can land on them.`],
        },
        {
          term: 'Entry',
          emblem: 'direction-signs',
          prose: [
            ours('A champion leaving the outpost counts any entry as the first tile of the walk.'),
            `With a ${portalRoll}, the champion may step out of any portal instead.`,
          ],
        },
        {
          term: 'Target',
          emblem: 'flying-flag',
          prose: [
            'This is where the party is heading.',
            ours('A champion whose step ends here is safe and leaves the map. Any dice left over are lost.'),
          ],
        },
        {
          term: 'Spawn tiles',
          emblem: 'evil-eyes',
          prose: ['Easy, medium and hard enemies each have a tile on which they appear.'],
        },
        {
          term: 'Perilous terrain',
          emblem: 'peaks',
          prose: ['A black block with a number. Nobody walks on it, but a die of that number jumps it.'],
        },
        { term: 'Wall', emblem: 'stone-wall', prose: [ours('Nobody walks or jumps through a wall.')] },
        {
          term: 'Link',
          emblem: 'rope-bridge',
          prose: [
            ours('Two linked tiles are neighbours, however far apart they lie. No jump follows a link.'),
          ],
        },
      ),
      paragraph(
        ours(
          `Distance is counted in tiles by the shortest road, whoever stands on it. A jump counts as ${JUMP_DISTANCE} tiles, so the long way round is nearly always the nearer. A power that names no distance reaches a champion or an enemy anywhere.`,
        ),
        ours(
          'Tiles are named by column and row, with a1 at the top left. Some ties go to the first tile in reading order: row by row, from left to right.',
        ),
      ),
    ],
  };
}
