// The suite is only worth running if it can fail, so here it meets a small game with one fault at a time.
import { expect, test } from 'vitest';
import { CHANCE, type Game } from '../game';
import { playThrough } from './generic-suite';

interface Guessing {
  moves: string[];
}
type GuessingGame = Game<Guessing, string, { type: string; side?: string }, { coin?: string }>;

const tactics: GuessingGame['tactics'] = {
  sight: ({ moves }, seat) => moves.map((move, index) => (index > 0 || seat === 'holder' ? move : 'hidden')),
  sample: (sight, random) => ({
    moves: sight.map((move) => (move === 'hidden' ? random.pick(['heads', 'tails']) : move)),
  }),
  evaluate: () => 0.5,
  rate: (_, options) => options.map(() => 0),
  effortFor: () => null,
  roundOf: () => 1,
  purposeOf: () => 0,
  explain: (_, [side]) => ({ advice: `Call ${side}.`, reason: 'It is as good as the other.' }),
};

/** A coin is tossed under a cup. The holder peeks, and the guesser calls. */
const sound: GuessingGame = {
  seats: ['holder', 'guesser'],
  outcomes: ['right', 'wrong'],
  notModelled: [],
  tactics,
  start: () => ({ moves: [] }),
  clone: ({ moves }) => ({ moves: [...moves] }),
  actor: ({ moves }) => [CHANCE, 'guesser'][moves.length] ?? null,
  options: ({ moves }) => (moves.length < 2 ? ['heads', 'tails'] : []),
  weights: () => [1, 1],
  apply({ moves }, side, events) {
    events?.push({ type: moves.length === 0 ? 'toss' : 'call', side });
    moves.push(side);
  },
  write: (side) => side,
  outcome: ({ moves }) => (moves.length < 2 ? null : moves[0] === moves[1] ? 'right' : 'wrong'),
  winners: () => [],
  view: ({ moves }, seat) => (seat === 'holder' ? { coin: moves[0] } : {}),
  witnessed: (events, seat) =>
    events.map((event) => (event.type === 'toss' && seat !== 'holder' ? { type: 'toss' } : event)),
  discloses: () => false,
  referee: () => 'No.',
  faults: () => [],
  describe: ({ type }) => `A ${type}.`,
  prompt: () => 'Heads or tails?',
  depict: () => ['A cup.'],
};

test('a sound game passes', () => {
  expect(playThrough(sound, { seed: 1 }).map(({ type }) => type)).toEqual(['toss', 'call']);
});

test.each<[string, Partial<GuessingGame>]>([
  ['leaks what it did not witness', { view: ({ moves }) => ({ coin: moves[0] }) }],
  ['A view changed', { view: (state) => state as never, witnessed: (events) => events }],
  [
    'changed the original',
    { clone: (state) => ({ ...state }), options: () => ['heads'], weights: () => [1] },
  ],
  [
    'A clone plays on differently',
    { apply: ({ moves }, side, events) => moves.push(events ? side : 'edge'), view: () => ({}) },
  ],
  [
    'A JSON copy plays on differently',
    {
      start: () => ({ moves: [], seen: new Set() }),
      clone: structuredClone,
      apply: (state, side) => state.moves.push('seen' in state && state.seen instanceof Set ? side : 'edge'),
      view: () => ({}),
    },
  ],
  ['does not end', { apply: () => undefined, weights: () => [1], options: () => ['heads'] }],
  ['has no option', { options: () => [] }],
  ['written alike', { write: () => 'side' }],
  ['positive weight', { weights: () => [1, 0] }],
  ['has faults', { faults: () => ['the coin is bent.'] }],
  ['The prompt reads', { prompt: ({ moves }) => `Is it ${moves[5]}?` }],
  ['The event toss reads', { describe: () => undefined as never }],
  ['sees what it did not witness', { tactics: { ...tactics, sight: ({ moves }) => moves } }],
  ['has no merit', { tactics: { ...tactics, rate: () => [] } }],
  ['is worth 2', { tactics: { ...tactics, evaluate: () => 2 } }],
  ['A hint reads', { tactics: { ...tactics, explain: () => ({ advice: 'Call NaN.', reason: 'No.' }) } }],
  ['not one that the game lists', { outcomes: ['draw'] }],
])('the suite reports “%s”', (message, fault) => {
  const oneIn = message === 'does not end' ? 1000 : 1;
  expect(() => playThrough({ ...sound, ...fault }, { seed: 1, oneIn })).toThrow(message);
});
