import type { Page } from '@playwright/test';
import { type App, type Launch, test } from '../e2e/app';
import { MOUSE } from '../e2e/support/hands';
import { Maze } from '../e2e/support/labyrinth';
import { playOn as playInMaze } from '../e2e/support/labyrinth-player';
import { play } from '../e2e/support/player';
import { openSetUp, seat } from '../e2e/support/set-up';
import { Battlefield } from '../e2e/support/skirmish';
import { playOn as playInBattle } from '../e2e/support/skirmish-player';
import { Table } from '../e2e/support/table';
import { timeClicks } from './clicks/stopwatch';
import { report } from './figures';
import { median } from './timing';

const CLICKS = 40;
/** A hand rests on its square for so many milliseconds before it clicks. */
const AIMING = 250;
/** For so long after a click the scripted player keeps still, or its own look at the table would hold the page up. */
const LOOKING = 150;
const MOTION = process.env.CLICKS_MOTION ?? 'full';

/** With sound, and without the pauses between other players' moves. */
async function begin(launch: Launch, title: string, randomSide?: string): Promise<App> {
  const app = await launch({ files: { 'settings.json': { format: 1, motion: MOTION, pace: 'quick' } } });
  const { page } = app;
  await openSetUp(page, title, { fields: { Seed: '3' } });
  if (randomSide) await seat(page, randomSide, 'Random');
  await page.getByRole('button', { name: 'Begin' }).click();
  const click = page.mouse.click.bind(page.mouse);
  page.mouse.click = async (x, y) => {
    await page.mouse.move(x, y);
    await page.waitForTimeout(AIMING);
    await click(x, y, { delay: 60 });
    await page.waitForTimeout(LOOKING);
  };
  return app;
}

/** `playOn` says whether the game goes on. */
async function timeGame(game: string, page: Page, playOn: () => Promise<boolean>): Promise<void> {
  await page.evaluate(timeClicks);
  while ((await page.evaluate(() => clicks.length)) < CLICKS && (await playOn()));
  const timed = await page.evaluate(() => clicks);
  const waits = timed.map(({ wait }) => wait).sort((a, b) => a - b);
  const moves = timed.filter(({ isMove }) => isMove).length;
  console.log(
    `${game}: ${waits.length} clicks, ${moves} of them moves. The median is ${median(waits).toFixed(0)} ms, and the slowest ${waits.at(-1)!.toFixed(0)} ms.`,
  );
  console.log(`In their order: ${timed.map(({ wait }) => wait.toFixed(0)).join(' ')}`);
  report(`${game}: clicks timed`, waits.length, '', { atLeast: CLICKS / 2 });
  report(`${game}: 19 clicks in 20 show within`, waits[Math.ceil(0.95 * waits.length) - 1], 'ms', {
    atMost: 50,
  });
}

test('clicks in Expedition', async ({ launch }) => {
  const table = await Table.of(await begin(launch, 'The Borrowed Summer'));
  await table.click('Set out');
  await timeGame('Expedition', table.page, async () => {
    const { length } = table.saved();
    return (await play(table, MOUSE, (saved) => saved.length > length)).state.actor !== null;
  });
});

test('clicks in Labyrinth', async ({ launch }) => {
  const maze = await Maze.of(await begin(launch, 'The Turning Halls', 'Yellow'));
  await maze.click('Go in');
  await timeGame('Labyrinth', maze.page, () => playInMaze(maze));
});

test('clicks in Skirmish', async ({ launch }) => {
  const field = await Battlefield.of(await begin(launch, 'The Undercroft Wars', 'Blue'));
  await field.click('To battle');
  await timeGame('Skirmish', field.page, () => playInBattle(field));
});
