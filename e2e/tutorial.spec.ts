import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { ExpeditionGame } from '../engine/expedition/game';
import { expedition } from '../engine/expedition/ruleset';
import { EXPEDITION_LESSON as lesson } from '../engine/expedition/teaching/lesson';
import { sessionAt } from '../engine/teaching/lesson';
import { expect, test } from './app';
import { autosavesIn } from './support/autosave';
import { Chart } from './support/chart';
import { overflowsOn } from './support/overflow';
import { followArrow } from './support/coach';
import { settled } from './support/table';

const BRISK = { format: 1, motion: 'reduced', pace: 'quick' };

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const coachOf = (page: Page) => page.getByRole('region', { name: 'Coach' });
const progressIn = (home: string) =>
  JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8')).tutorials?.expedition;

test('a first start leads through the whole tutorial to a real episode', async ({ launch, home }) => {
  test.slow();
  const app = await launch({ files: { 'settings.json': BRISK } });
  const { page } = app;
  await button(page, 'Learn Expedition').click();
  await button(page, 'Set out').click();

  const words = page.getByTestId('coach-words');
  for (const { say, meanwhile } of lesson.parts.flatMap(({ steps }) => steps)) {
    await expect(words).toHaveText(say);
    expect(await overflowsOn(page)).toEqual([]);
    await followArrow(page);
    // A step takes a second click where a die is chosen, a card opened or a result read.
    if ([say, meanwhile].includes(await words.innerText())) await followArrow(page);
  }

  await expect(words).toHaveText(lesson.freePlay.say);
  await followArrow(page);
  await expect(button(page, 'Do it')).toBeVisible();
  const chart = new Chart(app, (sessionAt(expedition, lesson, 0).game as ExpeditionGame).table.board.grid);
  for (const tile of ['j5', 'm2']) {
    await chart.click(tile);
    await settled(page);
  }
  await expect(page.getByRole('region', { name: 'Victory' })).toBeVisible();

  await button(page, /^Now play/).click();
  await expect(button(page, 'Begin')).toBeVisible();
  await button(page, 'Library').click();
  await expect(button(page, 'Tutorial')).toBeVisible();
  await expect(button(page, 'Learn Expedition')).toBeHidden();
  await expect(button(page, 'Learn Labyrinth')).toBeVisible();
  expect(progressIn(home)).toEqual({ outcome: 'finished' });
  expect(autosavesIn(home)).toEqual([]);
});

test('by keyboard: a stray gets a nudge, a kill loses only a part, and the invitation can be declined @long', async ({
  launch,
  home,
}) => {
  const first = await launch({ files: { 'settings.json': BRISK } });
  let { page } = first;
  const [settingOut, exploring] = lesson.parts;
  const pressAt = async ({ say }: { say: string }, ...keys: string[]) => {
    await expect(page.getByTestId('coach-words')).toHaveText(say);
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, 'Learn Expedition').press('Enter');
  await button(page, 'Set out').press('Enter');
  await pressAt(settingOut.steps[0], 'Enter');
  await pressAt(settingOut.steps[1], 'Enter');
  await pressAt(settingOut.steps[2], '2');
  await expect(page.getByTestId('nudge')).toContainText('the button “Hattie”');
  await pressAt(settingOut.steps[2], '1');

  await pressAt(settingOut.steps[3], 'Control+Z', 'R', 'H', 'B', '3', 'ArrowRight', 'Enter');
  await expect(page.getByTestId('nudge')).toContainText('the button “Die 2”');
  for (const name of ['Save', 'Undo', 'Hint', 'Bots', 'Referee', 'Use my own dice and cards'])
    await expect(button(page, name)).toBeDisabled();
  await pressAt(settingOut.steps[3], '2', 'ArrowRight', 'Enter');
  await pressAt(settingOut.steps[4], 'ArrowUp', 'Enter');
  await pressAt(exploring.steps[0], 'Enter');
  await pressAt(exploring.steps[1]);
  await expect.poll(() => progressIn(home)).toEqual({ part: 2 });
  await first.kill();

  const second = await launch();
  ({ page } = second);
  await button(page, 'Carry on').click();
  await pressAt(exploring.steps[0]);
  await expect(coachOf(page).getByRole('progressbar')).toHaveAttribute('aria-valuenow', '2');
  await expect(page.getByRole('listitem', { name: 'Hattie', exact: true })).toContainText('On c2');

  await button(page, 'Leave the tutorial').click();
  await button(page, 'No, thank you').click();
  await expect(button(page, 'Carry on')).toBeHidden();
  await expect(button(page, 'Learn Labyrinth')).toBeHidden();
  await expect.poll(() => progressIn(home)).toEqual({ part: 2, outcome: 'declined' });
  await second.chooseMenuItem('tutorial-expedition');
  await button(page, 'Start again').click();
  await button(page, 'Set out').click();
  await pressAt(settingOut.steps[0]);
  expect(autosavesIn(home)).toEqual([]);
});
