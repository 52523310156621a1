import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test } from '../e2e/app';
import { sampleEpisode, writeFiles } from '../electron/files/testing/samples';
import { type Estimate, shareOf } from '../engine/balance/intervals';
import { generatorsFor } from '../engine/balance/playing';
import { dilemmaIn } from '../engine/bots/consulting';
import { hintFor } from '../engine/bots/hint';
import { CHANCE, readAction } from '../engine/core/game';
import { lookUpIn } from '../engine/core/ruleset';
import { BUNDLED } from '../engine/core/testing/bundled';
import { rulesetOf } from '../engine/episodes';
import { BIN } from '../scripts/build.js';
import { report, shown } from './figures';
import { openField } from './simulation/larger-maps';

const QUICK_GAMES = 50_000;
const TIMED_HINTS = 40;

type Outcomes = Record<string, number>;

async function outcomesOf(home: string, games: number, flags: string[]): Promise<Outcomes> {
  writeFiles(home, { 'episode.json': sampleEpisode() });
  const command = [BIN, 'simulate', join(home, 'episode.json'), '--seed=1', '--json', `--games=${games}`];
  const { stdout } = await promisify(execFile)(process.execPath, [...command, ...flags], {
    env: { ...process.env, PORTAL_TALES_HOME: home },
  });
  return JSON.parse(stdout).outcomes;
}

function shareIn(outcomes: Outcomes, wanted: string[]): Estimate {
  const total = (names: string[]): number => names.reduce((sum, name) => sum + outcomes[name], 0);
  return shareOf(total(wanted), total(Object.keys(outcomes)));
}

/** Newcombe's interval, from the two shares' own. */
function lead(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  return {
    value,
    low: value - Math.hypot(a.value - a.low, b.high - b.value),
    high: value + Math.hypot(a.high - a.value, b.value - b.low),
  };
}

test.describe.configure({ timeout: 3_600_000 });

test('quick against random', async ({ home }) => {
  const quick = shareIn(await outcomesOf(home, QUICK_GAMES, []), ['victory']);
  const random = shareIn(await outcomesOf(home, 2000, ['--bot=random']), ['victory']);
  console.log(`Solo victories, in %: quick ${shown(quick)}, random ${shown(random)}.`);
  report('Solo victories of quick', 100 * quick.value, '%', { atLeast: 53 });
});

/** `aims` are what counts as doing well. A partial success is nobody's win, so the opponents have two. */
const DUELS = [
  { mode: 'solo', seat: 'champions', games: 500, aims: [['victory']] },
  { mode: 'versus', seat: 'champions', games: 500, aims: [['victory']] },
  {
    mode: 'versus',
    seat: 'opponents',
    games: 1200,
    aims: [
      ['partial', 'defeat', 'timeout'],
      ['defeat', 'timeout'],
    ],
  },
];

for (const { mode, seat, games, aims } of DUELS) {
  test(`strong against quick: ${mode}, as the ${seat}`, async ({ home }) => {
    const quick = await outcomesOf(home, QUICK_GAMES, [`--mode=${mode}`]);
    const strong = await outcomesOf(home, games, [`--mode=${mode}`, `--bot=${seat}=strong`]);
    for (const aim of aims) {
      const [ofStrong, ofQuick] = [shareIn(strong, aim), shareIn(quick, aim)];
      const gain = lead(ofStrong, ofQuick);
      console.log(
        `${aim.join(' or ')}, in %: strong ${shown(ofStrong)}, quick ${shown(ofQuick)}, lead ${shown(gain)}.`,
      );
      report('The low end of the lead', 100 * gain.low, 'points', { atLeast: 0 });
    }
  });
}

test('the time for a hint, which is the longest that strong thinks', () => {
  const bundled = BUNDLED.filter(({ ruleset }) => ruleset === 'expedition');
  const seconds = [...bundled, sampleEpisode(), openField()].flatMap((episode) => {
    const ruleset = rulesetOf(episode);
    return ruleset.scenarios(episode).flatMap(({ id }) => {
      const setup = { episode: episode.id, scenario: id, mode: ruleset.modes.at(-1)!, seed: 1 };
      const game = ruleset.createGame(setup, lookUpIn([episode]));
      const { dice, whims } = generatorsFor(setup.seed, 0);
      const state = game.start();
      const times: number[] = [];
      while (game.actor(state) !== null && times.length < TIMED_HINTS) {
        if (game.actor(state) === CHANCE) {
          game.apply(state, dice.roll(game, state));
          continue;
        }
        const start = performance.now();
        const { action } = hintFor(game, dilemmaIn(game, state), whims);
        times.push((performance.now() - start) / 1000);
        game.apply(state, readAction(game, state, action));
      }
      return times;
    });
  });
  seconds.sort((a, b) => a - b);
  console.log(`The median of ${seconds.length} hints takes ${seconds[seconds.length >> 1].toFixed(2)} s.`);
  report('The slowest hint', seconds.at(-1)!, 's', { atMost: 1 });
});
