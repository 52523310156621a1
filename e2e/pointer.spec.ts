// Panning, zooming and dragging, judged by where Ann's piece is really drawn.
import type { Point } from '../renderer/board/scene';
import { expect, test } from './app';
import type { Chart } from './support/chart';
import { openScene } from './support/scenes';

test.use({ sharesApp: true });

const FIELD = {
  rows: ['S.........', '..........', '..........', '..........', '.........T'],
  rules: { movementDice: 2 },
  placing: 'move ann d3',
  played: '3, 1',
};

/** A piece's face is drawn a little above its centre, since it has a thickness. */
const TOLERANCE = 7;

async function expectAnnAt(chart: Chart, { x, y }: Point): Promise<void> {
  const offset = async () => {
    const seen = await chart.piecePoint('ann');
    return Math.hypot(seen.x - x, seen.y - y);
  };
  await expect.poll(offset).toBeLessThan(TOLERANCE);
}

test('the map is panned and zoomed by mouse and by keys', async ({ launch }) => {
  const table = await openScene(launch, FIELD);
  const { chart, page } = table;
  const home = await chart.pointOf('d3');
  const whole = await chart.camera();
  const zoom = async () => (await chart.camera()).scale / whole.scale;

  await chart.pointAt('d3');
  await page.mouse.wheel(0, -200);
  await expect.poll(zoom).toBeGreaterThan(1.2);
  await expectAnnAt(chart, home);

  const tile = (await chart.pointOf('e3')).x - home.x;
  await chart.drag('f2', 'g2');
  await expectAnnAt(chart, { x: home.x + tile, y: home.y });
  await table.press('Control+ArrowRight');
  await expectAnnAt(chart, { x: home.x + tile - 80, y: home.y });

  await table.press('0');
  await expectAnnAt(chart, home);
  await table.press('+');
  expect(await zoom()).toBeCloseTo(1.25);
  await table.press('-');
  expect(await zoom()).toBeCloseTo(1);
  await expect(table.placeOf('Ann')).toHaveText('On d3');
});

for (const scale of [1, 1.25, 1.5, 2]) {
  const tag = scale === 1.25 ? [] : ['@long'];
  test(
    `at a scale factor of ${scale}, a dragged piece stays under the pointer`,
    { tag },
    async ({ launch }) => {
      const table = await openScene(launch, FIELD, { scale });
      const { chart, page } = table;
      expect(await page.evaluate(() => devicePixelRatio)).toBe(scale);
      await table.press('+', '3');
      await chart.drag('f2', 'e1');

      await chart.carry('d3', 'g3');
      const { x, y } = await chart.pointOf('g3');
      // Off the centre, where a piece that merely snapped to the tile would not be.
      const pointer = { x: x - 17, y: y + 13 };
      await page.mouse.move(pointer.x, pointer.y);
      await expectAnnAt(chart, pointer);
      await page.mouse.up();
      await expect(table.placeOf('Ann')).toHaveText('On g3');
      await expectAnnAt(chart, await chart.pointOf('g3'));
    },
  );
}
