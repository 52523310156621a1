import { power } from '../engine/expedition/testing/episodes';
import { expect, test } from './app';
import { openScene } from './support/scenes';

test.use({ sharesApp: true });

const REFUSAL = 'A roll or a draw cannot be undone.';

test('a step is undone and redone, but not the roll before it', async ({ launch }) => {
  const table = await openScene(launch, {
    rules: { movementDice: 2 },
    placing: 'move ann e1',
    played: '1, 2',
  });
  await table.clickTile('f1');
  await expect(table.placeOf('Ann')).toHaveText('On f1');
  await table.press('ControlOrMeta+z');
  await expect(table.placeOf('Ann')).toHaveText('On e1');
  await expect(table.dice).toHaveCount(2);
  await expect(table.log).not.toContainText('walks to f1');
  await expect.poll(() => table.chart.tileOf('ann')).toBe('e1');

  await table.press('ControlOrMeta+Shift+z');
  await expect(table.placeOf('Ann')).toHaveText('On f1');
  await table.app.chooseMenuItem('undo');
  await expect(table.placeOf('Ann')).toHaveText('On e1');
  await table.click('Undo');
  await expect(table.notices).toContainText(REFUSAL);
  await expect(table.dice).toHaveCount(2);

  await table.clickTile('d1');
  await expect(table.placeOf('Ann')).toHaveText('On d1');
  await expect(table.button('Redo')).toBeDisabled();
});

test('undo with a prompt open gives the same choices again, and saving goes on', async ({ launch }) => {
  const charm = {
    ...power('test', { type: 'test-bonus', amount: 1 }, { id: 'charm', usedUp: true }),
    price: 1,
  };
  const table = await openScene(launch, {
    ann: { items: [charm] },
    placing: 'move ann d1, move wolf f1, set ann energy 2, give ann charm',
    played: '2, champion ann, move 2 f1, 1, 2',
  });
  const choices = await table.stage.ariaSnapshot();
  await table.click(/^Charm/);
  await expect(table.button(/^Charm/)).toBeHidden();
  const used = table.saved();

  await table.click('Undo');
  expect(await table.stage.ariaSnapshot()).toBe(choices);
  await expect.poll(() => table.saved().history.length).toBe(used.history.length - 1);
  await table.click(/^Charm/);
  expect(table.saved().record).toEqual(used.record);

  await table.click(/^Reroll the 1/, 'Rolled 2', 'Undo');
  await expect(table.notices).toContainText(REFUSAL);
  await expect(table.page.getByTestId('test-total')).toHaveText('5');
});

test('a draw cannot be undone', async ({ launch }) => {
  const table = await openScene(launch, {
    rules: { decks: { tile: { settlement: 1, dungeon: 1 } } },
    placing: 'move ann d1',
    played: '2',
  });
  await table.clickTile('f1');
  await table.click('Settlement', 'Undo');
  await expect(table.notices).toContainText(REFUSAL);
  await expect(table.button('Tile deck: 1 card left')).toBeVisible();
});
