// The generic suite, on content that nobody would write, on a crowded board and with a meddling referee.
import { expect, test } from 'vitest';
import { Random } from '../core/random';
import { damaged, nodesOf } from '../core/testing/damage';
import type { State } from './state';
import { curious } from './testing/meddling';
import { generatedGame, playAtRandom } from './testing/random-play';
import { WARS } from './testing/stage';

/** For a longer search: FUZZ_RUNS=2000 FUZZ_SEED=2 npx vitest run engine/skirmish/game --testTimeout 0 */
const RUNS = Number(process.env.FUZZ_RUNS ?? 8);
const SEEDS = Array.from({ length: RUNS }, (_, run) => Number(process.env.FUZZ_SEED ?? 1) * 100_000 + run);
const IS_LONG = RUNS >= 100;

test('generated games keep every promise, in what happens and in what a seat may guess', () => {
  const used = new Set<string | null>();
  for (const seed of SEEDS)
    for (const event of playAtRandom(seed)) if (event.type === 'used') used.add(event.ability);
  // A short search misses the rarer ones.
  const unused = WARS.skills.filter(({ id, triggers }) => !triggers.includes('passive') && !used.has(id));
  expect(unused.length).toBeLessThanOrEqual(IS_LONG ? 0 : 30);
});

test('whatever the damage to a state, it has a fault, or else the game plays to its end', () => {
  const JUNK = [undefined, null, -3, -2, -1, 0, 1, 2, 2.5, 1e15, '', 'red:a', true, [], [null], {}];
  const PARTS = ['', '', '/stack', '/stack', '/stack', '/stack', '/pieces', '/uses', '/strikes', '/active'];
  const verdicts = { refused: 0, played: 0 };
  for (const seed of SEEDS.slice(0, RUNS / 2)) {
    const [game, random] = [generatedGame(seed), Random.seeded(seed)];
    const step = (state: State): void => game.apply(state, curious(game.options(state), random));
    const state = game.start();
    for (let left = random.below(300); left > 0 && state.outcome === null; left--) step(state);
    const allNodes = nodesOf(state, '').slice(1);
    for (const part of PARTS) {
      const nodes = allNodes.filter(([path]) => path.startsWith(part));
      // A value from nearby is often of the right kind, and so gets past the first checks.
      const [[path], value] = [
        random.pick(nodes),
        random.below(2) === 0 ? random.pick(JUNK) : random.pick(nodes)[1],
      ];
      const copy = damaged(state, path, value) as State;
      const isRefused = game.faults(copy).length > 0;
      verdicts[isRefused ? 'refused' : 'played']++;
      const playOut = (): void => {
        for (; copy.outcome === null; step(copy)) game.prompt(copy);
        game.depict(game.view(copy, null));
      };
      if (!isRefused) expect(playOut, `Seed ${seed}, with ${JSON.stringify(value)} at ${path}`).not.toThrow();
    }
  }
  expect(Math.min(verdicts.refused, verdicts.played)).toBeGreaterThan(RUNS / 5);
});
