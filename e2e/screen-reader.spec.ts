// The palette, the board in words, and what a screen reader is told.
import type { Page } from '@playwright/test';
import { sketchEpisode } from '../engine/expedition/testing/episodes';
import { FACE_DOWN, stage } from '../engine/labyrinth/testing/stage';
import { expect, test } from './app';
import { editEpisode } from './support/editor';
import { expectFocusInSight } from './support/keys';
import { continueMaze, saveOfStaged } from './support/labyrinth';
import { MapEditor } from './support/map-editor';
import { openScene } from './support/scenes';
import { launchWith, openSetUp, seat } from './support/set-up';

test.use({ sharesApp: true });

/** Starts to note down every announcement, and gives the way to read those notes. */
async function listenTo(page: Page): Promise<() => Promise<string[]>> {
  const heard = await page.getByTestId('spoken-news').evaluateHandle((region) => {
    const texts: string[] = [];
    const note = (): unknown => region.textContent && texts.push(region.textContent);
    new MutationObserver(note).observe(region, { childList: true });
    return texts;
  });
  return () => heard.jsonValue();
}

test('a table is heard, read and commanded without sight or a pointer', async ({ launch }) => {
  const table = await openScene(launch, {
    placing: 'move ann c1, token e1 hazard',
    played: '1, 1, 1',
    rules: { movementDice: 3 },
  });
  const { page } = table;
  const [said, answer] = [page.getByTestId('spoken-news'), page.getByTestId('spoken-answer')];
  await expect(said).toContainText('Champions’ turn');
  await expect(page.getByRole('application')).toBeFocused();

  await table.press('ArrowRight', 'ArrowRight');
  await expect(answer).toContainText('d1: road. Walk 1 tile to d1.');
  await table.press('a');
  await expect(answer).toContainText('East, e1: hazard, road.');
  await table.press('Enter');
  await expect(said).toContainText(/^Ann .* d1\..*Champions’ turn/);

  await table.press('Control+k');
  await page.keyboard.type('words');
  await table.press('Enter');
  const words = page.getByRole('dialog', { name: 'The board in words' });
  await expect(words.getByRole('listitem').first()).toHaveText(/Ann: \d+ of \d+ health\.\s+d1/);
  await page.keyboard.type('l1');
  await expect(words.getByRole('status')).toContainText('l1: target.');
  await table.press('Enter');
  await expect(answer).toContainText('l1: target.');
  await expectFocusInSight(page);

  await table.press('Control+k');
  await page.keyboard.type('redo');
  await table.press('Enter');
  await expect(page.getByRole('option')).toHaveAccessibleName(/^Redo not now/);
  await table.press('Escape', 'Control+z');
  await expect(said).toContainText('Taken back.');
});

test('on a shared screen, nothing that is said or listed tells a secret', async ({ launch }) => {
  const scene = stage({
    tokens: ['blue:warrior 4,9', 'yellow:troll 5,9', 'yellow:goblin in 1'],
    rooms: { 1: FACE_DOWN },
  });
  const app = await launchWith(launch, [], { files: { 'autosaves/game.ptsave': saveOfStaged(scene) } });
  const { page } = app;
  const maze = await continueMaze(app);
  const [said, answer] = [page.getByTestId('spoken-news'), page.getByTestId('spoken-answer')];
  await maze.press('F3');
  await expect(page.getByRole('dialog')).toContainText('A face-down token of Yellow’s');
  await expect(page.getByRole('dialog')).not.toContainText('Goblin');
  await maze.press('Escape');

  await maze.clickSquare(scene.named('5,9'));
  await maze.click('I am Blue');
  await expect(said).toContainText('7 choices: Q lists them.');
  await maze.press('q');
  await expect(answer).toContainText('6: Play the 6');
  const heard = await listenTo(page);
  await maze.click('Play the 6');
  await expect(answer).toBeEmpty();
  await expect(said).toContainText('Blue');
  expect((await heard()).join()).not.toMatch(/\b6\b/);
});

test('a game of bots is told in a few short bulletins @long', async ({ launch }) => {
  const { page } = await launch();
  await openSetUp(page, 'The Turning Halls');
  for (const side of ['Blue', 'Yellow']) await seat(page, side, 'Random');
  await page.getByRole('button', { name: 'Begin' }).click();
  const heard = await listenTo(page);
  await page.getByRole('button', { name: 'Go in' }).click();
  await expect.poll(async () => (await heard()).length, { timeout: 60_000 }).toBeGreaterThan(2);
  const lines = await page.getByRole('log').locator('p').count();
  expect((await heard()).length * 2).toBeLessThan(lines);
});

test('a map in the editor is read in words, and a tool is taken from the palette @long', async ({
  launch,
}) => {
  const author = await editEpisode(launch, sketchEpisode({ rows: ['S..T'], walls: [['b1', 'c1']] }));
  const map = await MapEditor.open(author);
  const { page } = map;
  await map.keys('Control+k');
  await page.keyboard.type('eraser');
  await map.keys('Enter', 'F3');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'd1: Target' })).toBeVisible();
  await page.keyboard.type('b1');
  await map.keys('Enter');
  await expect(map.pointed).toHaveText('b1 Tile, a wall east');
  await map.keys('a');
  await expect(page.getByTestId('spoken-answer')).toContainText('East, behind a wall, c1: Tile.');
  await map.keys('Enter');
  await expect(map.pointed).toContainText('b1 Empty');
});
