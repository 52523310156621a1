import { bulleted, type Chapter, glossary, numbered, ours, paragraph } from '../../../core/rulebook';
import { count } from '../../../core/words';
import type { SettledRules } from '../../content/rules';
import { TERRAIN_EMBLEMS } from '../emblems';

export const RECONSTRUCTION =
  'We have only Collision’s 2017 supplement, so the core rules here are our reconstruction, and may differ from the core book.';

export function howToPlay({ majorScore, minorScore }: SettledRules): Chapter {
  return {
    id: 'how-to-play',
    title: 'How to play',
    blocks: [
      paragraph(
        'Two battlegroups fight over a major objective and up to two minor ones. One side attacks and the other defends.',
        ours(
          `The major objective scores ${majorScore} and each minor one ${minorScore}. After the last turn, the higher score wins.`,
        ),
      ),
      paragraph(
        ours(RECONSTRUCTION),
        'If you own the core book, copy this episode in the editor and enter the real numbers under Rules, Races and Tarot.',
      ),
      bulleted(
        [
          'In a turn, each character activates once. It pays Endurance (E) and Mana (M) to move, attack and use its skills.',
        ],
        ['Endurance that is left over pays for reactions to what the enemy does.'],
        ['Every die is a D10.', ours('A total must exceed the number that it is rolled against.')],
      ),
      glossary(
        {
          term: 'Def, Armor and Tuf',
          prose: [
            'An attack must exceed Def to hit, and Armor to injure. As many injuries as its Tuf defeat a character.',
          ],
        },
        {
          term: 'Att, Str and S-Pow',
          prose: [
            'Att is added to a roll to hit. Str is added to the Pow of a weapon. S-Pow is the Pow of spells.',
          ],
        },
        {
          term: 'End and Mana',
          prose: [
            'End is the Endurance that a character starts with and recovers. Mana is the most that it holds.',
          ],
        },
        {
          term: 'Move and Comm',
          prose: [
            'Move is the squares of a Walk. Comm, or Command, is how many spaces its orders and auras reach.',
          ],
        },
      ),
    ],
  };
}

export function building({ pointLimit, values, weapons, hands }: SettledRules): Chapter {
  return {
    id: 'battlegroups',
    title: 'Building a battlegroup',
    blocks: [
      numbered(
        [
          ours(
            `Agree on a point limit, here ${pointLimit}. Declare ${count(values, 'value')} of the eight. An option that lists values needs one of them.`,
          ),
        ],
        [
          'Give each character a race and a tarot card. Some options need a suit, or a rank or higher.',
          ours('A high card that names a number of points needs that much of the limit to itself.'),
        ],
        [
          `It may take ${count(weapons, 'weapon')} with an enchantment each, accessories, an armour and an enhancement. Weapons and accessories share ${count(hands, 'hand')}.`,
        ],
        [
          'Its card says how many skills it may take.',
          ours('A free skill fills a slot too. No skill or accessory may be taken twice.'),
        ],
        [
          'It costs the sum of its parts, and each stat is the sum of its race, its card and its gear.',
          ours('The stats of the races are ours.'),
        ],
      ),
    ],
  };
}

export function theBoard(rules: SettledRules): Chapter {
  const { obstacleCost, coverHeight, impassableHeight, hazardPow, doorCost, doorDef, doorArmor, doorTuf } =
    rules;
  const entry = (
    term: string,
    terrain: keyof typeof TERRAIN_EMBLEMS,
    ...prose: Parameters<typeof paragraph>
  ): Parameters<typeof glossary>[0] => ({ term, emblem: TERRAIN_EMBLEMS[terrain], prose });
  return {
    id: 'board',
    title: 'The board',
    blocks: [
      paragraph(
        ours(
          'A diagonal counts as one space, and a square holds one character. Each square has a level from 0 to 3.',
        ),
        ours(
          'A character faces one of four ways. Its front is the quarter of the board before it, with both diagonals, and its rear the quarter behind.',
        ),
      ),
      glossary(
        entry(
          'Wall',
          'wall',
          'Nothing passes it or sees through it.',
          ours('A dungeon has wall all round. Only an open board can be left over its edge.'),
        ),
        entry(
          'Door',
          'closed-door',
          `Closed, it is a wall. A character next to it opens or closes it for ${doorCost}E, unless somebody stands in it. It can be attacked, with Def ${doorDef}, Armor ${doorArmor} and Tuf ${doorTuf}, and is then an obstacle. Each half of a double door is a door.`,
          ours('It ignores statuses, Slay and area attacks.'),
        ),
        entry(
          'Obstacle',
          'obstacle',
          'It slows, as rubble does.',
          ours(`Entering takes ${obstacleCost} movement.`),
        ),
        entry('Cover', 'cover', ours(`An obstacle of height ${coverHeight}.`)),
        entry('Impassable', 'impassable', `Nobody enters it. It has height ${impassableHeight}.`),
        entry(
          'Hazard',
          'hazard',
          ours(`Whoever enters it, even in flight, takes a Mundane hit of Pow ${hazardPow}.`),
        ),
        entry('Spring of Mana', 'spring', 'Whoever recovers on it regains 1 Mana.'),
      ),
      paragraph(
        'A room is nowhere narrower than two squares, and rooms that touch are one. All other floor is hallway.',
        ours('Tunnels that are dug later change neither.'),
      ),
      paragraph(
        'To build a dungeon together, lay out rooms with a large one in the middle, and join them with hallways: about 48 squares under 250 points, 120 under 500, 180 under 750 and 288 beyond. Then take turns to place terrain, doors included, on a fifth to a quarter of them. Leave every part within reach.',
      ),
    ],
  };
}
