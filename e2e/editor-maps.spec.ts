import { sketchEpisode } from '../engine/expedition/testing/episodes';
import { expect, test } from './app';
import { editEpisode } from './support/editor';
import { MapEditor } from './support/map-editor';

test.use({ sharesApp: true });

const BLANK = Array<string>(6).fill('########');
const TRIAL = sketchEpisode();
const withMaps = (...maps: object[]) => ({
  ...TRIAL,
  maps: maps.map((map, index) => ({
    id: `m${index}`,
    name: `Map ${index + 1}`,
    grid: 'square',
    rows: BLANK,
    ...map,
  })),
});

test('a map is drawn with the pointer, rearranged, resized and pasted into another @long', async ({
  launch,
}) => {
  const author = await editEpisode(launch, withMaps({}, {}));
  const map = await MapEditor.open(author);
  const saved = async (index = 0) => (await author.saved(TRIAL.id)).maps[index];

  await map.paint('Tile', 'a1', 'd1');
  await map.keys('r');
  await map.drag('f1', 'h2');
  await map.keys('f');
  await map.paint('Perilous terrain 2', 'g2');
  await map.keys('l');
  await map.rightDrag('f2', 'h2');
  await map.keys('b');
  await map.paint('Entry', 'a1');
  await map.paint('Easy spawn tile', 'b1');
  await map.drag('d1');
  await map.paint('Ruin', 'c1');
  await map.hold(['a5', 'h5']);
  await map.keys('Escape');
  await map.page.mouse.up();
  await map.keys('i');
  await map.drag('a1');
  await map.drag('a2');
  await map.take('Wall');
  await map.drag(['a1', 'a2'], ['c1', 'c2']);
  await map.take('Link');
  await map.drag('a2');
  await map.drag('d1');
  await map.take('Label');
  await map.drag('b2');
  await expect(author.field('Label on b2')).toBeFocused();
  await map.page.keyboard.type('Mill');
  await map.keys('Enter', 'e');
  await map.drag('h1');
  expect(await saved()).toMatchObject({
    rows: ['S..E#22#', 'S#######', ...BLANK.slice(2)],
    walls: [
      ['a1', 'a2'],
      ['b1', 'b2'],
      ['c1', 'c2'],
    ],
    links: [['a2', 'd1']],
    tokens: [{ at: 'c1', kind: 'ruin' }],
    labels: [{ at: 'b2', text: 'Mill' }],
  });

  await map.keys('v');
  await map.drag('a1', 'd2');
  await map.drag('a1', 'b2', 'b4');
  await map.keys('x', 'Control+c');
  await author.click('Resize…', 'Lower Top', 'Lower Left', 'Resize');
  expect(await saved()).toMatchObject({
    rows: ['#######', '#######', 'E..S###', '###S###', '#######'],
    links: [['d4', 'a3']],
    tokens: [{ at: 'b3' }],
    labels: [{ at: 'c4' }],
  });

  await MapEditor.open(author, 'Map 2');
  await map.point('b1');
  await map.keys('Control+v');
  expect(await saved(1)).toMatchObject({
    rows: ['E..S####', '###S####', ...BLANK.slice(2)],
    links: [['d2', 'a1']],
  });
  await map.keys('Control+z', 'Control+z', 'Control+z', 'Control+z');
  expect((await saved()).rows[0]).toBe('S..E#22#');
  expect((await saved(1)).rows).toEqual(BLANK);
});

