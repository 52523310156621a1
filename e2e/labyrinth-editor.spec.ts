import { cellName, cellNamed } from '../engine/core/grid';
import type { LabyrinthEpisode, Twin } from '../engine/generated/labyrinth';
import { cellFor, SPREAD } from '../engine/labyrinth/editing/rooms/spread';
import { ROOM_GRID } from '../engine/labyrinth/rooms/plan';
import { expect, test } from './app';
import { type Author, expectProblems, newEpisode } from './support/editor';
import { MapEditor } from './support/map-editor';

/** A square of a room, as the canvas knows it. `aside` goes so many columns east, past the border if need be. */
function at(name: string, twin: Twin = 'clockwise', aside = 0): string {
  return cellName(SPREAD, cellFor({ twin, square: cellNamed(ROOM_GRID, name) }) + aside);
}

async function drawPair(author: Author): Promise<void> {
  const { page } = author;
  const rooms = new MapEditor(author);
  await author.open('Rooms');
  await author.click('Add a pair');
  await expect(author.field('Name')).toBeFocused();
  await page.keyboard.type('Boilers');
  await rooms.painted();

  await rooms.paint('Lava', at('b4'), at('d4'));
  await rooms.paint('Gear', at('d2'));
  await rooms.paint('Mist', at('c3', 'counter-clockwise'));
  await rooms.keys('p');
  await rooms.drag([at('c2'), at('d2')]);
  // The keyboard's cursor is where the pointer was, and points east.
  await rooms.point(at('a1'));
  await rooms.keys('s', 'ArrowRight', 'Enter');

  await rooms.keys('w');
  await rooms.drag([at('a3', 'counter-clockwise'), at('a3', 'counter-clockwise', -1)]);
  const fault = /counter-clockwise room needs an opening onto ground in the middle of its west side/;
  await expect(author.button(fault).first()).toBeVisible();
  await author.open('Episode');
  await author.problems.getByRole('button', { name: /middle of its west side/ }).click();
  await expect(rooms.pointed).toHaveText('a3 floor, a wall west');
  await rooms.keys('a');
  await expect(page.getByTestId('spoken-answer')).toContainText('counter-clockwise a3: floor, a wall west.');
  await rooms.keys('Control+z');
  await expectProblems(author, 'No problems');

  await rooms.keys('t');
  await author.click('Turn the counter-clockwise room');
  await expect(author.button('Turn the counter-clockwise room')).toContainText('After 1 turn');
}

async function buildLayout(author: Author): Promise<void> {
  const { page } = author;
  const capacity = page.getByRole('region', { name: 'Capacity' });
  await author.open('Layouts');
  await author.click('Add a layout');
  await expect(author.field('Name')).toBeFocused();
  await page.keyboard.type('Wings');
  await author.click('Add a room at 10, 0', 'Add a room at 10, 5', 'Add a starting line');
  await expect(capacity).toContainText('12 to hide: ✓ they fit exactly');

  // Dropped nearly on another room, a room snaps on top of it. One undo takes the whole drag back.
  const [from, to] = await Promise.all(['Room 6', 'Room 5'].map((name) => author.button(name).boundingBox()));
  await page.mouse.move(from!.x + 30, from!.y + 30);
  await page.mouse.down();
  await page.mouse.move(to!.x + 36, to!.y + 24, { steps: 3 });
  await page.mouse.up();
  await expect(author.problems).toContainText('has room 6 on top of room 5');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('1');
  await expect(capacity).toContainText('1 too many');
  await author.click('Share 12 among the rooms');
  await expectProblems(author, 'No problems');
}

async function makeCharacter(author: Author): Promise<void> {
  const { page } = author;
  await author.open('Characters');
  await author.click('Add a character');
  await expect(author.field('Name')).toBeFocused();
  await page.keyboard.type('Stoker');
  await author.click('Add a trait');
  await page.getByRole('menuitem', { name: 'At home' }).click();
  await author.field('Terrain').selectOption('lava');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Walks and stops in lava.');
}

async function writeScenario(author: Author): Promise<void> {
  const { page } = author;
  const tab = (name: string) => page.getByRole('radio', { name }).click();
  await author.open('Scenarios');
  await author.click('Add a scenario');
  await author.field('Name').fill('Overtime');
  await author.field('Layout').selectOption('wings');
  await author.field('Add a pair').selectOption('boilers');
  await author.field('Add a fixed place').selectOption('2');
  await author.field('Also hides').selectOption('the-turning-halls/draco');
  await tab('Teams');
  await author.click('+ Give every seat a team');
  await author.field('Add a character').selectOption('stoker');
  await tab('Variants');
  await author.click('Add a variant');
  await author.field('Combat cards').fill('0, 20');
  await tab('Story');
  await author.problems.getByRole('button', { name: /combat cards/ }).click();
  await expect(author.field('Combat cards')).toBeFocused();
  await page.keyboard.type('0 1 2\n');
  await expectProblems(author, 'No problems');
}

test('an author makes a pair, a layout, a character and a scenario, plays them, and reopens them', async ({
  launch,
}) => {
  const author = await newEpisode(await launch(), 'Small starter', 'Labyrinth');
  const { page } = author;
  await drawPair(author);
  await buildLayout(author);
  await makeCharacter(author);
  await writeScenario(author);

  await page.keyboard.press('F5');
  await expect(page.getByText('Round 1').first()).toBeVisible({ timeout: 20_000 });
  await expect(page.getByRole('heading', { name: 'Overtime' })).toBeVisible();
  await page.keyboard.press('F5');
  await expect(author.field('Combat cards')).toBeFocused();

  const { pairs, layouts, scenarios } = await author.saved<LabyrinthEpisode>('under-the-town-hall');
  expect(pairs[2]).toMatchObject({ id: 'boilers', number: 3, counterClockwise: { mist: ['c3'] } });
  expect([1, 3, 7].map((line) => pairs[2].clockwise.plan[line])).toEqual([
    '|. .:. . .|',
    '|. . .#G .|',
    '|. L L L .|',
  ]);
  expect(layouts[1].places.at(-1)).toEqual({ x: 10, y: 5, capacity: 2 });
  expect(scenarios![1]).toEqual({
    id: 'overtime',
    name: 'Overtime',
    layout: 'wings',
    pairs: ['boilers'],
    teams: [{ characters: ['stoker'] }],
    fixtures: [{ place: 2, token: 'the-turning-halls/draco' }],
    variants: [{ id: 'new-variant', name: 'New variant', rules: { combatCards: [0, 1, 2] } }],
  });

  await author.click('Library', 'Edit: Under the Town Hall');
  await author.open('Scenarios', 'Overtime');
  await expect(author.button('Take out Boilers')).toBeVisible();
  await expectProblems(author, 'No problems');
});
