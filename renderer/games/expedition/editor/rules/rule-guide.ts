// Every rule in an author's words. Keys are pointers from the rules; ranges and defaults come from the schema.
import type { DeckName } from '../../../../../engine/expedition/content/rules';
import { rule, type RuleEntry, type RuleGroup } from '../../../../editor/rules/rule-entry';

export const PLAY_RULES: RuleGroup[] = [
  {
    title: 'Moving and exploring',
    rules: [
      rule(
        '/movementDice',
        'Movement dice',
        'How many dice the champions roll in their turn. Each die is one step.',
      ),
      rule(
        '/portalRoll',
        'Portal roll',
        'With a die of this number, a champion may leave the outpost by any portal.',
      ),
      rule('/hazardRating', 'Hazard rating', 'What two dice and skill must reach to pass over a hazard.'),
      rule(
        '/startEnergy',
        'Starting energy',
        'The energy that each champion sets out with, up to its maximum.',
      ),
      rule('/restHealing', 'Healing from rest', 'The health that a champion regains in a settlement.'),
      rule('/exploreOnce', 'Explore each tile once', 'Only the first visit to a tile draws a tile card.'),
    ],
  },
  {
    title: 'Fighting and ending',
    rules: [
      rule('/struck', 'A struck champion', 'One who survives goes back to the outpost, or stays put.', {
        retreat: 'Retreats',
        stand: 'Stands',
      }),
      rule(
        '/stopAfterAttack',
        'Enemies stop after attacking',
        'An enemy’s first attack ends its turn, even with dice left.',
      ),
      {
        ...rule(
          '/lossLimit',
          'Champions out to lose',
          'The game is lost as soon as this many champions are out.',
        ),
        open: { text: 'the whole party', placeholder: 'All' },
      },
      rule('/roundLimit', 'Last round', 'A game that is still going after this round is out of time.'),
    ],
  },
];

export const SUPPLY_RULES: RuleEntry[] = [
  rule('/supply/dungeon', 'Dungeons', 'With none left, a dungeon card counts as wilderness.'),
  rule('/supply/settlement', 'Settlements', 'With none left, a settlement card counts as wilderness.'),
  rule('/supply/ruin', 'Ruins', 'With none left, no dungeon can fall in.'),
  rule('/supply/portal', 'Portals', 'With none left, a portal card is drawn again.'),
  rule('/supply/hazard', 'Hazards', 'With none left, a hazard card does nothing.'),
  rule('/supply/minion', 'Minions', 'How many can be on the map at once.'),
];

export const MINION_RULES: RuleEntry[] = [
  rule(
    '/minion/name',
    'Minion’s name',
    'A minion comes when a spawn card finds its opponent on the map already.',
  ),
  rule('/minion/emblem', 'Minion’s emblem', 'Shown on its token and its card.'),
  rule('/minion/health', 'Minion’s health', 'The damage that defeats it.'),
  rule('/minion/damage', 'Minion’s damage', 'What its attack deals.'),
  rule('/minion/rating', 'Minion’s rating', 'The test to hit it, or to hold it off.'),
  rule('/minion/reward/gold', 'Gold for a minion', 'Gained by the champion who defeats it.'),
  rule('/minion/reward/experience', 'Experience for a minion', 'Gained along with the gold.'),
];

export const DECK_RULES: Record<DeckName, RuleEntry> = {
  tile: rule(
    '/decks/tile',
    'Tile deck',
    'Drawn when a champion ends its turn on a plain tile without a token.',
  ),
  spawn: rule('/decks/spawn', 'Spawn deck', 'Drawn when an enemy is to appear. It says which one comes.'),
  wilderness: rule('/decks/wilderness', 'Wilderness deck', 'Drawn when the tile card says wilderness.'),
  dungeon: rule('/decks/dungeon', 'Dungeon deck', 'Drawn when a champion ends its turn in a dungeon.'),
};

export const ALL_RULES: RuleEntry[] = [
  ...PLAY_RULES.flatMap(({ rules }) => rules),
  ...Object.values(DECK_RULES),
  ...SUPPLY_RULES,
  ...MINION_RULES,
];
