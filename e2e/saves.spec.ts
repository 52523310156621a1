import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../electron/files/testing/samples';
import { expect, test } from './app';
import { readGame } from './support/autosave';
import { episodeOf, openScene, saveOfScene } from './support/scenes';
import { continueGame, launchWith, startGame } from './support/set-up';
import { Table } from './support/table';

test.use({ sharesApp: true });

const TWO_WAYS = { rows: ['S.........T'], placing: 'move ann d1' };

test('a game that is killed at a reroll prompt resumes there, with the same dice to come', async ({
  launch,
}) => {
  const before = await openScene(launch, {
    // No two dice reach this rating, so the prompt comes whatever is rolled.
    wolf: { rating: 13 },
    placing: 'move ann d1, move wolf f1, set ann energy 3',
    played: '2, champion ann',
    ownDice: false,
  });
  await before.clickTile('f1');
  await expect(before.prompt).toContainText('Improve the roll');
  const seen = async ({ stage, log, prompt }: Table) =>
    Promise.all([stage.ariaSnapshot(), log.innerText(), prompt.innerText()]);
  const shown = await seen(before);
  expect(shown[0]).toContain('Reroll the');
  const expected = before.saved();
  await before.app.kill();

  const after = await continueGame(await launch(), 'Road');
  expect(await seen(after)).toEqual(shown);
  await after.click(/^Reroll the/);
  expected.play(expected.game.options(expected.state).find(({ type }) => type === 'reroll')!);
  expected.roll();
  expect(after.saved().state).toEqual(expected.state);
  await after.click(/^Accept the failure/);
  await expect(after.log).toContainText('Ann fails');
  await expect(after.progress).toContainText('Round 2');
});

test('a named save opens as it was, after its episode is edited and after it is deleted @long', async ({
  launch,
  home,
  scratch,
}) => {
  const path = join(scratch, 'Friday.ptsave');
  const first = await launchWith(launch, [episodeOf()]);
  const table = await startGame(first, 'Trial', { ticks: ['Use my own dice and cards'] });
  await table.enterDice(4);
  await first.answerDialog(path);
  await first.chooseMenuItem('save-as');
  await expect(table.notices).toContainText('Saved as “Friday”.');
  const bytes = readFileSync(path);
  await table.enterDice(1);
  await table.clickTile('e1');

  async function playOnFromFriday(opened: Table) {
    await expect(opened.placeOf('Ann')).toHaveText('On d1');
    await expect(opened.figure('Ann', 'health 5 of 5')).toBeVisible();
    await opened.enterDice(2);
    await opened.clickTile('f1');
    await expect(opened.placeOf('Ann')).toHaveText('On f1');
  }

  const edited = episodeOf({ rows: ['S.T'], ann: { name: 'Annabel', health: 9 } });
  writeFiles(home, { 'library/trial/episode.json': edited });
  await first.answerDialog(path);
  await first.chooseMenuItem('open');
  await playOnFromFriday(table);
  await first.quit();

  rmSync(join(home, 'library/trial'), { recursive: true });
  await playOnFromFriday(new Table(await launch({ open: [path] }), readGame(path)));
  expect(readFileSync(path)).toEqual(bytes);
});

test('a save is deleted from the library only once that is confirmed', async ({ launch }) => {
  const files = { 'saves/a.ptsave': { ...saveOfScene(TWO_WAYS), name: 'Friday' } };
  const { page } = await launchWith(launch, [], { files });
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await click('Delete Friday');
  await click('Cancel');
  await click('Delete Friday');
  await click('Delete');
  await expect(page.getByText('No tales told yet')).toBeVisible();
});

test('broken episodes and saves are listed with their problems, and the others open', async ({ launch }) => {
  const save = saveOfScene(TWO_WAYS);
  const app = await launchWith(launch, [episodeOf()], {
    files: {
      'library/torn.json': '{ "format": 1, "title": ',
      'library/aimless.json': { ...episodeOf({ rows: ['S....'] }), id: 'aimless' },
      'saves/hollow.ptsave': { ...save, state: {} },
      'saves/future.ptsave': { ...save, format: 99 },
      'autosaves/game.ptsave': save,
    },
  });
  const problems = {
    'torn.json': /line 1/i,
    'aimless.json': /target/,
    'hollow.ptsave': /position is damaged/,
    'future.ptsave': /newer/,
  };
  for (const [file, problem] of Object.entries(problems)) {
    const entry = app.page
      .getByRole('listitem')
      .filter({ hasText: new RegExp(`${file}.* cannot be (opened|played)`) });
    await expect(entry).toContainText(problem);
  }
  const table = await continueGame(app, 'road');
  await expect(table.placeOf('Ann')).toHaveText('On d1');
  await app.chooseMenuItem('library');
  await startGame(app, 'Trial');
  await expect(table.log).toContainText('The champions roll');
});

test('a failing autosave is shown, play goes on, and saving picks up again', async ({ launch, home }) => {
  const table = await openScene(launch, TWO_WAYS);
  // A file in the folder's place stops even root, whom permissions would not.
  const folder = join(home, 'autosaves');
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  await table.enterDice(2);
  await expect(table.notices).toContainText('This game is not being saved.');
  await table.clickTile('f1');
  await expect(table.placeOf('Ann')).toHaveText('On f1');

  rmSync(folder);
  mkdirSync(folder);
  await table.enterDice(1);
  await expect(table.notices).toContainText('This game is being saved again.');
  await expect(table.notices).not.toContainText('This game is not being saved.');
  expect(table.saved().history.map(({ action }) => action)).toContain('move 2 f1');
});
