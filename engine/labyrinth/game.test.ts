// The generic suite, on content that nobody would write, in crowded rooms and with a meddling referee.
import { expect, test } from 'vitest';
import { Random } from '../core/random';
import { damaged, nodesOf } from '../core/testing/damage';
import { requireSound } from '../core/testing/invariants';
import { type Action, DEED_NAMES } from './actions';
import type { State } from './state';
import { curious } from './testing/meddling';
import { generatedGame, meddlerIn, playAtRandom } from './testing/random-play';

/** For a longer search: FUZZ_RUNS=2000 FUZZ_SEED=2 npx vitest run engine/labyrinth/game --testTimeout 0 */
const RUNS = Number(process.env.FUZZ_RUNS ?? 14);
const SEEDS = Array.from({ length: RUNS }, (_, run) => Number(process.env.FUZZ_SEED ?? 1) * 100_000 + run);
const IS_LONG = RUNS >= 100;

test('generated games keep every promise, in what happens and in what a seat may guess', () => {
  const seen = new Set<string>();
  // A deed that has not been done yet is done at the first chance.
  const choose = (options: readonly Action[], random: Random): Action => {
    const action =
      options.find((each) => each.type === 'act' && !seen.has(each.deed)) ?? curious(options, random);
    if (action.type === 'act') seen.add(action.deed);
    return action;
  };
  for (const seed of SEEDS) playAtRandom(seed, IS_LONG, choose);
  // A short search may miss the very rarest.
  expect(DEED_NAMES.length - seen.size).toBeLessThanOrEqual(IS_LONG ? 0 : 4);
});

test('whatever the damage to a state, it has a fault, or else the game plays to its end', () => {
  const JUNK = [undefined, null, -3, -2, -1, 0, 1, 2, 2.5, 1e15, '', 'blue:thief', true, [], [null], {}];
  const PARTS = ['', '', '/stack', '/stack', '/stack', '/tokens', '/rooms', '/turn', '/combat', '/hands'];
  const verdicts = { refused: 0, played: 0 };
  for (const seed of SEEDS.slice(0, RUNS / 2)) {
    const [game, random] = [generatedGame(seed), Random.seeded(seed)];
    const step = (state: State): void => game.apply(state, curious(game.options(state), random));
    const [state, meddle] = [game.start(), meddlerIn(game)];
    for (let left = random.below(150); left > 0 && state.outcome === null; left--) {
      step(state);
      meddle(state, random, []);
    }
    const allNodes = nodesOf(state, '').slice(1);
    for (const part of PARTS) {
      const nodes = allNodes.filter(([path]) => path.startsWith(part));
      // A value from nearby is often of the right kind, and so gets past the first checks.
      const [path, value] = [
        random.pick(nodes)[0],
        random.below(2) === 0 ? random.pick(JUNK) : random.pick(nodes)[1],
      ];
      const copy = damaged(state, path, value) as State;
      const isRefused = game.faults(copy).length > 0;
      verdicts[isRefused ? 'refused' : 'played']++;
      const playOut = (): void => {
        for (; copy.outcome === null; step(copy)) game.prompt(copy);
        game.depict(game.view(copy, null));
        requireSound(game, copy, 'The end');
      };
      if (!isRefused) expect(playOut, `Seed ${seed}, with ${JSON.stringify(value)} at ${path}`).not.toThrow();
    }
  }
  expect(Math.min(verdicts.refused, verdicts.played)).toBeGreaterThan(RUNS / 3);
});
