// The page's clock is stopped and wound on by hand, so that what is seen does not depend on the machine's speed.
import { expect, type Launch, test } from './app';
import { openScene } from './support/scenes';
import type { Table } from './support/table';

const FRAME = 60;

/** With motion on, the wolf on i1 has just rolled a 5 in pursuit of Ann on b1. */
async function wolfRolls(launch: Launch): Promise<Table> {
  const table = await openScene(
    launch,
    { rows: ['S.......E.T'], played: '2, champion ann, move 2 b1' },
    { files: { 'settings.json': { format: 1, motion: 'full' } } },
  );
  await expect.poll(() => table.chart.tileOf('enemy')).toBe('i1');
  await table.page.clock.install({ time: 0 });
  await table.page.clock.pauseAt(3_600_000);
  await table.button('Rolled 5').click();
  await table.page.clock.runFor(FRAME);
  await expect(table.log).toContainText('Wolf rolls 5.');
  return table;
}

test('an enemy hops along its route, and the log says why @long', async ({ launch }) => {
  const table = await wolfRolls(launch);
  const seenOn = new Set<string | null>();
  while (await table.button(/^Skip/).isVisible()) {
    await table.page.clock.runFor(FRAME);
    seenOn.add(await table.chart.tileOf('enemy'));
  }
  await expect.poll(() => table.chart.tileOf('enemy')).toBe('d1');
  const onTheWay = [...seenOn].filter((tile) => ['h1', 'g1', 'f1', 'e1'].includes(tile!));
  expect(onTheWay.length).toBeGreaterThanOrEqual(2);
  expect(onTheWay).toEqual(onTheWay.toSorted().reverse());
  await expect(table.log).toContainText('Wolf hunts Ann, the nearest champion: 7 tiles away.');
  await expect(table.log).toContainText('Wolf takes the 5 to d1: as near Ann as it can get, 2 tiles away.');
});

test('Space skips to the next decision', async ({ launch }) => {
  const table = await wolfRolls(launch);
  await expect(table.placeOf('Wolf')).toHaveText('i1');
  await table.page.keyboard.press('Space');
  await expect(table.prompt).toHaveText('Roll a movement die for the champions.');
  await expect(table.placeOf('Wolf')).toHaveText('d1');
  await expect(table.log).toContainText('Wolf takes the 5 to d1');
});
