// Random games on generated content. Each game's own game.test.ts plays a few in the same way.
import fc from 'fast-check';
import { MODES } from '../engine/expedition/table';
import { gameOf } from '../engine/expedition/testing/episodes';
import { generatedEpisodes } from '../engine/expedition/testing/generated';
import * as expedition from '../engine/expedition/testing/random-play';
import * as labyrinth from '../engine/labyrinth/testing/random-play';
import * as skirmish from '../engine/skirmish/testing/random-play';
import { runSeries } from './support/run-series';

/** Making an episode takes longer than playing it. */
const GAMES_AN_EPISODE = 20;

let latest: { seed: number; games: ReturnType<typeof gameOf>[] } | undefined;

function expeditionGame(number: number): ReturnType<typeof gameOf> {
  const seed = Math.floor(number / GAMES_AN_EPISODE);
  if (latest?.seed !== seed) {
    const [episode] = fc.sample(generatedEpisodes, { seed, numRuns: 1, unbiased: true });
    expedition.requirePlayable(episode);
    latest = { seed, games: MODES.map((mode) => gameOf(episode, { mode })) };
  }
  return latest.games[number % MODES.length];
}

const outcomeOf = (events: object[]): string => (events.at(-1) as { outcome: string }).outcome;

await runSeries(
  [
    {
      name: 'expedition',
      count: 100_000,
      run: (seed) =>
        outcomeOf(
          expedition.playAtRandom(expeditionGame(seed), {
            seed,
            oneIn: 200,
            thorough: true,
            refereed: seed % 5 === 0,
          }),
        ),
    },
    { name: 'labyrinth', count: 2000, run: (seed) => outcomeOf(labyrinth.playAtRandom(seed, true)) },
    { name: 'skirmish', count: 2000, run: (seed) => outcomeOf(skirmish.playAtRandom(seed)) },
  ],
  120,
);
