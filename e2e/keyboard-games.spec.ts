// Each game from the library to its replay without a pointer. After every action the focus must be in sight.
import type { Page } from '@playwright/test';
import { type App, expect, type Launch, test } from './app';
import { latestAutosave } from './support/autosave';
import { type Hands, KEYBOARD, tabTo } from './support/hands';
import { expectFocusInSight, pressByKeys } from './support/keys';
import { Maze } from './support/labyrinth';
import { playOn as playInMaze } from './support/labyrinth-player';
import { play } from './support/player';
import { launchWith } from './support/set-up';
import { Battlefield } from './support/skirmish';
import { playOn as playInBattle } from './support/skirmish-player';
import { settled, Table } from './support/table';

test.describe.configure({ timeout: 600_000 });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
    await expectFocusInSight(page);
  }
}

async function setUp(launch: Launch, title: string, randomSide?: string): Promise<App> {
  const app = await launchWith(launch, []);
  const { page } = app;
  await pressByKeys(page, button(page, `Play ${title}`));
  if (randomSide) {
    const players = page.getByRole('radiogroup', { name: `Who plays: ${randomSide}` });
    await tabTo(page, players.getByRole('radio', { checked: true }));
    while (!(await players.getByLabel('Random').isChecked())) await page.keyboard.press('ArrowLeft');
  }
  await tabTo(page, page.getByRole('textbox', { name: 'Seed' }));
  await page.keyboard.type('3');
  await pressByKeys(page, button(page, 'Begin'));
  return app;
}

/** Opens and closes every dialog of the table, goes round all its controls, and asks for a hint. */
async function lookRound(page: Page): Promise<void> {
  for (const key of ['F1', 'F2', 'F3', 'k', 'Control+k']) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectFocusInSight(page);
  }
  await press(page, ...Array<string>(6).fill('F6'));
  await tabTo(page, button(page, 'Library'));
  const log = page.getByRole('log');
  while (!(await log.evaluate((element) => element === document.activeElement))) await press(page, 'Tab');
  await press(page, 'h');
  await pressByKeys(page, button(page, 'Close the hint'));
  await expect(page.getByRole('application')).toBeFocused();
}

/** As the referee, takes up the piece on one square and puts it on another, and then takes that back. */
async function referee({ page, home }: App, from: string, to: string): Promise<void> {
  await press(page, 'r');
  if (await page.getByRole('dialog').isVisible()) await pressByKeys(page, button(page, 'Be the referee'));
  for (const square of [from, to]) {
    await press(page, 'F3');
    await page.keyboard.type(square);
    await press(page, 'Enter', 'Enter');
  }
  const last = () => latestAutosave(home).history.at(-1)!;
  await expect.poll(last).toMatchObject({ kind: 'referee', action: expect.stringMatching(` ${to}$`) });
  await press(page, 'Control+z');
  await expect.poll(last).not.toMatchObject({ kind: 'referee' });
  await pressByKeys(page, button(page, 'Back to the game'));
  await expectFocusInSight(page);
}

async function watchReplay(page: Page): Promise<void> {
  await pressByKeys(page, button(page, 'Watch the replay'));
  await press(page, 'ArrowRight');
  await pressByKeys(page, button(page, 'To the end'));
  await expect(button(page, 'To the end')).toBeDisabled();
  await expectFocusInSight(page);
  await press(page, 'Escape');
  await expect(button(page, 'Watch the replay')).toBeVisible();
}

test('Expedition is played by keys alone @long', async ({ launch }) => {
  const app = await setUp(launch, 'The Borrowed Summer');
  const { page } = app;
  const table = await Table.of(app);
  const checked = async (): Promise<void> => settled(page).then(() => expectFocusInSight(page));
  const hands: Hands = {
    confirm: (...all) => KEYBOARD.confirm(...all).then(checked),
    take: (...all) => KEYBOARD.take(...all).then(checked),
  };
  await press(page, 'Enter');
  const { game, state } = await play(
    table,
    hands,
    ({ state }) => state.round > 1 && state.actor === 'champions',
  );
  await lookRound(page);
  const { names, tiles } = game.table.board;
  const taken = [...state.champions, ...state.enemies].map(({ at }) => at).filter((at) => at >= 0);
  await referee(app, names[taken[0]], names[tiles.find((tile) => !taken.includes(tile))!]);
  expect((await play(table, hands)).state.outcome).not.toBeNull();
  await watchReplay(page);
});

test('Labyrinth is played by keys alone @long', async ({ launch }) => {
  const app = await setUp(launch, 'The Turning Halls', 'Yellow');
  const maze = Object.assign(await Maze.of(app), { byKeys: true });
  await maze.press('Enter');
  while (maze.saved().state.round === 0) await playInMaze(maze);
  await lookRound(app.page);
  const { game, state } = maze.saved();
  const { names, lines } = game.table.board;
  const free = lines[0].cells.find((cell) => state.tokens.every(({ at }) => at !== cell))!;
  await referee(app, names[state.tokens.find(({ id, at }) => id && at >= 0)!.at], names[free]);
  for (let gestures = 0; await playInMaze(maze); gestures++) expect(gestures).toBeLessThan(150);
  expect(maze.saved().state.outcome).toBe('victory');
  await watchReplay(app.page);
});

test('Skirmish is played by keys alone @long', async ({ launch }) => {
  const app = await setUp(launch, 'The Undercroft Wars', 'Blue');
  const field = Object.assign(await Battlefield.of(app), { byKeys: true });
  await field.press('Enter');
  while (field.saved().state.turn === 0) await playInBattle(field);
  await lookRound(app.page);
  for (const key of ['n', 'i', 'Escape', 'o', 'Escape']) await field.press(key);
  const { game, state } = field.saved();
  const { names, floor, terrain } = game.table.board;
  const free = floor.find(
    (cell) => terrain[cell] === 'floor' && state.pieces.every(({ at }) => at !== cell),
  )!;
  await referee(app, names[state.pieces.find(({ at }) => at >= 0)!.at], names[free]);
  for (let gestures = 0; await playInBattle(field); gestures++) expect(gestures).toBeLessThan(150);
  expect(field.saved().state.outcome).not.toBeNull();
  await watchReplay(app.page);
});
