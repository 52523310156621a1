// Prints with the real command and the real window, and reads the real PDF.
import { join } from 'node:path';
import { writeFiles } from '../electron/files/testing/samples';
import { WARS } from '../engine/skirmish/testing/stage';
import { expect, test } from './app';
import { readPdf, squeezed, startPrinting } from './support/printed-pdf';
import { STILL } from './support/set-up';

const MARKUP = '<b>Pip</b> & <img src=x>';
/** As long as a name can be. */
const LONG = 'Wolfeschlegel Steinhausen of the Undercroft, '.repeat(5).slice(0, 199) + 'Z';

type Pages = Awaited<ReturnType<typeof readPdf>>['pages'];

const textOf = (pages: Pages): string =>
  squeezed(pages.flatMap(({ runs }) => runs.map(({ text }) => text)).join(''));
const labelled = (pages: Pages, label: RegExp): Pages => pages.filter((page) => label.test(page.label));

function facesOf(pages: Pages, width: number, height: number) {
  const sides = (...pair: number[]): string =>
    pair
      .sort((a, b) => a - b)
      .map((side) => side.toFixed(1))
      .join();
  return pages
    .flatMap(({ faces }) => faces)
    .filter((face) => sides(face.width, face.height) === sides(width, height));
}

/** The steps between the names of neighbouring columns and rows, on every part of a map. */
function squaresOn(pages: Pages): number[] {
  return labelled(pages, /^Map 1, part \d+$/).flatMap(({ runs }) => {
    const names = runs
      .filter(({ text }) => /^([a-z]|\d+)$/.test(text))
      .map(({ text, x, y, end }) => ({ place: Number(text) || text.charCodeAt(0), x: (x + end.x) / 2, y }));
    return names.flatMap((one) =>
      names
        .filter(
          ({ place, x, y }) =>
            place === one.place + 1 && Math.min(Math.abs(x - one.x), Math.abs(y - one.y)) < 0.5,
        )
        .map(({ x, y }) => Math.hypot(x - one.x, y - one.y)),
    );
  });
}

function expectSquares(pages: Pages, side: number): void {
  const steps = squaresOn(pages);
  expect(steps.length).toBeGreaterThan(8);
  for (const step of steps) expect(Math.abs(step - side)).toBeLessThan(0.15);
  expect(facesOf(labelled(pages, /^Tiles \d+$/), 3 * side, 4 * side)).toHaveLength(4);
}

async function print(home: string, flags: string): Promise<Pages> {
  const { status, stderr } = await startPrinting(home, `${flags} --out out.pdf`.split(' ')).ended;
  expect([status, stderr]).toEqual([0, '']);
  const { pages, fonts } = await readPdf(join(home, 'out.pdf'));
  expect(fonts.filter(({ isEmbedded }) => !isEmbedded)).toEqual([]);
  return pages;
}

test('a scenario prints at one inch, with any names, and with backs that give nothing away', async ({
  home,
}) => {
  const scenario = WARS.scenarios!.find(({ rules }) => rules?.objective === 'treasure-hunt')!;
  const battlegroups = WARS.battlegroups.map(({ characters: [first, second, ...rest], ...group }) => ({
    ...group,
    name: group.id === scenario.rules!.red ? LONG : MARKUP,
    characters: [{ ...first, name: LONG }, { ...second, name: MARKUP }, ...rest],
  }));
  const maps = WARS.maps.map((map) => ({ ...map, name: LONG, labels: [{ at: 'e4', text: MARKUP }] }));
  writeFiles(home, { 'mine/episode.json': { ...WARS, id: 'mine', battlegroups, maps } });
  const pages = await print(home, `mine --scenario ${scenario.id} --paper letter`);

  for (const label of [/^Booklet/, /^Sheets/, /^Map 1, key$/])
    for (const name of [MARKUP, LONG]) expect(textOf(labelled(pages, label))).toContain(squeezed(name));
  for (const label of [/^Cover$/, /^Booklet 1$/, /^Sheets 1$/])
    expect(textOf(labelled(pages, label))).toContain('RECONSTRUCT');
  expectSquares(pages, 72);

  const [fronts, backs] = [/^Tokens \d+$/, /^Tokens \d+, back$/].map((label) =>
    facesOf(labelled(pages, label), 72, 72),
  );
  const behind = backs.filter((_, at) => /^(TREASURE|JUNK)$/.test(fronts[at].text));
  expect(fronts.filter(({ text }) => text === 'TREASURE')).toHaveLength(1);
  expect(behind.map(({ drawing, text }) => [drawing, text])).toEqual(Array(5).fill([behind[0].drawing, '']));
});

for (const [squares, side, tag] of [
  ['5cm', (50 * 72) / 25.4, ''],
  ['2in', 144, ' @long'],
] as const)
  test(`the map and the tiles print with squares of ${squares}${tag}`, async ({ home }) => {
    const only = `maps/${WARS.maps[0].id},rooms/room-3-by-4`;
    expectSquares(
      await print(home, `${WARS.id} --squares ${squares} --only ${only} --ink low --layout single`),
      side,
    );
  });

test('a player prints their own battlegroup from the builder @long', async ({ launch, scratch }) => {
  const [first, ...rest] = WARS.battlegroups[0].characters;
  const battlegroup = {
    ...WARS.battlegroups[0],
    name: 'My Own Lot',
    characters: [{ ...first, name: MARKUP }, ...rest],
  };
  const roster = { format: 1, ruleset: 'skirmish', episode: WARS.id, battlegroup };
  const app = await launch({ files: { ...STILL, 'rosters/mine.ptroster': roster } });
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await button(`Battlegroups: ${WARS.title}`).click();
  await expect(page.getByRole('heading', { name: 'My Own Lot' })).toBeVisible();
  await button('Print').click();
  await page.getByRole('radio', { name: '2 inches' }).check();
  const path = join(scratch, 'own.pdf');
  await app.answerDialog(path);
  await button('Make the PDF…').click();
  await expect(page.getByRole('region', { name: 'Last export' })).toContainText(path, { timeout: 30_000 });
  expect(JSON.stringify(await app.dialogsSeen())).toContain('My Own Lot.pdf');

  const { pages } = await readPdf(path);
  expect([...new Set(pages.map(({ label }) => label.split(' ')[0]))]).toEqual([
    'Booklet',
    'Notes',
    'Sheets',
    'Standees',
    'Tokens',
  ]);
  expect(textOf(labelled(pages, /^Sheets 1$/))).toContain(squeezed(MARKUP));
  expect(facesOf(labelled(pages, /^Standees \d$/), 94.5, 364.5)).toHaveLength(
    2 * battlegroup.characters.length,
  );

  await button('Back to Battlegroups').click();
  await expect(page.getByRole('heading', { name: 'My Own Lot' })).toBeVisible();
});
