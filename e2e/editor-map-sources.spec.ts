import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { writeFiles } from '../electron/files/testing/samples';
import { generateMap, leastSupply } from '../engine/expedition/editing/generator/generate';
import { USUAL_RECIPE } from '../engine/expedition/editing/generator/recipe';
import { sketchEpisode } from '../engine/expedition/testing/episodes';
import { layer, TILES, tmx } from '../engine/import/tiled/testing/maps';
import { type App, expect, test } from './app';
import { dropFile } from './support/drop';
import { editEpisode } from './support/editor';
import { type Colour, pixelsOf } from './support/pixels';
import { begin, continueGame, openSetUp } from './support/set-up';

test.use({ sharesApp: true });

const BOARD_COLOUR: Colour = (red, green, blue) => red > 200 && green < 70 && blue > 200;

/** A page of 600×400 points for each drawing. Readers rebuild the table of offsets that it lacks. */
function pdfOf(...drawings: string[]): string {
  const font = '/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Times-Roman >> >> >>';
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${drawings.length} /Kids [${drawings.map((_, page) => `${3 + page * 2} 0 R`).join(' ')}] >>`,
    ...drawings.flatMap((drawing, page) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 400] ${font} /Contents ${4 + page * 2} 0 R >>`,
      `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
    ]),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`;
}

async function boardPixelsIn(app: App, place: Locator) {
  return pixelsOf(app, BOARD_COLOUR, await place.boundingBox());
}

test('a Tiled map is imported with the author’s choices, as one step', async ({ launch, scratch }) => {
  const body = `${layer([
    [2, 1, 6],
    [5, 1, 3],
  ])}<objectgroup name="Folk"><object type="NPC" x="20" y="4"/></objectgroup>`;
  const json = { type: 'map', orientation: 'staggered', layers: [] };
  writeFiles(scratch, {
    'maps/vale.tmx': tmx(body, {}, '<tileset firstgid="1" source="../land.tsx"/>'),
    'land.tsx': `<tileset name="Land">${TILES}</tileset>`,
    'slanted.json': json,
  });
  const author = await editEpisode(launch, sketchEpisode());
  const dialog = author.page.getByRole('dialog');

  await dropFile(author.app, join(scratch, 'slanted.json'));
  await expect(dialog).toContainText('This is a staggered isometric map');
  await author.click('OK');

  await dropFile(author.app, join(scratch, 'maps/vale.tmx'));
  await expect(dialog).toContainText('Left out of the layer “Folk”: 1 object (“NPC”)');
  await author.field('Tile 5 of Land (tile) becomes').selectOption('Easy spawn tile');
  await author.field('NPC (object) becomes').selectOption('Settlement token');
  await expect(dialog.getByRole('status')).toContainText('Easy spawn tile: 1');
  await expect(dialog).not.toContainText('Left out');
  await author.click('Add the map');
  expect((await author.saved('trial')).maps[1]).toEqual({
    id: 'vale',
    name: 'vale',
    grid: 'square',
    rows: ['S.E', '3.T'],
    tokens: [{ at: 'b1', kind: 'settlement' }],
  });

  await author.page.keyboard.press('Control+z');
  expect((await author.saved('trial')).maps).toEqual(sketchEpisode().maps);
});

