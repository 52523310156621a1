// The generic suite, on content that nobody would write.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUNDLED, bundledLookUp } from '../core/testing/bundled';
import { playThrough } from '../core/testing/generic-suite';
import type { ExpeditionEpisode } from '../generated/expedition';
import type { Action } from './actions';
import { expedition } from './ruleset';
import { MODES } from './table';
import { gameOf } from './testing/episodes';
import { generatedEpisodes } from './testing/generated';
import { playAtRandom, requirePlayable } from './testing/random-play';

/** For a longer search: FUZZ_RUNS=5000 FUZZ_SEED=2 npx vitest run engine/expedition/game --testTimeout 0 */
const SEARCH = {
  numRuns: Number(process.env.FUZZ_RUNS ?? 100),
  seed: Number(process.env.FUZZ_SEED ?? 1),
  endOnFailure: true,
};

const games = fc.tuple(generatedEpisodes, fc.constantFrom(...MODES), fc.nat());

test('random powers keep every promise of the generic suite', () => {
  const seen = new Set<string>();
  const property = fc.property(games, ([episode, mode, seed]) => {
    requirePlayable(episode);
    const events = playAtRandom(gameOf(episode, { mode }), { seed, oneIn: 4 });
    for (const event of events) seen.add(event.type === 'moved' ? event.by : event.type);
  });
  fc.assert(property, SEARCH);
  // Or else the powers were too hard to set off, and little was tested.
  const rare = [
    'prevent',
    'discard',
    'adjust',
    'stun',
    'choice',
    'manual',
    'acquire',
    'push',
    'swap',
    'teleport',
    'home',
  ];
  expect([...seen]).toEqual(expect.arrayContaining(rare));
});

test('a referee’s changes at random moments never break an invariant or the game', () => {
  const property = fc.property(games, ([episode, mode, seed]) => {
    playAtRandom(gameOf(episode, { mode }), { seed, oneIn: 8, refereed: true });
  });
  fc.assert(property, SEARCH);
});

const bundledChampions = (
  BUNDLED.filter(({ ruleset }) => ruleset === 'expedition') as ExpeditionEpisode[]
).flatMap((episode) => episode.champions.map((champion) => ({ episode, champion })));

test.each(bundledChampions)(
  'soft-lock: a player who declines every optional choice finishes with $champion.name',
  ({ episode, champion }) => {
    const bought = [...(champion.abilities ?? []), ...(champion.items ?? [])].map(({ id }) => id);
    const scenarios = expedition.scenarios(episode);
    // A campaign is the way to begin with everything already bought.
    const champions = [{ id: champion.id, safe: true, gold: 9, experience: 9, bought }];
    const series = {
      kind: 'campaign',
      earlier: [{ scenario: scenarios[0].id, outcome: 'victory', rounds: 1, champions }],
    };
    let declined = 0;
    const choose = (
      options: readonly Action[],
      random: { pick(items: readonly Action[]): Action },
    ): Action => {
      const plain = options.filter(({ type }) => !['use', 'buy', 'learn', 'reroll', 'boost'].includes(type));
      if (options.some(({ type }) => type === 'use')) declined++;
      return random.pick(plain.length > 0 ? plain : options);
    };
    for (const [seed, { id: scenario }] of scenarios.entries()) {
      const mode = seed % 2 === 0 ? 'solo' : 'versus';
      const setup = { episode: episode.id, scenario, mode, seed, choices: { party: [champion.id], series } };
      playThrough(expedition.createGame(setup, bundledLookUp), { seed, choose, oneIn: 50 });
    }
    expect(declined).toBeGreaterThan(0);
  },
);
