import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/programs.js';
import { expect, test } from './app';

test.use({ sharesApp: true });

test('About has the version, the designers, our licence and the third parties’ @long', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await expect(page.getByRole('heading', { name: 'Episodes' })).toBeVisible();
  await app.chooseMenuItem('about');
  const about = page.getByRole('dialog', { name: 'About Portal Tales' });
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const words of [
    version,
    'Heiko Jacobs',
    'Christophe Boelinger',
    'New World Gaming',
    'independent work',
  ])
    await expect(about).toContainText(words);

  await page.keyboard.press('ArrowRight');
  await expect(about.getByRole('article').getByRole('heading')).toHaveText([
    /MIT/,
    /CC BY 4.0/,
    /NOT COVERED/,
  ]);

  await page.keyboard.press('ArrowRight');
  await about.getByText(/^@fontsource\/alegreya \d/).press('Enter');
  await expect(about.getByText('SIL OPEN FONT LICENSE Version 1.1').first()).toBeVisible();
});