test('a page of a PDF is aligned, and is the board in an episode that borrows the map @long', async ({
  launch,
  scratch,
  home,
}) => {
  // The board is 12×4 cells of 40 points, 40 from the left and 80 from the top.
  const book = pdfOf('BT /F 40 Tf 90 200 Td (Rules) Tj ET', '1 0 1 rg 40 160 480 160 re f');
  writeFiles(scratch, { 'book.pdf': book, 'torn.pdf': 'not a PDF' });
  const own = sketchEpisode();
  const borrower = {
    ...own,
    id: 'sequel',
    title: 'Sequel',
    scenarios: [{ id: 'back', name: 'Back', map: `trial/${own.maps[0].id}` }],
  };
  const author = await editEpisode(launch, own, { files: { 'library/sequel/episode.json': borrower } });
  const { app, page } = author;

  await dropFile(app, join(scratch, 'torn.pdf'));
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    '“torn.pdf” is damaged, or is not a PDF.',
  );
  await author.click('Cancel');

  await dropFile(app, join(scratch, 'book.pdf'));
  await author.click('Raise Page (of 2)');
  const stage = page.getByRole('group', { name: 'The grid over the picture' });
  await expect.poll(async () => (await boardPixelsIn(app, stage)).length).toBeGreaterThan(1000);
  const seen = await boardPixelsIn(app, stage);
  await author.field('Rows').fill('4');
  await author.field('Rows').press('Enter');
  for (const [corner, { x, y }] of [
    ['Top left', seen[0]],
    ['Bottom right', seen.at(-1)],
  ] as const) {
    await author.button(`${corner} corner of the grid`).hover();
    await page.mouse.down();
    await page.mouse.move(x - 10, y, { steps: 2 });
    await page.mouse.up();
    await page.keyboard.press('Shift+ArrowRight');
  }
  await page.getByRole('dialog').getByLabel('Keep it as the board’s art').check();
  await author.click('Lay it under the map');

  const [{ art, rows }] = (await author.saved('trial')).maps;
  const near = (length: number) => expect.closeTo(length, 0.7);
  expect(art).toEqual({
    picture: expect.stringMatching(/^art\/book-/),
    left: near(-1),
    top: near(-2),
    width: near(15),
    height: near(10),
  });
  expect(rows).toEqual(own.maps[0].rows);
  const picture = join(home, 'library/trial', art.picture);
  expect(readFileSync(picture).length).toBeGreaterThan(0);
  await app.quit();

  const boardPixels = async (shown: App) => {
    const board = shown.page.getByTestId('board');
    await expect(board).toHaveAttribute('data-painting', 'false');
    return (await boardPixelsIn(shown, board)).length;
  };
  const playing = await launch();
  await openSetUp(playing.page, 'Sequel');
  await expect.poll(() => boardPixels(playing)).toBeGreaterThan(1000);
  await (await begin(playing)).click('Set out');
  await expect.poll(() => boardPixels(playing)).toBeGreaterThan(10_000);
  await playing.quit();

  rmSync(picture);
  const bereft = await launch();
  await continueGame(bereft, 'Back');
  expect(await boardPixels(bereft)).toBeLessThan(1000);
  const parchment: Colour = (red, green, blue) => red > 200 && green > 180 && blue < 200;
  expect(
    (await pixelsOf(bereft, parchment, await bereft.page.getByTestId('board').boundingBox())).length,
  ).toBeGreaterThan(10_000);
});

test('a generated map replaces the open one, and is then traced over a picture @long', async ({
  launch,
  scratch,
}) => {
  writeFiles(scratch, { 'board.pdf': pdfOf('1 0 1 rg 0 0 600 400 re f') });
  const author = await editEpisode(launch, sketchEpisode());
  const { app, page } = author;
  const [original] = sketchEpisode().maps;
  await author.open('Maps');
  await author.click('Generate a map');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Seed').fill('7');
  await dialog.getByLabel('Hexes').check();
  await dialog.getByLabel('Starting tokens').press('Home');
  await author.click(/^Replace/);

  const recipe = { ...USUAL_RECIPE, seed: 7, grid: 'hex', tokens: 0 } as const;
  const { fields } = generateMap(recipe, leastSupply(sketchEpisode()));
  expect((await author.saved('trial')).maps).toEqual([
    { id: 'road', name: 'Road', theme: 'forest', ...fields },
  ]);

  await author.field('Choose a picture or PDF to trace').setInputFiles(join(scratch, 'board.pdf'));
  await author.click('Lay it under the map');
  const shown = async () => (await boardPixelsIn(app, page.getByRole('main'))).length;
  await author.field('Opacity').press('End');
  await expect.poll(shown).toBeGreaterThan(10_000);
  await author.field('Show it while I edit').uncheck();
  await expect.poll(shown).toBeLessThan(1000);
  expect((await author.saved('trial')).maps[0].art.tracingOnly).toBe(true);

  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  expect((await author.saved('trial')).maps).toEqual([original]);
});
