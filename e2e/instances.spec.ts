import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { writeFiles, zipOf } from '../electron/files/testing/samples';
import { BIN } from '../scripts/build.js';
import { expect, test } from './app';
import { episodeOf } from './support/scenes';

test('a second start hands its file to the first, and brings it forward', async ({
  launch,
  home,
  scratch,
}) => {
  writeFiles(scratch, { 'Δώρο 1.ptpack': zipOf({ 'episode.json': episodeOf() }) });
  const { page, electron } = await launch();
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());

  const env = { ...process.env, PORTAL_TALES_HOME: home };
  const second = promisify(execFile)(process.execPath, [BIN, join(scratch, 'Δώρο 1.ptpack')], {
    env,
    timeout: 60_000,
  });
  expect((await second).stderr).toContain('Portal Tales is already open');
  await expect(page.getByRole('button', { name: `Play ${episodeOf().title}`, exact: true })).toBeVisible();
  const shown = electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((it) => it.isVisible()),
  );
  expect(await shown).toEqual([true]);
});
