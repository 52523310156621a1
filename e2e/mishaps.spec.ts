// When the disk or a part of the app fails, a message says so and the work is kept.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { png } from '../electron/files/testing/samples';
import { type App, expect, test } from './app';
import { autosavesIn, readGame } from './support/autosave';
import { Author, editEpisode } from './support/editor';
import { Gauge } from './support/gauge';
import { Lab } from './support/lab';
import { askToClose, crashWindow, crashWorkers, failDisk } from './support/mishaps';
import { episodeOf, openScene } from './support/scenes';
import { launchWith, seat } from './support/set-up';

const SKIRMISH = 'The Undercroft Wars';
const AT_A_ROLL = { placing: 'move ann d1' };
const STOPPED = 'The part of the app that runs the bots stopped working (out of memory).';

const question = (page: Page, name: string) => page.getByRole('dialog', { name });

function battlegroupsIn(home: string): string[] {
  const folder = join(home, 'rosters');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.ptroster'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).battlegroup.name);
}

async function buildBattlegroup(app: App, name: string): Promise<Author> {
  const player = new Author(app);
  await player.click(`Battlegroups: ${SKIRMISH}`, 'Build my own');
  await player.field('Battlegroup’s name').fill(name);
  await expect.poll(() => battlegroupsIn(app.home)).toEqual([name]);
  return player;
}

test('on a full disk, a game is not left or closed without the offer to save it elsewhere', async ({
  launch,
  home,
  scratch,
}) => {
  const table = await openScene(launch, AT_A_ROLL);
  const { app, page } = table;
  const before = table.saved().history.length;
  await failDisk(app, home, 'ENOSPC');
  await table.enterDice(2);
  await expect(table.notices).toContainText(/This game is not being saved.*the disk is full/);
  expect(table.saved().history).toHaveLength(before);

  await askToClose(app);
  await question(page, 'This game is not saved').getByRole('button', { name: 'Cancel' }).click();
  await app.chooseMenuItem('library');
  await app.answerDialog(join(scratch, 'rescued.ptsave'));
  await question(page, 'This game is not saved').getByRole('button', { name: 'Save as…' }).click();
  await expect(table.button('Make an episode')).toBeVisible();
  await expect(table.notices).not.toContainText('not being saved');
  expect(readGame(join(scratch, 'rescued.ptsave')).history.length).toBeGreaterThan(before);
  expect(readdirSync(join(home, 'autosaves'))).toEqual(['game.ptsave']);
});

test('a game outlives its folder, the bots’ worker and the window @long', async ({ launch, home }) => {
  const table = await openScene(launch, { ...AT_A_ROLL, rules: { movementDice: 2 } });
  rmSync(join(home, 'autosaves'), { recursive: true });
  await table.enterDice(1, 2);
  const { history } = table.saved();
  await crashWorkers(table.page);
  await table.press('h');
  await expect(table.notices).toContainText(`No hint could be found. ${STOPPED}`);
  await table.press('b');
  await seat(table.page, 'Champions', 'Quick');
  await table.button('Back to the game').click();
  await expect(table.notices).toContainText(`has handed back the seat “Champions”. ${STOPPED}`);
  expect(await crashWindow(table.app, 'Solo, round 1')).toContain('Solo, round 1');
  expect((await table.app.dialogsSeen()).messages).toEqual([expect.stringContaining('stopped working')]);
  expect(autosavesIn(home).map((path) => readGame(path).history)).toEqual([history]);
});

test('a battlegroup that a read-only disk refuses is held until it can be saved @long', async ({
  launch,
  home,
}) => {
  const app = await launchWith(launch, []);
  const player = await buildBattlegroup(app, 'First');
  await failDisk(app, home, 'EROFS');
  await player.field('Battlegroup’s name').fill('Second');
  await expect(player.notices).toContainText(/not saved.*the disk is read-only/);
  await app.chooseMenuItem('library');
  await askToClose(app);
  await question(app.page, 'Close without saving?').getByRole('button', { name: 'Cancel' }).click();
  await player.click(`Battlegroups: ${SKIRMISH}`, 'Edit');
  await expect(player.field('Battlegroup’s name')).toHaveValue('Second');
  expect(battlegroupsIn(home)).toEqual(['First']);

  await failDisk(app, home, null);
  await player.click('Not saved: try again');
  await expect(player.notices).toBeEmpty();
  expect(battlegroupsIn(home)).toEqual(['Second']);

  rmSync(join(home, 'rosters'), { recursive: true });
  await player.field('Battlegroup’s name').fill('Third');
  await expect.poll(() => battlegroupsIn(home)).toEqual(['Third']);
  expect(await crashWindow(app, SKIRMISH)).toContain(SKIRMISH);
  expect(battlegroupsIn(home)).toEqual(['Third']);
});

test('a board that is half built, or built and not played, is not dropped unasked @long', async ({
  launch,
}) => {
  const app = await launchWith(launch, []);
  const [player, { page }] = [new Author(app), app];
  await player.click(`Play ${SKIRMISH}`);
  await page.getByRole('radio', { name: 'Build a dungeon', exact: true }).check();
  await page.locator('[data-opens=yard]').click();
  await player.click('This stage');
  for (const leave of [() => app.chooseMenuItem('library'), () => askToClose(app)]) {
    await leave();
    await question(page, 'Leave this board?').getByRole('button', { name: 'Cancel' }).click();
  }
  await player.click('Everything', 'Use this board');
  await app.chooseMenuItem('library');
  await question(page, 'Leave this set-up?').getByRole('button', { name: 'Leave' }).click();
  await expect(player.button('Make an episode')).toBeVisible();
});