test('the keyboard works the tools on hexes, and the view and the tool are remembered @long', async ({
  launch,
}) => {
  const author = await editEpisode(launch, withMaps({ grid: 'hex' }));
  const map = await MapEditor.open(author);
  const dragKeys = async (...arrows: string[]) => {
    await map.page.keyboard.down('Shift');
    await map.keys(...arrows);
    await map.page.keyboard.up('Shift');
  };

  await map.keys('l', 'Control+ArrowLeft', 'Control+ArrowUp', 'ArrowDown', 'ArrowRight');
  await expect(map.pointed).toHaveText('b2 Empty');
  await dragKeys('ArrowRight', 'ArrowRight', 'ArrowRight');
  await map.keys('b', 'Backspace', 'ArrowLeft', 'w', '.', '.', '.', 'Enter', 'v');
  await dragKeys('ArrowLeft', 'ArrowLeft');
  await dragKeys('ArrowDown');
  await map.keys('z');
  expect((await author.saved(TRIAL.id)).maps[0]).toMatchObject({
    rows: ['########', '#.######', '##.#####', '##.#####', '########', '########'],
    walls: [['c3', 'c4']],
  });

  const view = () => map.pointsOf(['a1', 'b1']);
  const fitted = await view();
  await map.keys('+', '+');
  await map.point('d3');
  await map.page.keyboard.down('Space');
  await map.drag('d3', 'e4');
  await map.page.keyboard.up('Space');
  const moved = await view();
  expect(moved).not.toEqual(fitted);
  await author.open('Rules');
  await MapEditor.open(author);
  expect(await view()).toEqual(moved);
  await expect(author.button('Select and move')).toHaveAttribute('aria-pressed', 'true');
  await expect(author.status).toHaveText('Saved');
});

test('overlays measure a map, and a playtest starts on it from a position @long', async ({ launch }) => {
  const scenarios = [{ id: 'only', name: 'Only', map: 'm0' }];
  const author = await editEpisode(launch, {
    ...withMaps({ rows: ['SEMHT'] }, { rows: ['S..3.EMHT#.'] }),
    scenarios,
  });
  const map = await MapEditor.open(author, 'Map 2');

  await map.keys('d');
  await expect(map.summary).toContainText('From the nearest entry: 6 steps and 1 jump.');
  await map.keys('u');
  await expect(map.summary).toHaveText('1 tile cannot be reached.');
  await map.keys('o');
  await expect(map.summary).toContainText('From the outpost, a 3 lands on 1 tile.');
  await map.point('b1');
  await expect(map.summary).toHaveText('From b1, a 3 lands nowhere.');

  await map.take('Playtest position');
  await map.drag('b1', 'e1');
  await author.click('Ogre');
  await map.drag('c1');
  await expect(author.status).toHaveText('Saved');
  await map.keys('F5');
  // The dice are new each time, and forced moves play themselves, so only the log keeps the starting position.
  const log = map.page.getByRole('log');
  await expect(log).toContainText('The referee moves Ann to e1');
  await expect(log).toContainText('Ogre appears on c1');
  await map.keys('F5');
  await author.click('Clear the position');
  await map.keys('F5');
  await expect(log).toContainText('The champions roll');
  await expect(log).not.toContainText('The referee');
});

test('a chart that was repainted bit by bit looks as one that is painted afresh @long', async ({
  launch,
}) => {
  const author = await editEpisode(
    launch,
    withMaps({ rows: Array(14).fill('#'.repeat(20)), theme: 'coast' }),
  );
  const map = await MapEditor.open(author);
  const pixels = async () => {
    await map.painted();
    return map.canvas
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((_, index) => index % 28 === 1).join();
      });
  };
  const unlike = (a: string, b: string) => {
    const others = b.split(',');
    return a.split(',').filter((green, index) => Math.abs(Number(green) - Number(others[index])) > 40).length;
  };

  const blank = await pixels();
  await map.paint('Tile', 'b2', 'k2', 'k9', 'c7');
  await map.paint('Target', 'f2');
  await map.paint('Perilous terrain 4', 'k5');
  await map.rightDrag('h2', 'i2');
  const patched = await pixels();
  await author.open('Rules');
  await MapEditor.open(author);
  expect(unlike(blank, patched)).toBeGreaterThan(1000);
  expect(unlike(patched, await pixels())).toBeLessThan(20);
});
