// The "Then" of a power or a card, in an author's words.
import type { Effect } from '../../../generated/expedition';
import { DURATIONS, STAT_NAMES } from '../../text/effect-text';
import {
  type Blank,
  choice,
  ENEMY_WORDS,
  type Phrasing,
  type Phrasings,
  TOKEN_WORDS,
  UNIT_WORDS,
} from './sentences';

const AMOUNT: Blank = { field: 'amount', label: 'Amount' };
const RANGE: Blank = { field: 'range', label: 'Range', unset: 'any', around: ['within', 'tiles'] };
const NEARBY: Blank = { ...RANGE, unset: '0', around: ['within', 'tiles (0 is this tile)'] };
const WHOM: Blank[] = [{ field: 'target', label: 'Target', words: (owner) => UNIT_WORDS[owner] }, RANGE];
const GAINS: Blank = { ...AMOUNT, signs: ['gains', 'loses'] };

const { turn, round, game } = DURATIONS;
const [GAIN, DICE, FIGHT, MOVE, WORLD, STORY] = [
  'Gains and losses',
  'Tests and dice',
  'Fighting',
  'Moving',
  'The map and the decks',
  'Twists',
];

function entry<Start extends object>(
  group: string,
  label: string,
  start: Start,
  ...sentence: Phrasing['sentence']
): Omit<Phrasing, 'start'> & { start: Start } {
  return { group, label, start, sentence: sentence.length > 0 ? sentence : [label.toLowerCase()] };
}

const ONE = { amount: 1 };

export const EFFECTS: Phrasings<Effect> = {
  gold: entry(GAIN, 'Gain or lose gold', ONE, ...WHOM, GAINS, 'gold'),
  experience: entry(GAIN, 'Gain or lose experience', ONE, ...WHOM, GAINS, 'experience'),
  energy: entry(GAIN, 'Gain or lose energy', ONE, ...WHOM, GAINS, 'energy'),
  health: entry(GAIN, 'Gain or lose health', ONE, { ...AMOUNT, signs: ['gain', 'lose'] }, 'health'),
  stat: entry(
    GAIN,
    'Change skill, damage or another number',
    { stat: 'damage' as const, amount: 1 },
    ...WHOM,
    GAINS,
    choice('stat', 'Number to change', STAT_NAMES),
    choice('lasts', 'How long', { turn, round, game }),
  ),

  'test-bonus': entry(DICE, 'Help or hinder a test', ONE, 'the test’s total', GAINS),
  'reroll-test': entry(DICE, 'Reroll the lower die of a test', {}),
  'add-die': entry(DICE, 'Take an extra movement die', {}, 'take an extra movement die showing', {
    field: 'value',
    label: 'Value',
    unset: 'a roll',
  }),
  'reroll-die': entry(DICE, 'Reroll a movement die', {}),
  'adjust-die': entry(DICE, 'Turn a movement die', ONE, 'turn a movement die by up to', AMOUNT),

  damage: entry(FIGHT, 'Deal damage', ONE, 'deal', AMOUNT, 'damage to', ...WHOM),
  'extra-damage': entry(FIGHT, 'Strike a harder blow', ONE, 'add', AMOUNT, 'damage to the blow'),
  'prevent-damage': entry(FIGHT, 'Prevent damage', ONE, 'prevent', AMOUNT, 'damage from the blow'),
  heal: entry(FIGHT, 'Heal', ONE, 'restore', AMOUNT, 'health to', ...WHOM),
  stun: entry(FIGHT, 'Stun', {}, 'stun', ...WHOM),
  push: entry(FIGHT, 'Push back', { distance: 1 }, 'push', ...WHOM, {
    field: 'distance',
    label: 'Distance',
    around: ['back by', 'tiles'],
  }),

  teleport: entry(
    MOVE,
    'Teleport',
    { to: 'any' as const, range: 3 },
    'teleport to',
    {
      field: 'to',
      label: 'Destination',
      words: (owner) => ({
        any: 'a free space',
        ally: `beside ${UNIT_WORDS[owner].ally}`,
        foe: `beside ${UNIT_WORDS[owner].foe}`,
        ...TOKEN_WORDS,
      }),
    },
    RANGE,
  ),
  swap: entry(MOVE, 'Change places', {}, 'change places with', ...WHOM),
  'send-home': entry(MOVE, 'Send back to the start', {}, 'send', ...WHOM, 'back to the start'),
  'ignore-hazards': entry(MOVE, 'Ignore hazards', {}),
  'jump-any-die': entry(MOVE, 'Jump perilous terrain with any die', {}),
  'lose-turn': entry(MOVE, 'Miss the next turn', {}),

  'place-token': entry(
    WORLD,
    'Place a token',
    { token: 'hazard' as const },
    'place',
    choice('token', 'Token', TOKEN_WORDS),
    NEARBY,
  ),
  'remove-token': entry(
    WORLD,
    'Remove a token',
    {},
    'remove',
    choice('token', 'Token', TOKEN_WORDS, 'any token'),
    NEARBY,
  ),
  draw: entry(
    WORLD,
    'Draw a card',
    { deck: 'wilderness' as const },
    'draw',
    choice('deck', 'Deck', {
      tile: 'a tile card',
      wilderness: 'a wilderness event',
      dungeon: 'a dungeon event',
      'wilderness-challenge': 'a wilderness challenge',
      'dungeon-challenge': 'a dungeon challenge',
    }),
  ),
  'draw-again': entry(WORLD, 'Draw another card instead', {}),
  spawn: entry(
    WORLD,
    'Spawn an enemy',
    {},
    'spawn',
    choice('kind', 'Enemy', ENEMY_WORDS, 'what a spawn card says'),
  ),
  shop: entry(WORLD, 'Go shopping', {}),

  test: entry(STORY, 'Take a further test', { rating: 8 }, 'take a test against', {
    field: 'rating',
    label: 'Rating of the test',
  }),
  choice: entry(STORY, 'Offer a choice', { options: [{ effects: [] }, { effects: [] }] }, 'choose one'),
  manual: entry(
    STORY,
    'A rule in your own words',
    { text: 'Do as the story says' },
    { field: 'text', label: 'Your rule, which the players apply by hand' },
  ),
};
