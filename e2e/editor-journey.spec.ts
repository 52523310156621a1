import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { OUTCOME_NAMES } from '../engine/expedition/text/log';
import { expect, test } from './app';
import { group, middleColour, photo, pick, previewOn } from './support/card-editor';
import { dropFile } from './support/drop';
import { type Author, newEpisode } from './support/editor';
import { MOUSE } from './support/hands';
import { MapEditor } from './support/map-editor';
import { play } from './support/player';
import { begin, launchWith, openSetUp } from './support/set-up';

const TITLE = 'The Salt Road';
const OPENING = 'The tide is out, but not for long.';
const ABILITY = 'After you hit, pay 1 energy: stun an enemy.';
const BLUE = '0,0,255,255';
const endingOf = (outcome: string) => `The gulls will tell of this ${outcome}.`;

/** A wall cuts the road in two, so the target cannot be reached yet. */
async function drawMap(author: Author): Promise<void> {
  const map = await MapEditor.open(author);
  await author.field('Name').fill('Causeway');
  await map.drawRoad();
  await map.paint('Perilous terrain 2', 'd2');
  await map.take('Wall');
  await map.drag(['i2', 'j2']);
}

async function makeChampion(author: Author): Promise<void> {
  const { page } = author;
  await author.open('Champions');
  await author.click('Make a champion');
  await page.keyboard.type('Wren');
  await author.field('Health').fill('9');

  await pick(page, 'Add an ability', 'A blank ability');
  await page.keyboard.type('Ringing blow');
  await author.field('When').selectOption({ label: 'you have hit an enemy' });
  await author.field('Cost in energy').fill('1');
  await pick(group(page, 'Then'), 'Add an effect', 'Stun');

  const buffer = await photo(page, 1600, 800);
  await author.field('Choose the art').setInputFiles({ name: 'Wren.png', mimeType: 'image/png', buffer });
  await expect(page.getByRole('application')).toBeFocused();
  for (const key of ['+', '+', ...Array(8).fill('ArrowLeft'), 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => middleColour(previewOn(page).locator('img'))).toBe(BLUE);
  await expect(previewOn(page)).toContainText(ABILITY);
}

async function makeTheRest(author: Author): Promise<void> {
  const { page } = author;
  await author.open('Opponents');
  for (const name of ['Gull', 'Crab', 'Eel']) {
    await author.click('Add an opponent');
    await page.keyboard.type(name);
  }

  await author.open('Challenges');
  await author.click('Make a challenge');
  await page.keyboard.type('Quicksand');
  await author.field('Rating').fill('7');

  await author.open('Scenarios');
  await author.click('Add a scenario');
  await page.keyboard.type('Low Water');
  await page.getByRole('radio', { name: 'Story' }).check();
  await author.field('Opening').fill(OPENING);
  for (const [outcome, label] of Object.entries(OUTCOME_NAMES))
    await author.field(label).fill(endingOf(outcome));
}

async function mendProblems(author: Author, map: MapEditor): Promise<void> {
  async function follow(words: string) {
    await expect(author.problems).toHaveAttribute('aria-busy', 'false');
    await author.problems.getByRole('button', { name: words }).click();
  }
  await author.open('Opponents', 'Crab');
  await author.field('Health').fill('0');
  await author.open('Rules');
  await follow('“Crab”');
  await expect(author.field('Health')).toBeFocused();
  await author.page.keyboard.type('2');

  await follow('no walk or jump leads from an entry to the target on k2');
  await expect(map.pointed).toHaveText('k2 Target');
  await map.take('Link');
  await map.drag('f2');
  await map.drag('j2');
  await expect(author.problems).toContainText('Ready to play');
}

async function playtest(author: Author, map: MapEditor): Promise<void> {
  const { page } = author;
  // A playtest has its own seed and makes forced moves by itself, so only the log tells where it began.
  const log = page.getByRole('log');
  await author.open('Opponents', 'Crab');
  await map.keys('F5');
  await expect(log).toContainText('Gull appears on g2');
  await expect(log).not.toContainText('The referee');
  await map.keys('F5');
  await expect(author.field('Name')).toHaveValue('Crab');

  await MapEditor.open(author);
  await map.take('Playtest position');
  await map.drag('e2');
  const view = () => map.pointsOf(['a1', 'b1']);
  const fitted = await view();
  await map.keys('+');
  await expect.poll(view).not.toEqual(fitted);
  const zoomed = await view();
  await map.keys('F5');
  await expect(log).toContainText('The referee moves Wren to e2');
  await map.keys('F5');
  await expect(author.field('Name')).toHaveValue('Causeway');
  expect(await view()).toEqual(zoomed);
  await expect(author.status).toHaveText('Unsaved changes');
}

test('an episode is made from nothing, playtested, packed, and played by a friend', async ({
  launch,
  scratch,
}) => {
  test.slow();
  const author = await newEpisode(await launchWith(launch, []), 'Blank page');
  const map = new MapEditor(author);
  await author.field('Title').fill(TITLE);
  await drawMap(author);
  await makeChampion(author);
  await makeTheRest(author);
  await mendProblems(author, map);
  await playtest(author, map);

  const saved = await author.saved('the-salt-road');
  expect(saved.maps).toMatchObject([{ walls: [['i2', 'j2']], links: [['f2', 'j2']] }]);
  expect(saved.maps[0].rows[1]).toBe('#S.2..EMH.T#');
  await author.app.answerDialog(join(scratch, 'gift.ptpack'));
  await author.click('Share');
  await expect(author.notices).toContainText('gift.ptpack');
  await author.app.quit();

  const friend = await launchWith(launch, [], { home: join(scratch, 'friend') });
  const { page } = friend;
  await page.getByRole('button', { name: 'Make an episode' }).waitFor();
  await dropFile(friend, join(scratch, 'gift.ptpack'));
  await openSetUp(page, TITLE, { fields: { Seed: '3' } });
  expect(readdirSync(join(friend.home, 'library'))).toEqual(['the-salt-road']);
  const table = await begin(friend);
  await expect(page.getByText(OPENING)).toBeVisible();
  await table.click('Set out');
  expect(table.saved().game.table.episode).toMatchObject(saved);
  await table.click('Read Wren’s card');
  const card = page.getByRole('dialog', { name: 'Wren' });
  await expect(card).toContainText(ABILITY);
  await expect.poll(() => middleColour(card.locator('img'))).toBe(BLUE);
  await table.press('Escape');

  const outcome = (await play(table, MOUSE)).state.outcome!;
  await expect(page.getByRole('region', { name: OUTCOME_NAMES[outcome] })).toContainText(endingOf(outcome));
});
