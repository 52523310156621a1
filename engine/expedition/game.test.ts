// The generic suite, on content that nobody would write.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorsIn } from '../core/problems';
import { lookUpIn } from '../core/ruleset';
import { BUNDLED, bundledLookUp } from '../core/testing/bundled';
import { playThrough } from '../core/testing/generic-suite';
import type { ExpeditionEpisode } from '../generated/expedition';
import type { Action } from './actions';
import type { ExpeditionEvent } from './events';
import { expedition } from './ruleset';
import { MODES } from './table';
import { gameOf } from './testing/episodes';
import { generatedEpisodes } from './testing/generated';
import { randomChange } from './testing/meddling';

/** For a longer search: FUZZ_RUNS=5000 FUZZ_SEED=2 npx vitest run engine/expedition/game --testTimeout 0 */
const SEARCH = {
  numRuns: Number(process.env.FUZZ_RUNS ?? 100),
  seed: Number(process.env.FUZZ_SEED ?? 1),
  endOnFailure: true,
};

const games = fc.tuple(generatedEpisodes, fc.constantFrom(...MODES), fc.nat());

function expectNothingAfterTheEnd(events: ExpeditionEvent[]): void {
  expect(events.findIndex(({ type }) => type === 'end')).toBe(events.length - 1);
}

test('random powers keep every promise of the generic suite', () => {
  const seen = new Set<string>();
  const property = fc.property(games, ([episode, mode, seed]) => {
    const context = { lookUp: lookUpIn([episode]), artFault: () => null };
    expect(expedition.checkSchema(episode).problems).toEqual([]);
    expect(errorsIn(expedition.checkPlayability(episode, context).problems)).toEqual([]);
    const events = playThrough(gameOf(episode, { mode }), { seed, oneIn: 4 });
    expectNothingAfterTheEnd(events);
    for (const event of events) seen.add(event.type === 'move' ? event.by : event.type);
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
    const game = gameOf(episode, { mode });
    const events = playThrough(game, {
      seed,
      oneIn: 8,
      meddle(state, random, reported) {
        if (random.below(6) > 0) return;
        const change = randomChange(game, state, random);
        const before = JSON.stringify([state, reported.length]);
        if (game.referee(state, change, reported as ExpeditionEvent[]) === null)
          expect(game.faults(state), change).toEqual([]);
        else expect(JSON.stringify([state, reported.length]), change).toBe(before);
      },
    });
    expectNothingAfterTheEnd(events);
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
