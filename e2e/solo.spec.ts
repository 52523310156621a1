import { deedsOf } from '../engine/expedition/queries/deeds';
import { unitName } from '../engine/expedition/table';
import { OUTCOME_NAMES } from '../engine/expedition/text/log';
import { placeText } from '../renderer/games/expedition/wording';
import { expect, test } from './app';
import { MOUSE } from './support/hands';
import { play } from './support/player';
import { episodeOf } from './support/scenes';
import { begin, launchWith, openSetUp, startGame } from './support/set-up';

test.use({ sharesApp: true });

const firstParagraph = (story: string) => story.trim().split('\n')[0];

test('a bundled episode is played to its end on the canvas, and replayed', async ({ launch }) => {
  test.slow();
  const app = await launchWith(launch, []);
  const { page } = app;
  await openSetUp(page, 'The Borrowed Summer', { fields: { Seed: '7' } });
  const table = await begin(app);
  const { scenario, setup } = table.saved().game.table;
  expect(setup.seed).toBe(7);
  await expect(page.getByText(firstParagraph(scenario.story!.intro!))).toBeVisible();
  await table.click('Set out');

  const { game, state, history } = await play(table, MOUSE);
  const events = history.flatMap((entry) => entry.events);
  const ending = page.getByRole('region', { name: OUTCOME_NAMES[state.outcome!] });
  await expect(ending).toContainText(firstParagraph(scenario.story![state.outcome!]!));
  for (const { id } of state.champions) {
    const { tiles, tests, testsPassed } = deedsOf(events, id);
    const cells = ending.getByRole('row', { name: unitName(game.table, id) }).getByRole('cell');
    await expect(cells.nth(1)).toHaveText(String(tiles));
    await expect(cells.nth(2)).toHaveText(`${testsPassed} of ${tests}`);
  }

  const stops = history.flatMap((entry, index) => (index === 0 || entry.events.length > 0 ? index : []));
  const last = stops.length - 1;
  const saved = table.saved();
  async function expectStep(step: number) {
    await expect(table.prompt).toHaveText(`Step ${step} of ${last}`);
    for (const { id, at } of game.view(saved.stateAfter(stops[step])!, null).champions)
      await expect(table.placeOf(unitName(game.table, id))).toContainText(placeText(at));
    const told = history.slice(0, stops[step] + 1).flatMap((entry) => entry.events);
    await expect(table.log.locator('p')).toHaveText(told.flatMap((event) => game.describe(event) ?? []));
  }
  await table.click('Watch the replay');
  await expectStep(0);
  await table.click('Step forward', 'Step forward');
  await table.press('ArrowRight', 'ArrowRight');
  await expectStep(4);
  await table.click('Step back');
  await expectStep(3);
  await table.press('End');
  await expectStep(last);
  await table.press('ArrowLeft');
  await expectStep(last - 1);
  await table.click('End replay');
  await expect(ending).toBeVisible();
  expect(table.saved().history).toEqual(history);

  await ending.getByRole('button', { name: 'Library' }).click();
  await expect(table.button(`Review ${scenario.name}`)).toBeVisible();
});

test('a hex map is played by clicking its hexes @long', async ({ launch }) => {
  const episode = episodeOf({ grid: 'hex', rows: ['S...#', '##...', '#...#', '..###', '#...T'] });
  const app = await launchWith(launch, [episode]);
  const table = await startGame(app, 'Trial', { ticks: ['Use my own dice and cards'] });
  // In both shifted and unshifted rows, and by diagonals that a square map does not have.
  for (const [die, tile] of [
    [4, 'c2'],
    [2, 'b3'],
    [1, 'a4'],
    [2, 'c5'],
  ] as const) {
    await table.enterDice(die);
    await table.clickTile(tile);
    await expect(table.placeOf('Ann')).toHaveText(`On ${tile}`);
    await expect.poll(() => table.chart.tileOf('ann')).toBe(tile);
  }
});
