import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { capitalised } from '../engine/core/words';
import type { SkirmishEpisode } from '../engine/generated/skirmish';
import { layer, tmx } from '../engine/import/tiled/testing/maps';
import { TABLE_NAMES } from '../engine/skirmish/content/tables';
import { expect, test } from './app';
import { dropFile } from './support/drop';
import { type Author, editEpisode, expectProblems, newEpisode } from './support/editor';
import { MapEditor } from './support/map-editor';

async function openTable(author: Author, table: string, row?: string): Promise<void> {
  const { page } = author;
  await author.open('Tables');
  await page.getByRole('navigation', { name: 'Tables' }).getByRole('button', { name: table }).click();
  if (row) await page.getByRole('listbox').getByRole('option', { name: row, exact: true }).click();
}

async function pick(author: Author, menu: Locator, item: string): Promise<void> {
  await menu.click();
  await author.page.getByRole('menuitem', { name: item, exact: true }).click();
}

const inspectorOf = ({ page }: Author): Locator => page.getByRole('complementary', { name: 'Inspector' });

async function digDungeon(author: Author): Promise<void> {
  const { page } = author;
  const map = await MapEditor.open(author);
  await author.click('Add a map');
  await expect(author.field('Name')).toBeFocused();
  await page.keyboard.type('Pantry');
  await map.painted();
  await expect(map.summary).toHaveText('1 room, 0 hallways');

  // Two rooms are walled off, and what is left between them is a hallway.
  await map.take('Room');
  await map.drag('b2', 'e11');
  await map.drag('i2', 'm11');
  await expect(map.summary).toHaveText('2 rooms, 1 hallway');
  await map.take('Door');
  await map.drag('f3');
  await map.take('Double door');
  await map.drag('h2');
  await map.paint('Cover', 'c6', 'd6');
  await map.paint('Level 1', 'l3');
  await expect(map.pointed).toHaveText('l3 Floor, level 1, room 2');
  await map.keys('a');
  await expect(page.getByTestId('spoken-answer')).toContainText('North-east, m2: Floor, room 2.');

  const stronghold = inspectorOf(author).getByRole('group', { name: 'Stronghold' });
  await expect(stronghold).toContainText('has no Stronghold');
  await map.paint('Stronghold', 'g6');
  await author.open('Episode');
  await author.problems.getByRole('button', { name: /lies in a hallway/ }).click();
  await expect(map.pointed).toHaveText('g6 Floor, hallway, Stronghold');
  await map.keys('Control+z');
  await map.painted();
  await map.paint('Stronghold', 'k6');
  await expect(stronghold.getByRole('img', { name: 'Ready' })).toBeVisible();
}

async function buildSkill(author: Author): Promise<void> {
  const { page } = author;
  const card = page.getByRole('figure', { name: 'In print' });
  await openTable(author, 'Skills');
  await author.click('Add a skill');
  await expect(author.field('Name')).toBeFocused();
  await page.keyboard.type('Riposte');
  await author.field('When').selectOption('After being hit');
  await pick(author, author.button('Add to “How it is used”'), 'Reaction');
  await pick(author, author.button('Add a condition'), 'Kind of attack');
  await pick(author, author.button('Add a detail'), 'After a hit');
  const afterHit = page.getByRole('group', { name: 'After a hit' });
  await afterHit.getByRole('button', { name: 'Add an effect' }).click();
  await expect(page.getByRole('menuitem', { name: 'Roll again' })).toBeDisabled();
  await page.getByRole('menuitem', { name: 'Give a status' }).click();
  await author.field('Counter').selectOption('Hex');
  await expect(card).toContainText(/Reaction, 1M.*On a hit.*1 Hex/s);
}

test('an author digs a dungeon, builds a skill from menus, enters a rule, and playtests', async ({
  launch,
}) => {
  const author = await newEpisode(await launch(), 'Small starter', 'Skirmish');
  const { page } = author;
  await digDungeon(author);
  await buildSkill(author);

  await openTable(author, 'Weapons', 'Cleaver');
  await author.field('Name').fill('Chopper');
  await openTable(author, 'Races', 'Ratkin');
  await author.field('Move').first().fill('5');
  await author.click('Charge 21');

  await author.open('Rules');
  await page.getByRole('checkbox', { name: 'Show only ours' }).check();
  await expect(author.field('Def of a door')).toBeHidden();
  await author.field('Margin for an injury').fill('3');
  await expect(page.getByText(/^1 of \d+ entered$/)).toBeVisible();

  await author.open('Scenarios');
  await author.field('Map').selectOption('Pantry');
  await expectProblems(author, 'No problems');

  const saved = await author.saved<SkirmishEpisode>('my-first-skirmish');
  expect(saved.maps[1]).toMatchObject({ id: 'pantry', strongholds: ['k6'] });
  expect(saved.maps[1].rows.slice(1, 6)).toEqual([
    '#....#.+.....#',
    '#....+.+.....#',
    '#....#.#.....#',
    '#....#.#.....#',
    '#.cc.#.#.....#',
  ]);
  expect(saved.skills.at(-1)).toEqual({
    ...{ id: 'riposte', name: 'Riposte', points: 2, triggers: ['struck'], mana: 1, tags: ['reaction'] },
    conditions: [{ type: 'attack', kinds: ['melee'] }],
    effects: [{ type: 'attack', weapon: 'any', pow: 2, onHit: [{ type: 'add-counter', counter: 'hex' }] }],
  });
  expect(saved.battlegroups[0].characters[0].weapons).toEqual([{ weapon: 'chopper' }]);
  expect(saved.rules).toMatchObject({ injuryStep: 3 });

  await openTable(author, 'Skills', 'Riposte');
  await page.keyboard.press('F5');
  await expect(author.notices).toContainText('“Tester” joins Red, to try Riposte.');
  await expect(page.getByTestId('editor')).toBeHidden();
  await page.keyboard.press('F5');
  await expect(author.field('Name')).toHaveValue('Riposte');
});

