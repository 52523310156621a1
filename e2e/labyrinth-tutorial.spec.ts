import { LABYRINTH_LESSON as lesson } from '../engine/labyrinth/teaching/lesson';
import { expect, test } from './app';
import { autosavesIn } from './support/autosave';
import { followArrow } from './support/coach';
import { overflowsOn } from './support/overflow';
import { STILL } from './support/set-up';
import { settled } from './support/table';

test('Labyrinth’s tutorial leads by its arrow to a game that the learner wins @long', async ({
  launch,
  home,
}) => {
  test.slow();
  const { page } = await launch({ files: STILL });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const words = page.getByTestId('coach-words');
  const score = page.getByRole('region', { name: 'Blue', exact: true }).getByLabel('Score');
  await button('Learn Labyrinth').click();
  await button('Go in').click();

  for (const { say, ask, point } of lesson.parts.flatMap(({ steps }) => steps)) {
    await expect(words).toHaveText(say);
    await settled(page);
    expect(await overflowsOn(page)).toEqual([]);
    if (ask?.startsWith('jump blue:warrior')) {
      await button('End turn').click();
      await expect(page.getByTestId('nudge')).toBeVisible();
      await expect(page.getByLabel('Action points:')).toHaveAccessibleName('Action points: 4 of 4');
    }
    // A character that is chosen already needs no click.
    for (let clicks = 0; (await words.textContent()) === say; clicks++) {
      expect(clicks).toBeLessThan(point.length);
      await followArrow(page);
    }
    if (ask === 'card 4') {
      await expect(page.getByRole('group', { name: 'Attack' })).toContainText('= 8');
      await followArrow(page);
    }
  }

  await expect(words).toHaveText(lesson.freePlay.say);
  await expect(score).toHaveAccessibleName('Score: 2 of 3');
  await followArrow(page);
  const onward = button(/^Now play/);
  // The learner then does what the hints say.
  await expect(async () => {
    await settled(page);
    if (await button('Continue').isVisible()) await button('Continue').click();
    else if (!(await onward.isVisible())) {
      await page.keyboard.press('h');
      await button('Do it').click({ timeout: 5000 });
    }
    await expect(onward).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 90_000 });
  await expect(page.getByRole('heading', { name: 'Blue wins' })).toBeVisible();
  await onward.click();
  await expect(page.getByText('The Turning Halls').first()).toBeVisible();
  expect(autosavesIn(home)).toEqual([]);
});
