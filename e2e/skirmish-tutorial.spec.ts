import { SKIRMISH_LESSON as lesson } from '../engine/skirmish/teaching/lesson';
import { expect, test } from './app';
import { autosavesIn } from './support/autosave';
import { followArrow } from './support/coach';
import { overflowsOn } from './support/overflow';
import { settled } from './support/table';

test(
  'Skirmish’s tutorial leads by its arrow to a battle that the learner wins',
  { tag: '@long' },
  async ({ launch, home }) => {
    test.slow();
    const { page } = await launch({
      files: { 'settings.json': { format: 1, motion: 'reduced', pace: 'quick' } },
    });
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
    const words = page.getByTestId('coach-words');
    await expect(button('Learn Skirmish')).toBeVisible();
    await button('Learn Skirmish').click();
    await button('To battle').click();

    for (const { say, ask, point } of lesson.parts.flatMap(({ steps }) => steps)) {
      await expect(words).toHaveText(say);
      expect(await overflowsOn(page)).toEqual([]);
      if (ask === 'open f4') {
        await button('End activation').click();
        await expect(page.getByTestId('nudge')).toContainText('go for f4');
      }
      await followArrow(page);
      if (point.length > 1) await followArrow(page);
    }

    await expect(words).toHaveText(lesson.freePlay.say);
    await followArrow(page);
    const onward = button(/^Now play/);
    // The learner then only stands fast.
    await expect(async () => {
      await settled(page);
      const idle = button(/^(End activation|Hold|East|Block)(:|$)/).or(
        page.getByRole('region', { name: 'Actions' }).getByRole('button', { name: /^(Bryn|Fletch)/ }),
      );
      if (await idle.first().isVisible()) await idle.first().click({ timeout: 2000 });
      await expect(onward).toBeVisible({ timeout: 100 });
    }).toPass({ intervals: [0], timeout: 60_000 });
    await expect(page.getByText('The pantry is retaken')).toBeVisible();
    await onward.click();
    await expect(page.getByText('The Undercroft Wars').first()).toBeVisible();
    expect(autosavesIn(home)).toEqual([]);
  },
);
