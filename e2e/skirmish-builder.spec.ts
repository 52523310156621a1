import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { groupOf, KNIGHT } from '../engine/skirmish/building/testing/knight';
import { type App, expect, test } from './app';
import { autosavesIn } from './support/autosave';
import { dropFile } from './support/drop';
import { overflowsOn } from './support/overflow';

const TITLE = 'The Undercroft Wars';
const MARKUP = '<b>Errants</b>';
const ROSTER = {
  format: 1,
  ruleset: 'skirmish',
  episode: 'the-undercroft-wars',
  battlegroup: groupOf(KNIGHT),
};

test.use({ sharesApp: true });

function controlsOn(page: Page) {
  const role = (kind: Parameters<Page['getByRole']>[0]) => (name: string) =>
    page.getByRole(kind, { name, exact: true });
  return { button: role('button'), radio: role('radio'), box: role('checkbox'), status: role('status') };
}

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

function keptIn({ home }: App) {
  const folder = join(home, 'rosters');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.ptroster'))
    .map((name) => readJson(join(folder, name)).battlegroup);
}

async function setUpOfGame({ home }: App) {
  await expect.poll(() => autosavesIn(home)).toHaveLength(1);
  return readJson(autosavesIn(home)[0]);
}

test('a battlegroup is built, kept, and taken into a game', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const { button, radio, box, status } = controlsOn(page);
  await button(`Play ${TITLE}`).click();
  await expect(page.getByRole('note')).toContainText('The core rules are our reconstruction');
  await page.getByRole('spinbutton', { name: 'Point limit' }).fill('200');
  await radio('Breakthrough').check();
  await page.getByRole('radiogroup', { name: 'Who attacks' }).getByRole('radio', { name: 'Blue' }).check();
  await box('Use my own dice').check();
  expect(await overflowsOn(page)).toEqual([]);

  await button('Red’s battlegroup').click();
  await button('Build my own').click();
  await page.getByLabel('Battlegroup’s name').fill(MARKUP);
  await box('Chivalry').check();
  await box('Mysticism').check();
  await button('Add the first character').click();
  await page.getByLabel('Character’s name').fill('Knight');
  await expect(button('Demon')).toContainText('Needs Brutality');
  await expect(button('Demon')).toBeDisabled();
  const picks = {
    Races: ['Human'],
    'Tarot cards': ['5 of Swords'],
    Weapons: ['Blade'],
    Accessories: ['Shield'],
    Armours: ['Chain'],
    Skills: ['Power Attack', 'Parry'],
  };
  for (const [table, names] of Object.entries(picks)) {
    await radio(table).check();
    for (const name of names) await button(name).click();
  }

  // A search goes to the table that has the option, which the keyboard then takes.
  await radio('Races').check();
  await page.getByRole('searchbox').fill('shrug');
  await button('Shrug').press('Enter');
  await expect(status('Points')).toContainText('52 of 200');
  const sheet = page.getByRole('region', { name: 'The character' });
  await expect(sheet.getByRole('definition')).toHaveText(['5', '7', '4', '5', '2', '3', '3', '1', '2', '1']);
  await page.getByRole('searchbox').fill('');
  await expect(button('Stomp')).toContainText('Needs a free skill slot');
  await radio('Allowed').check();
  await expect(page.getByRole('list', { name: 'Skills' }).getByRole('listitem')).toHaveCount(3);

  await radio('Tarot cards').check();
  await button('2 of Cups').click();
  await expect(status('Legality')).toContainText('Not legal');
  await expect(sheet.getByRole('alert')).toContainText('Parry, which needs a card of Swords');
  await button('Undo taking 2 of Cups').click();
  await button('Fill the rest for me').click();
  await expect(status('Legality')).toContainText('Legal, and ready');
  await button('Done').click();
  await button('Choose for Red').click();
  await expect(button('Red’s battlegroup')).toContainText(MARKUP);
  await button('Begin').click();

  const { setup, ownDice, bots } = await setUpOfGame(app);
  expect({ ownDice, bots }).toEqual({ ownDice: true, bots: { blue: 'quick' } });
  expect(setup.rules).toEqual({ pointLimit: 200, objective: 'breakthrough', attacker: 'blue' });
  expect(setup.choices.red.characters[0]).toEqual({ ...KNIGHT, id: expect.any(String) });
  expect(setup.choices.red.characters.length).toBeGreaterThan(2);
  expect(keptIn(app)).toEqual([setup.choices.red]);
});

