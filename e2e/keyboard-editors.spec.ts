// The three editors, by keys alone.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LabyrinthEpisode } from '../engine/generated/labyrinth';
import type { SkirmishEpisode } from '../engine/generated/skirmish';
import { expect, test } from './app';
import { photo, previewOn } from './support/card-editor';
import { startTyping, times, type Typist } from './support/typist';

test.use({ sharesApp: true });
test.describe.configure({ timeout: 300_000 });

async function add(typist: Typist, button: string, name: string): Promise<void> {
  await typist.click(button);
  await expect(typist.field('Name')).toBeFocused();
  await typist.page.keyboard.type(name);
}

const toCanvas = (typist: Typist): Promise<void> => typist.toPanel(typist.page.getByTestId('canvas'));

async function paint(typist: Typist, swatch: string, square: string): Promise<void> {
  await typist.tick('radio', swatch);
  await typist.goTo(square);
  await typist.press('Enter');
}

async function playtest(typist: Typist): Promise<void> {
  await expect(typist.problems).toContainText('Ready to play');
  await typist.press('F5');
  await typist.page.getByTestId('table').waitFor();
  await typist.press('F5');
  await expect(typist.page.getByTestId('editor')).toBeVisible();
}

test('a map is drawn, walled, linked, labelled, copied and traced by keys @long', async ({
  launch,
  scratch,
}) => {
  const typist = await startTyping(launch);
  const { page } = typist;
  await typist.newEpisode('Blank page', 'Expedition');
  await typist.open('Maps');
  await typist.tick('radio', 'Tile');
  await typist.goTo('b2');
  await typist.drag(...times(5, 'ArrowRight'));
  await paint(typist, 'Entry', 'b2');
  await paint(typist, 'Target', 'g2');

  await typist.goTo('d2');
  await typist.press('w', '.', ',', 'Enter');
  await typist.press('k', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter');
  await typist.press('t', 'Enter');
  await page.keyboard.type('Ford');
  await toCanvas(typist);

  await typist.goTo('b4');
  await typist.tick('radio', 'Tile');
  await toCanvas(typist);
  await typist.press('r');
  await typist.drag('ArrowRight', 'ArrowDown');
  await typist.press('Backspace', 'v');
  await typist.drag('ArrowLeft', 'ArrowUp');
  await typist.drag('ArrowRight', 'ArrowRight');
  await typist.press('Escape');

  writeFileSync(join(scratch, 'board.png'), await photo(page, 600, 400));
  await typist.press('Control+i');
  await typist.giveFile(
    page.getByRole('dialog').locator('[type=file][accept*=png]'),
    join(scratch, 'board.png'),
  );
  const grid = typist.button('Move the grid');
  const before = (await grid.boundingBox())!;
  await typist.use(typist.button('Top left corner of the grid'), 'Shift+ArrowRight');
  expect((await grid.boundingBox())!.width).toBeCloseTo(before.width - 10, 0);
  await typist.tick('checkbox', /^Keep it as the board’s art/);
  await typist.click('Lay it under the map');

  const [map] = (await typist.saved('untitled-episode')).maps;
  expect(map.rows.slice(1, 5).map((row) => row.slice(0, 8))).toEqual([
    '#S....T#',
    '########',
    '###..###',
    '###.####',
  ]);
  expect(map).toMatchObject({
    walls: [['d2', 'e2']],
    links: [['d2', 'f2']],
    labels: [{ text: 'Ford' }],
    art: { picture: expect.stringMatching(/^art\/board/) },
  });
});

test('Expedition’s cards, table and scenarios are edited by keys @long', async ({ launch, scratch }) => {
  const typist = await startTyping(launch);
  const { page } = typist;
  await typist.newEpisode('Small starter', 'Expedition');
  await typist.write('Title', 'Keys');
  await typist.open('Champions');
  await add(typist, 'Add a champion', 'Wren');
  await typist.click('Emblem');
  await page.keyboard.type('owl');
  await expect(typist.named('option', /^owl$/i)).toBeVisible();
  await typist.press('Enter');
  writeFileSync(join(scratch, 'wren.png'), await photo(page, 800, 400));
  await typist.giveFile(typist.field('Choose the art'), join(scratch, 'wren.png'));
  await expect(page.getByRole('application')).toBeFocused();
  await typist.press('+', 'ArrowLeft', 'Enter');
  await typist.pick('Add an ability', 'A blank ability');
  await page.keyboard.type('Ringing blow');
  await typist.select('When', 'you have hit');
  await typist.pick('Add an effect', 'Stun');
  await expect(previewOn(page)).toContainText(/After you hit.*stun an enemy/);
  await typist.use(typist.named('listbox', 'Champions'), 'Alt+Home');

  await typist.tick('radio', 'Table');
  await typist.use(page.getByRole('grid'), 'Control+Home');
  await typist.press(...times(2, 'ArrowRight'), '9', 'Enter');

  await typist.open('Challenges');
  await typist.tick('radio', 'Card');
  await add(typist, 'Add a challenge', 'Quicksand');
  await typist.write('Rating', '99');
  await typist.open('Scenarios');
  await typist.tick('radio', 'Story');
  await typist.write('Opening', 'The tide is out.');
  await typist.use(typist.problems.getByRole('button', { name: /Quicksand/ }));
  await expect(typist.field('Rating')).toBeFocused();
  await page.keyboard.type('7');
  await playtest(typist);

  const { champions, challenges, scenarios } = await typist.saved('keys');
  expect(champions[0]).toMatchObject({ name: 'Wren', health: 9, emblem: 'owl', art: expect.any(String) });
  expect(challenges!.find(({ name }) => name === 'Quicksand')).toMatchObject({ rating: 7 });
  expect(JSON.stringify(scenarios)).toContain('The tide is out.');
});

test('Labyrinth’s rooms, layouts, characters and scenarios are edited by keys @long', async ({ launch }) => {
  const typist = await startTyping(launch);
  const { page } = typist;
  await typist.newEpisode('Small starter', 'Labyrinth');
  await typist.open('Rooms');
  await add(typist, 'Add a pair', 'Boilers');
  await paint(typist, 'Lava', 'clockwise b4');
  await typist.drag('ArrowRight', 'ArrowRight');
  await typist.goTo('clockwise b1');
  await typist.press('s', 'Enter', 't');
  await typist.click('Turn the clockwise room');
  await expect(typist.button('Turn the clockwise room')).toContainText('After 1 turn');

  await typist.open('Layouts');
  await add(typist, 'Add a layout', 'Wings');
  await typist.use(typist.button('Room 1'), 'r');
  await expect(typist.button('Room 5')).toBeFocused();
  await typist.press('Shift+ArrowLeft', 'ArrowDown', 'Control+z', 'r', 'Delete', 'r', '1', 'l');
  await typist.click('Share 12 among the rooms');

  await typist.open('Characters');
  await add(typist, 'Add a character', 'Stoker');
  await typist.pick('Add a trait', 'At home');
  await typist.select('Terrain', 'lava');
  await expect(previewOn(page)).toContainText('Walks and stops in lava.');

  await typist.open('Scenarios');
  await add(typist, 'Add a scenario', 'Overtime');
  await typist.select('Layout', 'Wings');
  await typist.select('Add a pair', 'Boilers');
  await playtest(typist);

  const { pairs, layouts, scenarios } = await typist.saved<LabyrinthEpisode>('under-the-town-hall');
  expect([1, 7].map((line) => pairs[2].clockwise.plan[line])).toEqual(['|. .:. . .|', '|. L L L .|']);
  expect([layouts[1].places.length, layouts[1].lines.length]).toEqual([6, 3]);
  expect(scenarios![1]).toMatchObject({ layout: 'wings', pairs: ['boilers'] });
});

test('Skirmish’s dungeons, tables and rules are edited by keys @long', async ({ launch }) => {
  const typist = await startTyping(launch);
  const { page } = typist;
  await typist.newEpisode('Small starter', 'Skirmish');
  await typist.open('Maps');
  await add(typist, 'Add a map', 'Pantry');
  await typist.goTo('b2');
  await typist.press('o');
  await typist.drag(...times(3, 'ArrowRight'), ...times(9, 'ArrowDown'));
  await typist.goTo('f3');
  await typist.press('d', 'Enter', ...times(2, 'ArrowDown'), 'w', '.', 'Enter');
  await paint(typist, 'Cover', 'c6');
  await paint(typist, 'Stronghold', 'k6');

  await typist.open('Tables');
  await typist.click('Skills');
  await add(typist, 'Add a skill', 'Riposte');
  await typist.select('When', 'After being hit');
  await typist.pick('Add to “How it is used”', 'Reaction');
  await typist.pick('Add a condition', 'Kind of attack');
  await expect(page.getByRole('figure', { name: 'In print' })).toContainText('Reaction');

  await typist.open('Rules');
  await typist.write('Margin for an injury', '3');
  await typist.open('Scenarios');
  await typist.select('Map', 'Pantry');
  await playtest(typist);

  const { maps, skills, rules } = await typist.saved<SkirmishEpisode>('my-first-skirmish');
  expect(maps[1].rows.slice(1, 6).map((row) => row.slice(0, 6))).toEqual([
    '#....#',
    '#....+',
    '#....#',
    '#....+',
    '#.c..+',
  ]);
  expect(skills.at(-1)).toMatchObject({ id: 'riposte', triggers: ['struck'], tags: ['reaction'] });
  expect(rules).toMatchObject({ injuryStep: 3 });
});
