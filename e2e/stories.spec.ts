import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sprint } from '../engine/labyrinth/balance/testing/sprint';
import { ROOT } from '../scripts/programs.js';
import { expect, test } from './app';
import { openSetUp, seat, STILL } from './support/set-up';

test('a story is told over the episode’s own cover, from its opening to its ending @long', async ({
  launch,
}) => {
  const episode = sprint((draft) => {
    Object.assign(draft, { id: 'told', title: 'Told', cover: 'art/cover.webp' });
    draft.scenarios![0].story = { intro: 'The doors open.', ending: 'The doors <b>shut</b>.' };
  });
  const { page } = await launch({
    files: {
      ...STILL,
      'library/told/episode.json': episode,
      'library/told/art/cover.webp': readFileSync(join(ROOT, 'content/forty-winks/art/cover.webp')),
    },
  });
  const coverWidth = () => page.locator('.story img').evaluate((img: HTMLImageElement) => img.naturalWidth);
  await openSetUp(page, 'Told');
  for (const side of ['Blue', 'Yellow']) await seat(page, side, 'Quick');
  await page.getByRole('button', { name: 'Begin' }).click();
  await expect(page.getByText('The doors open.')).toBeVisible();
  await expect.poll(coverWidth).toBeGreaterThan(0);

  await page.getByRole('button', { name: 'Go in' }).click();
  await expect(page.getByText('The doors <b>shut</b>.')).toBeVisible({ timeout: 60_000 });
  await expect.poll(coverWidth).toBeGreaterThan(0);
});