test('battlegroups are drawn, shared, opened, duplicated and deleted, and a bad file says where @long', async ({
  launch,
  scratch,
}) => {
  const app = await launch({
    files: { 'rosters/mine.ptroster': ROSTER, 'rosters/later.ptroster': { format: 2 } },
  });
  const { page } = app;
  const { button, radio, status } = controlsOn(page);
  await button(`Battlegroups: ${TITLE}`).click();
  await expect(radio('The Errants')).toBeChecked();
  await expect(page.getByText('needs a newer Portal Tales')).toBeAttached();
  await button('Duplicate').click();
  await expect(radio('The Errants 2')).toBeChecked();
  await button('Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(radio('The Errants 2')).toBeHidden();

  await page.getByRole('spinbutton', { name: 'Point limit' }).fill('1000');
  await button('Build one for me').click();
  await expect(status('Points')).toContainText(/(9\d\d|1000) of 1000/);
  const shared = join(scratch, 'shared.ptroster');
  await app.answerDialog(shared);
  await button('Share as a file').click();
  await expect(page.getByText(`Saved as ${shared}`)).toBeVisible();
  const { name } = readJson(shared).battlegroup;

  await page.getByLabel('Open a battlegroup file').setInputFiles(shared);
  await expect(button('Delete')).toBeVisible();
  await radio('The Errants').check();
  await dropFile(app, shared);
  await expect(page.getByRole('heading', { name })).toBeVisible();
  expect(
    keptIn(app)
      .flatMap((group) => group?.name ?? [])
      .sort(),
  ).toEqual([name, 'The Errants'].sort());

  const bad = join(scratch, 'bad.ptroster');
  writeFileSync(bad, JSON.stringify({ ...ROSTER, battlegroup: groupOf({ ...KNIGHT, card: undefined! }) }));
  await dropFile(app, bad);
  await expect(
    page.getByText(/“bad.ptroster” cannot be opened. The card of .*“Knight”.* is missing/),
  ).toBeVisible();
});

test('a person and a bot build a dungeon by turns, and play on it @long', async ({ launch }) => {
  const app = await launch({ files: { 'settings.json': { format: 1, pace: 'quick' } } });
  const { page } = app;
  const { button, radio, status } = controlsOn(page);
  await button(`Play ${TITLE}`).click();
  await page.getByRole('spinbutton', { name: 'Point limit' }).fill('100');
  await radio('Stronghold').check();
  await radio('Build a dungeon').check();
  await button('Begin').click();

  await expect(status('Turn')).toHaveText('Red: lay a room');
  await page.keyboard.press('Enter');
  await expect(status('Last turn')).toContainText('Blue laid a room');
  await expect(status('Advice')).toHaveText('Rooms may touch, but not overlap.');
  await button('Undo the last turn').click();
  await expect(page.getByRole('list', { name: 'Stages' })).toContainText('5 to lay');
  await button('This stage').click();
  await expect(status('Turn')).toHaveText('Red: dig a hallway');
  await button('This stage').click();

  // The bot's dungeon differs each time, so look along the middle for a square that takes the piece.
  await expect(status('Turn')).toHaveText('Red: place a piece');
  await radio('Spring').check();
  const board = page.getByRole('application');
  const { width, height } = (await board.boundingBox())!;
  for (let step = 4; step < 36; step++) {
    await board.hover({ position: { x: (width * step) / 40, y: height / 2 } });
    if ((await status('Advice').textContent())!.startsWith('Nothing may')) break;
  }
  const square = await page.locator('[aria-live=polite]', { hasText: /^[a-z]\d+$/ }).textContent();
  await page.keyboard.press('a');
  await expect(page.getByTestId('spoken-answer')).toContainText(`${square}: `);
  await page.mouse.down();
  await page.mouse.up();
  await expect(status('Last turn')).toContainText('Blue');
  expect(await overflowsOn(page)).toEqual([]);
  await button('Everything').click();
  await button('Begin').click();

  const { map } = (await setUpOfGame(app)).setup.choices;
  expect(map.rows[Number(square!.slice(1)) - 1][square!.charCodeAt(0) - 'a'.charCodeAt(0)]).toBe('m');
  expect(map.strongholds).not.toEqual([]);
});
