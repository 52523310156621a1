import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '../e2e/app';
import { writeFiles } from '../electron/files/testing/samples';
import { BUNDLED } from '../engine/core/testing/bundled';
import { windowCommand } from '../scripts/desktop.js';
import { ROOT } from '../scripts/programs.js';
import { report } from './figures';
import { Debugged } from './start/debugged';
import { drawn, type Wanted } from './start/in-page';
import { packageBoth } from './start/packaged';
import { median } from './timing';

const RUNS = 15;
const LARGE_LIBRARY = 200;
const WINDOW = { width: 1280, height: 720 };
const MUTE = '[aria-label="Mute"]';
const TILE = '.episodes .tile';

interface Start {
  executable: string;
  home: string;
  /** What the first screen must hold. */
  present: Wanted['present'];
}

/** Does the work in a newly started window. `lap` gives the milliseconds since the start of the process. */
async function started<Value>(
  { executable, home }: Start,
  work: (window: Debugged, lap: () => number) => Promise<Value>,
): Promise<Value> {
  writeFiles(home, { 'settings.json': { format: 1, window: WINDOW } });
  const { flags, env } = windowCommand();
  const began = performance.now();
  const window = new Debugged({
    executable,
    flags: [...flags, `--user-data-dir=${join(home, 'chromium')}`],
    env: { ...env, PORTAL_TALES_HOME: home, WINDOW_SIZE: `${WINDOW.width}x${WINDOW.height}` },
  });
  try {
    await window.attach();
    return await work(window, () => performance.now() - began);
  } finally {
    await window.quit();
  }
}

/** Until the screen is drawn, Mute has been clicked, and that is drawn too. */
function untilReady(start: Start): Promise<number> {
  return started(start, async (window, lap) => {
    await window.click(await window.evaluate(drawn, { present: start.present, target: MUTE }));
    await window.evaluate(drawn, { present: {}, target: `${MUTE}[aria-pressed="true"]` });
    return lap();
  });
}

/** Until the library has been checked, and the covers in view are painted. */
function untilComplete(start: Start, episodes: number): Promise<number> {
  return started(start, async (window, lap) => {
    const present = { [TILE]: episodes, [`${TILE} :is(canvas, img)`]: 4, '#saves + *': 1 };
    await window.evaluate(drawn, { present, target: MUTE });
    return lap();
  });
}

/** Until an episode that was clicked at the first chance shows its set-up. */
function untilSetUp(start: Start): Promise<number> {
  return started(start, async (window, lap) => {
    await window.click(await window.evaluate(drawn, { present: start.present, target: TILE }));
    await window.evaluate(drawn, { present: {}, target: 'input[type="radio"]' });
    return lap();
  });
}

/** Copies of the bundled episodes, each with bytes of its own. */
function fillLibrary(home: string): void {
  for (let number = 0; number < LARGE_LIBRARY; number++) {
    const episode = BUNDLED[number % BUNDLED.length];
    const folder = join(home, 'library', `copy-${number}`);
    cpSync(join(ROOT, 'content', episode.id), folder, { recursive: true });
    writeFiles(folder, {
      'episode.json': { ...episode, id: `copy-${number}`, title: `${episode.title} ${number}` },
    });
  }
}

test('the start of the packaged app', async ({ scratch }) => {
  test.skip(process.platform !== 'linux', 'This benchmark knows only the layout of the Linux build.');
  const { app, empty } = await packageBoth(scratch);
  const bare: Start = { executable: empty, home: join(scratch, 'bare'), present: {} };
  const usual: Start = { executable: app, home: join(scratch, 'usual'), present: { [TILE]: BUNDLED.length } };
  const large: Start = { executable: app, home: join(scratch, 'large'), present: { [TILE]: 12 } };
  fillLibrary(large.home);

  const say = (name: string, ...times: number[]) =>
    console.log(`${name}: ${times.map((time) => `${time.toFixed(0)} ms`).join(', ')}.`);
  const all = BUNDLED.length + LARGE_LIBRARY;
  say('The first start in a home, empty and the app', await untilReady(bare), await untilReady(usual));
  say(`${LARGE_LIBRARY} episodes that were never seen, all listed`, await untilComplete(large, all));
  await untilComplete(usual, BUNDLED.length);

  const starts = [bare, usual, large];
  const times = starts.map((): number[] => []);
  for (let turn = 0; turn < RUNS; turn++)
    for (const [index, start] of starts.entries()) times[index].push(await untilReady(start));
  const [yardstick, few, many] = times.map(median);
  say(`Ready: empty, the app, and with ${LARGE_LIBRARY} episodes`, yardstick, few, many);
  say(
    'Complete, without and with them',
    await untilComplete(usual, BUNDLED.length),
    await untilComplete(large, all),
  );
  say('At a set-up screen, without and with them', await untilSetUp(usual), await untilSetUp(large));
  report('Ready for a click, against an empty window', few / yardstick, 'times', { atMost: 1.5 });
  report(`The same with ${LARGE_LIBRARY} episodes`, many / yardstick, 'times', { atMost: 1.5 });
});
