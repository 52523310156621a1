// The generic suite, on content that nobody would write, on a crowded board and with a meddling referee.
import { ok } from 'node:assert';
import { expect, test } from 'vitest';
import { Random } from '../core/random';
import { damaged, nodesOf } from '../core/testing/damage';
import { playThrough } from '../core/testing/generic-suite';
import type { SkirmishEvent } from './events';
import type { SkirmishGame } from './game';
import { concealed, guessed } from './secrets';
import type { State } from './state';
import { generatedScenery } from './testing/generated';
import { curious, randomChange } from './testing/meddling';
import { unstaged, WARS } from './testing/stage';

/** For a longer search: FUZZ_RUNS=2000 FUZZ_SEED=2 npx vitest run engine/skirmish/game --testTimeout 0 */
const RUNS = Number(process.env.FUZZ_RUNS ?? 8);
const SEEDS = Array.from({ length: RUNS }, (_, run) => Number(process.env.FUZZ_SEED ?? 1) * 100_000 + run);
const IS_LONG = RUNS >= 100;

const generatedGame = (seed: number): SkirmishGame => unstaged(generatedScenery(Random.seeded(seed, 2))).game;

function requireSound(game: SkirmishGame, state: State, what: string): void {
  const faults = game.faults(state);
  ok(faults.length === 0, `${what} has faults: ${faults.join(' ')}`);
}

function meddle(game: SkirmishGame, state: State, random: Random, events: SkirmishEvent[]): void {
  if (random.below(12) > 0) return;
  const [change, before] = [randomChange(game.table, state, random), JSON.stringify(state)];
  const refusal = game.referee(state, change, events);
  ok(refusal === null || JSON.stringify(state) === before, `The refused “${change}” left a trace.`);
}

test('generated games keep every promise, in what happens and in what a seat may guess', () => {
  const used = new Set<string | null>();
  for (const seed of SEEDS) {
    const game = generatedGame(seed);
    const events = playThrough(game, {
      ...{ seed, choose: curious, oneIn: 25, botsOneIn: 10 },
      meddle(state, random, happened) {
        requireSound(game, state, 'The state');
        if (random.below(20) === 0)
          requireSound(game, guessed(game.table, concealed(state, random.below(2)), random), 'A guess');
        meddle(game, state, random, happened as SkirmishEvent[]);
      },
    });
    expect(events.findIndex(({ type }) => type === 'ended')).toBe(events.length - 1);
    for (const event of events) if (event.type === 'used') used.add(event.ability);
  }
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