test('a half-built board outlives the window, and is forgotten once it is played on @long', async ({
  launch,
}) => {
  const first = await launchWith(launch, []);
  const stagesOn = ({ page }: App) => page.getByRole('list', { name: 'Stages' });
  await new Author(first).click(`Play ${SKIRMISH}`);
  await first.page.getByRole('spinbutton', { name: 'Point limit' }).fill('120');
  await first.page.getByRole('radio', { name: 'Build a dungeon', exact: true }).check();
  await first.page.locator('[data-opens=yard]').click();
  await new Author(first).click('This stage');
  await expect(first.page.getByRole('status', { name: 'Turn', exact: true })).toHaveText(
    'Red: dig a hallway',
  );
  const built = await stagesOn(first).textContent();
  expect(await crashWindow(first, SKIRMISH)).toContain(SKIRMISH);
  await first.quit();

  const app = await launchWith(launch, []);
  const [player, { page }] = [new Author(app), app];
  await player.click(`Play ${SKIRMISH}`);
  await question(page, 'Go on with your board?').waitFor();
  await question(page, 'Go on with your board?').getByRole('button', { name: 'Go on' }).click();
  await expect(stagesOn(app)).toHaveText(built!);
  await player.click('Everything', 'Use this board');
  await expect(page.getByRole('spinbutton', { name: 'Point limit' })).toHaveValue('120');
  await player.click('Begin', 'To battle');
  await app.chooseMenuItem('library');
  await player.click(`Play ${SKIRMISH}`);
  await expect(player.button('Begin')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a draft outlives a full disk, a forbidden folder, its folder’s removal and the window @long', async ({
  launch,
  home,
}) => {
  const cover = 'library/trial/art/cover.png';
  const episode = { ...episodeOf(), cover: 'art/cover.png' };
  const author = await editEpisode(launch, episode, { files: { [cover]: png() } });
  const { app, page, notices } = author;
  await failDisk(app, home, 'ENOSPC');
  await author.field('Author').fill('Ida');
  await expect(notices).toContainText(/A crash now would lose your unsaved work.*the disk is full/);
  await author.click('Save');
  await expect(notices).toContainText('the disk is full. Your work is still here');

  await failDisk(app, join(home, 'library'), 'EACCES');
  await expect(notices).not.toContainText('A crash now');
  await author.click('Library');
  await question(page, 'Save your changes?').getByRole('button', { name: 'Save', exact: true }).click();
  await expect(notices).toContainText('permission is denied. Your work is still here');
  await expect(author.status).toHaveText('Unsaved changes');

  await failDisk(app, home, null);
  rmSync(join(home, 'library'), { recursive: true });
  await expect(page.getByRole('alert')).toContainText('moved or deleted');
  expect((await author.saved('trial')).author).toBe('Ida');
  expect(readFileSync(join(home, cover))).toEqual(png());

  await author.field('Title').fill('Trial, revised');
  const records = () => readdirSync(join(home, 'recovery'), { recursive: true }).join();
  await expect.poll(records).toContain('recovery.json');
  expect(await crashWindow(app, 'was kept')).toContain('“Trial, revised” was kept');
});

test('the gauge and the lab say when their workers crash, and can try again @long', async ({ launch }) => {
  const gauge = await Gauge.open(launch, episodeOf());
  const { author } = gauge;
  const mend = await crashWorkers(author.page);
  const lab = await Lab.open(author);
  await lab.set('Seed', 7);
  await expect(author.page.getByRole('alert')).toContainText(
    `Your episode is unharmed. The cause: ${STOPPED}`,
  );
  await expect(gauge.region).toContainText('The bots could not finish');
  await mend();
  await author.click('The bots could not finish. Try again');
  await expect(gauge.rate).toBeVisible({ timeout: 60_000 });
  await lab.set('Games', 100);
  await lab.finished();
});

test('an export that crashes or fills the disk says so, writes nothing, and works afterwards @long', async ({
  launch,
  scratch,
}) => {
  test.slow();
  const app = await launchWith(launch, [episodeOf()]);
  const player = new Author(app);
  const report = app.page.getByRole('region', { name: 'Last export' });
  const out = join(scratch, 'trial.pdf');
  async function expectExport(words: string): Promise<void> {
    await app.answerDialog(out);
    await player.click('Make the PDF…');
    await expect(report).toContainText(words, { timeout: 60_000 });
  }
  await player.click(/^Print.*Trial/);
  await app.electron.evaluate(({ app }) => {
    app.once('browser-window-created', (_event, { webContents }) =>
      webContents.once('did-finish-load', () => process.kill(webContents.getOSProcessId(), 'SIGKILL')),
    );
  });
  await expectExport('The page that draws the cards stopped working.');
  await failDisk(app, scratch, 'ENOSPC');
  await expectExport(`${out} could not be saved: the disk is full.`);
  expect(readdirSync(scratch)).toEqual([]);
  await failDisk(app, scratch, null);
  await expectExport('Print at actual size');
});

test('damaged settings are set aside, and settings that cannot be saved still hold @long', async ({
  launch,
  home,
}) => {
  const damaged = '{"format": 1, "muted": tr';
  const app = await launch({ files: { 'settings.json': damaged } });
  const { notices } = new Author(app);
  await expect(notices).toContainText('Your settings could not be read, so the usual ones are in use.');
  const aside = readdirSync(home).find((name) => name.startsWith('settings.damaged-'))!;
  await expect(notices).toContainText(aside);
  expect(readFileSync(join(home, aside), 'utf8')).toBe(damaged);
  await failDisk(app, home, 'EROFS');
  await app.chooseMenuItem('reduce-motion');
  await expect(notices).toContainText(/Your settings will last only until you close the app.*read-only/);
  await expect(app.page.locator('body')).toHaveClass(/still/);
});
