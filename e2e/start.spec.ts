// What the start loads, and what it shows before the library has been checked. bench/start.bench.ts times it.
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { sampleEpisode, writeFiles } from '../electron/files/testing/samples';
import { BUNDLED, SPECIMENS } from '../engine/core/testing/bundled';
import { ROOT } from '../scripts/programs.js';
import { expect, test } from './app';
import { STILL } from './support/set-up';

/** For the shell and the covers. The smallest game, or the editor, would more than double it. */
const MOST_HOME_BYTES = 300_000;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const bytesIn = (paths: string[]) =>
  paths.reduce((sum, path) => sum + statSync(join(ROOT, 'dist', path)).size, 0);

/** The paths in dist/ of the scripts that the page has run, now and as more come. */
async function scriptsOf(page: Page): Promise<string[]> {
  const scripts: string[] = [];
  const session = await page.context().newCDPSession(page);
  session.on('Debugger.scriptParsed', ({ url }) => {
    if (url.startsWith('app:')) scripts.push(`renderer${new URL(url).pathname}`);
  });
  await session.send('Debugger.enable');
  return scripts;
}

test('the home screen loads no game and no editor, and each comes when it is asked for', async ({
  launch,
}) => {
  const { page } = await launch({ files: STILL });
  for (const { title } of BUNDLED)
    await expect(button(page, `Play ${title}`).locator('canvas, img')).toBeVisible();
  const scripts = await scriptsOf(page);
  const loaded = (pattern: RegExp) => scripts.flatMap((path) => pattern.exec(path)?.[1] ?? []);
  const [games, editors] = [/games\.(\w+)\.module-/, /games\.(\w+)\.editor\.module-/];
  expect([...loaded(games), ...loaded(editors)]).toEqual([]);
  expect(bytesIn(scripts)).toBeLessThan(MOST_HOME_BYTES);

  for (const [index, { title }] of SPECIMENS.entries()) {
    await button(page, `Play ${title}`).click();
    await button(page, 'Library').click();
    expect(loaded(games)).toEqual(SPECIMENS.slice(0, index + 1).map(({ ruleset }) => ruleset));
  }
  expect(loaded(editors)).toEqual([]);

  await button(page, `Edit a copy: ${SPECIMENS[0].title}`).click();
  await expect.poll(() => loaded(editors)).toEqual([SPECIMENS[0].ruleset]);
});

test('a library that changed while the app was closed is shown as it now is @long', async ({
  launch,
  home,
}) => {
  const episode = (id: string, title: string) => ({ [`library/${id}.json`]: sampleEpisode({ id, title }) });
  const many = Array.from({ length: 30 }, (_, number) => episode(`tale-${number}`, `Tale ${number}`));
  const first = await launch({ files: Object.assign({ ...STILL }, ...many) });
  await expect(first.page.getByRole('button', { name: /^Play Tale/ })).toHaveCount(many.length);
  await first.quit();

  rmSync(join(home, 'library/tale-0.json'));
  writeFiles(home, { ...episode('tale-1', 'Retold'), 'library/tale-10.json': '{' });
  const { page } = await launch();
  await expect(button(page, 'Play Retold')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Play Tale/ })).toHaveCount(many.length - 3);
  await expect(page.getByRole('list', { name: 'Episodes with problems' })).toContainText('tale-10.json');
});
