import { bulleted, glossary, numbered, paragraph } from '../../../core/rulebook';
import { count } from '../../../core/words';
import type { Section } from '../../../print/booklet/blocks';
import type { Leaflet } from '../../../print/components';
import type { SettledRules } from '../../content/rules';
import { JUMP_DISTANCE } from '../../map/distances';
import { PURSUIT_ORDER } from '../../text/chapters/enemies';
import { ENEMY_POWERS } from '../../text/chapters/powers';
import { symbol } from './symbols';

function round({ movementDice }: SettledRules): Section {
  const steps = numbered(
    ['Any champion may learn abilities.'],
    [`Roll ${count(movementDice, 'die', 'dice')}, then choose one champion who can step.`],
    [movementDice === 1 ? 'Take one step with it.' : 'Take one step with each die, in any order.'],
    ['Explore the tile where the champion stands.'],
    ['The enemies move: easy, medium, hard, and then the minions, oldest first.'],
    ['Move the round marker on.'],
  );
  return { title: 'A round', blocks: [steps] };
}

function step({ portalRoll, hazardRating }: SettledRules): Section {
  const ways = glossary(
    {
      term: 'Walk',
      emblem: 'boot-prints',
      prose: ['Exactly the die. Pass anyone, but enter no tile twice, and never end on your own side.'],
    },
    {
      term: 'Jump',
      emblem: 'jump-across',
      prose: ['Straight over perilous terrain whose number matches the die.'],
    },
    {
      term: 'Enter',
      emblem: 'direction-signs',
      prose: [`An entry is the walk’s first tile. With a ${portalRoll}, you may go to any portal instead.`],
    },
    {
      term: 'Hazard',
      emblem: symbol('token', 'hazard'),
      prose: [`To pass over it, test against ${hazardRating}. Fail, and the step ends on it.`],
    },
    {
      term: 'Attack',
      emblem: symbol('stat', 'damage'),
      prose: [
        'End on an enemy, and test against its rating to deal your damage. If it falls, take its tile and its reward. If not, stay where the step began.',
      ],
    },
    { term: 'Target', emblem: 'flying-flag', prose: ['End a step there, and the champion is safe.'] },
  );
  return { title: 'A step', blocks: [ways] };
}

const TEST: Section = {
  title: 'A test',
  blocks: [
    paragraph('Two dice plus skill must reach the rating. While you are short of it, 1 energy buys:'),
    bulleted(['A reroll of one die, as often as you can pay.'], ['A boost of +1, once in each test.']),
  ],
};

function exploring({ exploreOnce, restHealing }: SettledRules): Section {
  const rest = restHealing > 0 ? ` and ${restHealing} health` : '';
  const places = glossary(
    {
      term: 'Empty tile',
      emblem: symbol('deck', 'tile'),
      prose: [exploreOnce ? 'Draw a tile card, if none was drawn here before.' : 'Draw a tile card.'],
    },
    { term: 'Dungeon', emblem: symbol('token', 'dungeon'), prose: ['Draw a dungeon event.'] },
    {
      term: 'Settlement',
      emblem: symbol('token', 'settlement'),
      prose: [`Gain 1 energy${rest}, then shop.`],
    },
    { term: 'Anywhere else', emblem: symbol('token', 'ruin'), prose: ['Nothing happens.'] },
  );
  const shortage = paragraph(
    'No dungeon or settlement left to place? Draw a wilderness event. No portal? Draw again.',
  );
  return { title: 'Exploring', blocks: [places, shortage] };
}

function pursuit({ stopAfterAttack }: SettledRules): Section {
  return {
    title: 'How an enemy moves',
    blocks: [
      paragraph(
        `Its prey is the nearest champion on the map, counting along the road, with a jump as ${JUMP_DISTANCE} tiles. Ties go to less health, then to the party’s order. With no prey, it waits.`,
      ),
      paragraph(
        'An opponent rolls its dice. A minion always has a single 1, and counts a jump over a 1 as one tile. Every tile entered must be nearer the prey, until the enemy has run past. It ignores hazards. Look at every step of every die, and go down this list until one is left.',
      ),
      numbered(...PURSUIT_ORDER.map((text) => [text])),
      paragraph(
        'Repeat until no die has a step.',
        stopAfterAttack ? 'Its first attack ends its turn.' : 'After an attack, it picks its prey anew.',
      ),
      paragraph(ENEMY_POWERS),
    ],
  };
}

function attack({ struck }: SettledRules): Section {
  const steps = numbered(
    ['In a settlement, pass a test against its rating to hold it off.'],
    ['Otherwise lose health equal to its damage. At 0 the champion is out.'],
    [struck === 'retreat' ? 'A survivor of the blow goes back to the outpost.' : 'A survivor stays put.'],
    ['It takes the tile if that is now free, and else stays where its step began.'],
  );
  return { title: 'When an enemy lands on you', blocks: [steps] };
}

const SPAWNING: Section = {
  title: 'Spawning',
  blocks: [
    paragraph(
      'Draw a spawn card. The first opponent of that difficulty that is off the map appears on its spawn tile, or on the nearest free one. If none is off the map, a minion comes, while any are left.',
    ),
  ],
};

export function referencePage(rules: SettledRules): Leaflet {
  return {
    id: 'reference',
    name: 'Reference',
    subtitle: 'Keep this page on the table. A scenario’s set-up page may change some of it.',
    part: 'reference',
    isOnePage: true,
    sections: [round(rules), step(rules), TEST, exploring(rules), pursuit(rules), attack(rules), SPAWNING],
  };
}