test('from a blank page, by spreadsheet, generator, Tiled and the builder @long', async ({
  launch,
  scratch,
}) => {
  const author = await newEpisode(await launch(), 'Blank page', 'Skirmish');
  const { page } = author;
  const drop = (name: string, text: string): Promise<void> => {
    writeFileSync(join(scratch, name), text);
    return dropFile(author.app, join(scratch, name));
  };
  await expect(author.problems).toContainText('has no race');
  for (const [table, noun] of [
    ['Races', 'race'],
    ['Tarot', 'tarot card'],
  ]) {
    await openTable(author, table);
    await author.click(`Make a ${noun}`);
  }
  await drop('weapons.csv', 'Name;Points;Endurance;Att;Pow;Reach;Hands;On hit\nLadle;3;2;1;1;1;1;push 1');
  await author.click('Import');
  await expect(page.getByRole('figure', { name: 'In print' })).toContainText(/Ladle.*On a hit/is);

  await author.open('Battlegroups');
  await author.click('Build one for me', 'Add a battlegroup');
  await expect(author.field('Battlegroup’s name')).toBeFocused();
  await page.keyboard.type('Night Cooks');
  await author.click('Add the first character');
  await expect(page.getByRole('status', { name: 'Legality' })).toContainText('Legal');
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('status', { name: 'Legality' })).toContainText('has no character');
  await page.keyboard.press('Control+Shift+z');

  await author.open('Maps');
  await author.click('Generate a map');
  await author.field('Seed').fill('7');
  await author.click(/^Replace/);
  await drop('hall.tmx', tmx(layer(Array(10).fill([0, ...Array(12).fill(1)])), { width: 13, height: 10 }));
  await author.click('Add the map');
  await expect(page.getByTestId('overlay-summary')).toHaveText('1 room, 0 hallways');

  await author.open('Scenarios');
  await author.click('Write a scenario for each of the 2 maps');
  await page.getByRole('checkbox', { name: 'Control Freak' }).check();
  const saved = await author.saved<SkirmishEpisode>('untitled-episode');
  expect(saved.battlegroups[1]).toMatchObject({ id: 'night-cooks', characters: [{ race: 'new-race' }] });
  expect(saved.maps.map(({ treasures }) => treasures?.length)).toEqual([5, undefined]);
  expect(saved.scenarios![0].rules).toEqual({ minors: ['control'] });

  await page.keyboard.press('F5');
  await expect(page.getByTestId('editor')).toBeHidden();
});

test('every field of every bundled row has a control, and every card fits @long', async ({ launch }) => {
  const wars: SkirmishEpisode = JSON.parse(readFileSync('content/the-undercroft-wars/episode.json', 'utf8'));
  const author = await editEpisode(launch, { ...wars, id: 'my-wars' });
  const { page } = author;
  const pathsIn = (value: unknown, path: string): string[] =>
    typeof value === 'object'
      ? Object.entries(value!).flatMap(([key, each]) => pathsIn(each, `${path}/${key}`))
      : [path];
  for (const table of TABLE_NAMES) {
    await openTable(author, capitalised(table));
    for (const [index, row] of wars[table].entries()) {
      await page.getByRole('listbox').press(index === 0 ? 'Home' : 'ArrowDown');
      await expect(author.field('Name')).toHaveValue(row.name);
      const shown = await inspectorOf(author)
        .locator('[data-path]')
        .evaluateAll((all) => all.map((each) => (each as HTMLElement).dataset.path));
      // A clause stands for its type, and a list of words for its entries.
      const hidden = pathsIn(row, `/${table}/${index}`).filter(
        (path) => !shown.includes(path) && !shown.includes(path.replace(/\/(type|\d+)$/, '')),
      );
      expect(hidden).toEqual([]);
    }
  }
  await expectProblems(author, 'No problems');
});
