import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { png, writeFiles, zipOf } from '../electron/files/testing/samples';
import { BUNDLED } from '../engine/core/testing/bundled';
import { expect, test } from './app';
import { dropFile } from './support/drop';
import { Author, editEpisode, newEpisode } from './support/editor';
import { episodeOf } from './support/scenes';
import { launchWith } from './support/set-up';

const FILE = 'library/trial/episode.json';

function keptTitles(home: string): string[] {
  const folder = join(home, 'recovery');
  const records = (existsSync(folder) ? readdirSync(folder) : []).map((name) =>
    join(folder, name, 'recovery.json'),
  );
  return records.filter(existsSync).map((path) => JSON.parse(readFileSync(path, 'utf8')).episode.title);
}

test('after a crash, unsaved work is offered, and the original is untouched', async ({ launch, home }) => {
  let author = await editEpisode(launch, episodeOf());
  const original = readFileSync(join(home, FILE));
  await author.field('Title').fill('Trial, revised');
  await expect.poll(() => keptTitles(home)).toEqual(['Trial, revised']);
  await author.app.kill();

  author = await newEpisode(await launch(), 'Blank page');
  await author.field('Title').fill('Never saved');
  await expect.poll(() => keptTitles(home)).toContain('Never saved');
  await author.app.kill();
  expect(readFileSync(join(home, FILE))).toEqual(original);

  author = new Author(await launch());
  const recover = (title: string) =>
    author.page
      .getByRole('listitem')
      .filter({ hasText: `“${title}” was kept` })
      .getByRole('button', { name: 'Recover' })
      .click();
  await recover('Never saved');
  await expect(author.status).toHaveText('Unsaved changes');
  // A blank episode is full of errors, and saves all the same.
  expect((await author.saved('never-saved')).champions).toEqual([]);
  await author.click('Library');
  await expect(author.page.getByText('“Never saved” (never-saved) cannot be played yet')).toBeVisible();
  await recover('Trial, revised');
  expect((await author.saved('trial')).title).toBe('Trial, revised');
  await expect.poll(() => keptTitles(home)).toEqual([]);
});

test('leaving or closing with unsaved work asks first, and undo to the last save is clean @long', async ({
  launch,
  home,
}) => {
  const author = await editEpisode(launch, episodeOf());
  const { page, electron } = author.app;
  await author.field('Author').pressSequentially('Ida');
  await author.open('Champions');
  await author.click('Add a champion');
  for (const status of ['Unsaved changes', 'Saved']) {
    await page.keyboard.press('Control+z');
    await expect(author.status).toHaveText(status);
  }
  await expect(author.field('Author')).toHaveValue('');
  await page.keyboard.press('Control+Shift+z');

  await author.click('Library', 'Cancel');
  await expect(author.field('Author')).toHaveValue('Ida');
  await author.click('Library', 'Don’t save', 'Edit: Trial');
  await expect(author.field('Author')).toHaveValue('');
  expect(keptTitles(home)).toEqual([]);

  await author.field('Author').fill('Max');
  const closed = electron.waitForEvent('close');
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await page
    .getByRole('dialog', { name: 'Save your changes?' })
    .getByRole('button', { name: 'Save', exact: true })
    .click({ noWaitAfter: true })
    // The page may be gone before it can answer.
    .catch(() => {});
  await closed;
  expect(JSON.parse(readFileSync(join(home, FILE), 'utf8')).author).toBe('Max');
});

test('a file changed on disk reloads if clean and warns if not; a failed save stays unsaved @long', async ({
  launch,
  home,
}) => {
  const author = await editEpisode(launch, episodeOf());
  const alert = author.page.getByRole('alert');
  writeFiles(home, { [FILE]: { ...episodeOf(), author: 'Somebody else' } });
  await expect(author.field('Author')).toHaveValue('Somebody else');
  await expect(author.status).toHaveText('Saved');

  await author.field('Author').fill('Me');
  writeFiles(home, { [FILE]: { ...episodeOf(), author: 'Them again' } });
  await expect(alert).toContainText('Another program has changed the file');
  await expect(author.field('Author')).toHaveValue('Me');
  await author.click('Load that version');
  await expect(author.field('Author')).toHaveValue('Them again');
  await author.click(/^Undo/);
  await expect(author.field('Author')).toHaveValue('Me');

  // A file in the folder's place stops even root, whom permissions would not.
  const folder = join(home, 'library/trial');
  renameSync(folder, `${folder}-moved`);
  writeFileSync(folder, '');
  await expect(alert).toContainText('moved or deleted');
  await author.click('Save');
  await expect(author.notices).toContainText('could not be saved');
  await expect(author.status).toHaveText('Unsaved changes');
  rmSync(folder);
  mkdirSync(folder);
  expect((await author.saved('trial')).author).toBe('Me');
  await expect(author.notices).not.toContainText('could not be saved');
});

