import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EPISODE } from '../engine/import/sheets/testing/importing';
import { workbookOf } from '../engine/import/sheets/testing/workbooks';
import { expect, type Launch, test } from './app';
import { editEpisode } from './support/editor';

test.use({ sharesApp: true });

async function openTable(launch: Launch) {
  const author = await editEpisode(launch, EPISODE);
  const { page } = author;
  await author.open('Champions');
  await page.getByRole('radio', { name: 'Table' }).check();
  const cell = (index: number, field: string) =>
    page.locator(`[role=gridcell][data-path="/champions/${index}/${field}"]`);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  return { author, page, cell, press, names: page.locator('[role=gridcell][data-path$="/name"]') };
}

test('the table is edited, sorted, pasted into and copied like a spreadsheet', async ({ launch }) => {
  const { author, page, cell, press, names } = await openTable(launch);
  const paste = async (text: string) => {
    await author.app.electron.evaluate(({ clipboard }, block) => clipboard.writeText(block), text);
    await press('Control+v');
  };

  await cell(0, 'id').click();
  await press(...'anna', 'Tab', 'Tab', ...'lots', 'Enter');
  await expect(page.getByRole('alert')).toContainText('Row 1 (Ann), Health: “lots” is not a whole number');
  await press('Escape', '5', '7', 'Home', 'Delete', 'Enter');
  await expect(cell(0, 'health')).toHaveText('7');

  await author.click('Health', 'Health');
  await expect(names).toHaveText(['Bo', 'Ann']);
  await cell(0, 'name').click();
  await paste('Anna\t3\r\nCy\tmany\r\n');
  await expect(page.getByRole('alert')).toContainText('Row 3, Health: “many”');
  await expect(names).toHaveText(['Bo', 'Ann']);
  await paste('Anna\t3\r\nCy\t2\r\n');
  await expect(names).toHaveText(['Bo', 'Anna', 'Cy']);
  await press('Control+z');
  await expect(names).toHaveText(['Bo', 'Ann']);

  await cell(1, 'name').click();
  await press('Shift+ArrowDown', 'Shift+ArrowRight', 'Control+c');
  await expect
    .poll(() => author.app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe('Bo\t10\r\nAnn\t7');

  await press('Shift+Space', 'Delete');
  await expect(page.getByRole('dialog')).toContainText('The party of the scenario “Road”');
  await author.click('Delete');
  await expect(names).toHaveCount(0);
  await paste('Name\tHealth\nEve\t9');
  await expect(cell(0, 'health')).toHaveText('9');
  await press('Control+z', 'Control+z');

  await author.click('Add a champion');
  await page.keyboard.type('Dee\n');
  await author.field('Search the champions').fill('bo 10');
  await expect(names).toHaveText(['Bo']);
  await author.click('Delete the row', 'Delete');
  const { champions, scenarios } = await author.saved(EPISODE.id);
  expect(champions).toMatchObject([
    { id: 'anna', health: 7, 'x-note': 'mine' },
    { id: 'dee', name: 'Dee' },
  ]);
  expect(scenarios![0].party).toEqual(['anna']);
});

test('a sheet is previewed, imported as one step, and exported', async ({ launch, scratch }) => {
  const { author, page, press, names } = await openTable(launch);
  const dialog = page.getByRole('dialog');
  const pick = (name: string, content: string | Uint8Array) =>
    author.field('Import a spreadsheet').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });

  await pick('cards.csv', 'name;tier\nWolf;deadly');
  await expect(dialog.getByRole('radio', { name: 'Opponents' })).toBeChecked();
  await expect(dialog).toContainText('Row 2, column B (tier): “deadly” is not easy, medium or hard.');
  await expect(author.button('Import').last()).toBeDisabled();
  await author.click('Cancel');

  await pick(
    'cards.xlsx',
    workbookOf({
      Sheet1: [
        ['Name', 'Health', 'Skill', 'Energy'],
        ['Ann', 6, 1, 2],
        ['=Cy', 3, 0, 1],
      ],
    }),
  );
  await expect(dialog.getByRole('row')).toHaveText([/Card/, /Ann\s*Health\s*5\s*6/, /=Cy\s*New\s*Health 3/]);
  await author.click('Import');
  await expect(names).toHaveText(['Ann', 'Bo', '=Cy']);

  await author.app.answerDialog(scratch);
  await author.click('Export as spreadsheets');
  await expect(author.notices).toContainText('Saved champions.csv');
  expect(readFileSync(join(scratch, 'champions.csv'), 'utf8')).toContain("\r\ncy,'=Cy,3,0,1,");

  await press('Control+z');
  await expect(names).toHaveText(['Ann', 'Bo']);
  await expect(author.status).toHaveText('Saved');
});
