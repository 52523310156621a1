// The "When" and the "If" of a power, in an author's words.
import type { Condition, Trigger } from '../../../generated/expedition';
import { type Blank, choice, ENEMY_WORDS, type Phrasings, TOKEN_WORDS, UNIT_WORDS } from './sentences';

/** Each follows "When", on a champion's card and then on an opponent's. */
export const TRIGGERS: Record<Trigger, { group: string; words: [string, string] }> = {
  always: { group: 'A steady bonus', words: ['always', 'always'] },
  'movement-roll': { group: 'Moving', words: ['you have rolled to move', 'it has rolled to move'] },
  'before-step': {
    group: 'Moving',
    words: ['you are about to move by a die', 'it is about to move by a die'],
  },
  test: { group: 'Tests', words: ['you have rolled for a test', 'a champion has rolled against it'] },
  attacking: { group: 'Fighting', words: ['you attack', 'it attacks'] },
  hit: { group: 'Fighting', words: ['you have hit an enemy', 'it has hit a champion'] },
  attacked: { group: 'Fighting', words: ['a blow is about to hit you', 'a blow is about to hit it'] },
  defeating: { group: 'Fighting', words: ['you defeat an enemy', 'it defeats a champion'] },
  defeat: { group: 'Fighting', words: ['you fall to 0 health', 'it falls to 0 health'] },
  explore: { group: 'On the road', words: ['you explore', 'it explores'] },
  draw: { group: 'On the road', words: ['you draw a card', 'it draws a spawn card'] },
  spawn: { group: 'On the road', words: ['an enemy appears', 'it appears'] },
};

const BOUNDS: Blank[] = [
  { field: 'atLeast', label: 'At least', unset: '0', around: ['at least', ''] },
  { field: 'atMost', label: 'At most', unset: 'any', around: ['and at most', ''] },
];

export const CONDITIONS: Phrasings<Condition> = {
  test: {
    label: 'The kind of test',
    group: 'What is happening',
    start: { kind: 'attack' },
    sentence: [
      'the test is',
      choice('kind', 'Kind of test', {
        attack: 'an attack',
        defence: 'a defence in a settlement',
        hazard: 'against a hazard',
        challenge: 'a challenge',
        further: 'one that an effect asks for',
      }),
    ],
  },
  enemy: {
    label: 'The kind of enemy',
    group: 'What is happening',
    start: { kind: 'minion' },
    sentence: ['the enemy is', choice('kind', 'Kind of enemy', { ...ENEMY_WORDS, opponent: 'any opponent' })],
  },
  card: {
    label: 'The card drawn',
    group: 'What is happening',
    start: { deck: 'wilderness' },
    sentence: [
      'it is',
      { field: 'card', label: 'Card drawn', unset: 'any card' },
      'from',
      choice(
        'deck',
        'Deck',
        {
          tile: 'the tile deck',
          wilderness: 'the wilderness events',
          dungeon: 'the dungeon events',
          spawn: 'the spawn deck',
          challenge: 'a challenge deck',
        },
        'any deck',
      ),
    ],
  },
  token: {
    label: 'What is on the tile',
    group: 'How things stand',
    start: { token: 'dungeon' },
    sentence: ['the tile has', choice('token', 'Token', { ...TOKEN_WORDS, none: 'no token' })],
  },
  distance: {
    label: 'How near something is',
    group: 'How things stand',
    start: { to: 'foe', atMost: 2 },
    sentence: [
      'the nearest',
      {
        field: 'to',
        label: 'Distance to',
        words: (owner) => ({
          foe: owner === 'champion' ? 'enemy' : 'champion',
          ally: owner === 'champion' ? 'ally' : 'other enemy',
          target: 'target tile',
        }),
      },
      'is',
      ...BOUNDS,
      'tiles away',
    ],
  },
  health: {
    label: 'Somebody’s health',
    group: 'How things stand',
    start: { atMost: 1 },
    sentence: [
      {
        field: 'of',
        label: 'Whose health',
        words: (owner) => ({ self: UNIT_WORDS[owner].self, other: UNIT_WORDS[owner].other }),
      },
      'has',
      ...BOUNDS,
      'health',
    ],
  },
  once: {
    label: 'Only once a turn or a game',
    group: 'Limits',
    start: { per: 'turn' },
    sentence: ['it is not yet used', choice('per', 'Once in', { turn: 'this turn', game: 'this game' })],
  },
};