test('a bundled episode is edited as a copy, saved elsewhere, and found among the recent @long', async ({
  launch,
  scratch,
}) => {
  const [{ id, title }] = BUNDLED;
  const author = new Author(await launchWith(launch, []));
  await author.click(`Edit a copy: ${title}`);
  await expect(author.field('Title')).toHaveValue(`${title} (copy)`);
  await expect(author.problems).toHaveAttribute('aria-busy', 'false');
  await expect(author.problems).toContainText('No problems');
  await author.app.answerDialog(join(scratch, 'mine'));
  await author.app.chooseMenuItem('save-as');
  await expect(author.status).toHaveText('Saved');
  const copy = JSON.parse(readFileSync(join(scratch, 'mine/episode.json'), 'utf8'));
  expect(copy.id).not.toBe(id);
  expect({ ...copy, id, title }).toEqual(BUNDLED[0]);
  await author.app.quit();

  const later = new Author(await launch());
  await later.click('Make an episode', `Edit ${title} (copy)`);
  await expect(later.status).toHaveText('Saved');
});

test('a dropped pack is installed, and a second time offers to replace it or keep both @long', async ({
  launch,
  home,
  scratch,
}) => {
  const packOf = (version: string) =>
    zipOf({
      'trial/episode.json': { ...episodeOf(), version, cover: 'art/c.png' },
      'trial/art/c.png': png(),
    });
  writeFiles(scratch, {
    '1.ptpack': packOf('1'),
    '2.ptpack': packOf('2'),
    'bad.ptpack': zipOf({ '../x': 'x' }),
    'a.txt': 'x',
  });
  const author = new Author(await launchWith(launch, []));
  const drop = (name: string) => dropFile(author.app, join(scratch, name));
  await drop('1.ptpack');
  await expect(author.button('Play Trial').locator('img')).toHaveJSProperty('naturalWidth', 3);

  await drop('2.ptpack');
  await expect(author.page.getByRole('dialog')).toContainText('Your library has “Trial”, version 1.');
  await author.click('Replace');
  await expect
    .poll(() => existsSync(join(home, 'replaced')) && readdirSync(join(home, 'library')))
    .toEqual(['trial']);
  expect(JSON.parse(readFileSync(join(home, FILE), 'utf8')).version).toBe('2');
  // The library is drawn anew after an install, and a drop at that very moment lands on nothing.
  await expect(async () => {
    await drop('1.ptpack');
    await expect(author.button('Keep both')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await author.click('Keep both');
  await expect(author.button('Play Trial 2')).toBeVisible();

  await drop('bad.ptpack');
  await expect(author.notices).toContainText('“../x” leads out of its folder');
  await drop('a.txt');
  await expect(author.notices).toContainText('“a.txt” is not an episode');
});

test('the editor’s calls take no path, and write nothing outside the chosen place', async ({
  launch,
  scratch,
}) => {
  writeFiles(scratch, { 'episode.json': episodeOf() });
  const app = await launch();
  await app.answerDialog(scratch);
  const results = await app.page.evaluate(async (path) => {
    const draft = await portal.openDraft({ kind: 'blank', ruleset: 'expedition' });
    return [
      await portal.openDraft({ kind: 'edit', handle: path }),
      await portal.openDraft({ kind: 'recover', handle: path }),
      await portal.discardRecovery(path),
      await portal.installPack(path, true),
      await portal.saveDraft(path, draft.value.episode, false),
      await portal.exportFiles([{ name: '../a.csv', bytes: new Uint8Array(1) }]),
      await portal.exportFiles([{ name: 'a.sh', bytes: new Uint8Array(1) }]),
      { ok: (await portal.openDropped(new File([], `${path}/episode.json`))) !== null },
    ];
  }, scratch);
  expect(results.map(({ ok }) => ok)).toEqual(results.map(() => false));
  expect(readdirSync(scratch)).toEqual(['episode.json']);
});
