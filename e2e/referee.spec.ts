import { expect, test } from './app';
import { openScene } from './support/scenes';

test.use({ sharesApp: true });

const SCENE = { rows: ['S.......E..T'], placing: 'move ann d1', played: '2' };

test('the referee moves pieces, sets values and places tokens, each logged and undone', async ({
  launch,
}) => {
  const table = await openScene(launch, SCENE);
  const { page, chart, log } = table;
  const before = table.saved().state;
  const tokens = (kind: string) => page.getByRole('list', { name: 'Supply' }).getByLabel(kind);
  await table.press('r');

  await chart.drag('i1', 'g1');
  await expect.poll(() => chart.tileOf('enemy')).toBe('g1');
  await chart.drag('d1', 'g1');
  await expect(table.notices).toContainText('Wolf');
  await expect.poll(() => chart.tileOf('ann')).toBe('d1');

  await page.getByRole('spinbutton', { name: 'Gold' }).fill('7');
  await table.press('Enter');
  await page.getByLabel('Tokens').check();
  await table.click('Portal');
  await table.clickTile('b1');
  await table.clickTile('c1');
  await table.click('Remove a token');
  await table.clickTile('b1');
  await expect(tokens('portal')).toHaveAccessibleName('portal: 2 left');

  const rulings = [
    'moves Wolf to g1',
    'sets Ann’s gold to 7',
    'places a portal on b1',
    'places a portal on c1',
    'removes the portal from b1',
  ];
  for (const ruling of rulings.toReversed()) {
    await expect(log).toContainText(`The referee ${ruling}.`);
    await table.click('Undo');
    await expect(log).not.toContainText(ruling);
  }
  await expect.poll(() => chart.tileOf('enemy')).toBe('i1');
  await expect.poll(() => table.saved().state).toEqual(before);
  await table.click('Back to the game');
  await expect(table.prompt).toContainText('Move Ann');
});

test('the referee corrects a roll, which is logged and can be undone', async ({ launch }) => {
  const table = await openScene(launch, SCENE);
  await table.app.chooseMenuItem('referee');
  await table.page.getByLabel('Rolls').check();
  await table.page.getByRole('combobox', { name: 'Round 1, die 1' }).selectOption('3');
  await expect(table.log).toContainText('The referee corrects 2 to 3.');
  await table.click('Back to the game');
  await expect(table.dice).toHaveAccessibleName('3');

  await table.click('Undo');
  await expect(table.log).not.toContainText('corrects');
  await expect(table.dice).toHaveAccessibleName('2');
});
