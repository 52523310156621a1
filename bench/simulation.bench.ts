import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '../e2e/app';
import { sampleEpisode, writeFiles } from '../electron/files/testing/samples';
import { BIN } from '../scripts/build.js';
import { installPackages } from '../scripts/packages.js';
import { report } from './figures';
import { longRoad, openField, tilesOf } from './simulation/larger-maps';
import { medians } from './timing';

const BASELINE = fileURLToPath(new URL('baseline/', import.meta.url));
const LIVE_MEMORY = new URL('simulation/live-memory.js', import.meta.url).href;
const GAMES = 100_000;
const FEW_GAMES = GAMES / 10;

// Playwright turns colours on, which would paint the baseline's number.
const node = (args: string[], env = {}) =>
  promisify(execFile)(process.execPath, args, {
    env: { ...process.env, FORCE_COLOR: '0', ...env },
    maxBuffer: 2 ** 26,
  });
const whole = (value: number): string => Math.round(value).toLocaleString('en');

function installBaseline(): void {
  try {
    installPackages(BASELINE);
  } catch (cause) {
    throw new Error('The baseline is missing: it needs boardgame.io. Run “npm ci” in bench/baseline.', {
      cause,
    });
  }
}

async function baselineRate(): Promise<number> {
  return Number((await node([join(BASELINE, 'boardgame-io-ceiling.cjs')])).stdout);
}

/** Runs the built command. Its time is from the start of the process to its end. */
async function simulate(
  home: string,
  episode: object,
  games: number,
  { workers = 1, nodeFlags = [] as string[] } = {},
) {
  writeFiles(home, { 'episode.json': episode });
  const command = [BIN, 'simulate', join(home, 'episode.json'), '--bot=quick', '--seed=1', '--json'];
  const start = performance.now();
  const { stdout, stderr } = await node(
    [...nodeFlags, ...command, `--games=${games}`, `--workers=${workers}`],
    { PORTAL_TALES_HOME: home },
  );
  const seconds = (performance.now() - start) / 1000;
  const result = JSON.parse(stdout);
  expect(result.games).toBe(games);
  return { rate: result.actions / seconds, stderr };
}

async function liveMegabytes(home: string, games: number): Promise<number> {
  const nodeFlags = ['--expose-gc', '--import', LIVE_MEMORY];
  return Number((await simulate(home, sampleEpisode(), games, { nodeFlags })).stderr) / 2 ** 20;
}

test.describe.configure({ timeout: 1_800_000 });

test('actions a second', async ({ home }) => {
  installBaseline();
  const [baseline, one, two] = await medians(
    baselineRate,
    ...[1, 2].map((workers) => async () => (await simulate(home, sampleEpisode(), GAMES, { workers })).rate),
  );
  console.log(
    `Actions a second: ${whole(baseline)} for the baseline, ${whole(one)} on one worker, ${whole(two)} on two.`,
  );
  report('One worker, against the baseline', one / baseline, 'times', { atLeast: 25 });
  report('Two workers, against one', two / one, 'times', { atLeast: 1.6 });
});

test('memory with ten times the games', async ({ home }) => {
  const few = await liveMegabytes(home, FEW_GAMES);
  expect(few, 'The run should last long enough to be weighed').toBeGreaterThan(0);
  const many = await liveMegabytes(home, GAMES);
  console.log(`${whole(FEW_GAMES)} games take ${whole(few)} MB, and ${whole(GAMES)} take ${whole(many)} MB.`);
  report('Growth in live memory', many - few, 'MB', { atMost: 2 });
});

test('an action on a map with ten times the tiles', async ({ home }) => {
  // The first three play about as many actions, so that start-up weighs the same in all.
  const runs = [
    { episode: sampleEpisode(), games: 10_000 },
    { episode: longRoad(), games: 2000 },
    { episode: openField(), games: 5000 },
    { episode: openField(100), games: 300 },
  ];
  const [sample, road, field, vastField] = await medians(
    ...runs.map(
      ({ episode, games }) =>
        async () =>
          (await simulate(home, episode, games)).rate,
    ),
  );
  console.log(`The maps have ${runs.map(({ episode }) => tilesOf(episode)).join(', ')} tiles.`);
  report('A long road, against the sample', sample / road, 'times', { atMost: 10 });
  report('An open field, against the sample', sample / field, 'times', { atMost: 10 });
  report('Ten times that field, against it', field / vastField, 'times', { atMost: 10 });
});
