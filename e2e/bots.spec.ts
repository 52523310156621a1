// Bots in the seats, and hints. No test depends on what a bot chooses.
import { dilemmaIn, luckAt } from '../engine/bots/consulting';
import { hintFor } from '../engine/bots/hint';
import { expect, test } from './app';
import { KEYBOARD } from './support/hands';
import { overflowsOn } from './support/overflow';
import { play } from './support/player';
import { episodeOf, openScene } from './support/scenes';
import { begin, continueGame, launchWith, openSetUp, seat } from './support/set-up';
import type { Table } from './support/table';

test.use({ sharesApp: true });

/** The wolf always has two ways to go, and is too far off to arrive during a test. */
const FAR_APART = [
  `S${'.'.repeat(29)}`,
  `${'#'.repeat(29)}.`,
  '.'.repeat(30),
  `.${'#'.repeat(29)}`,
  `${'.'.repeat(14)}E${'.'.repeat(14)}T`,
];

/** Who made each real choice of a side so far: a bot's level, or "person". */
function decidersFor(table: Table, side: string): string[] {
  const choices = table.saved().history.filter(({ kind, actor }) => kind === 'choice' && actor === side);
  return choices.map(({ bot }) => bot ?? 'person');
}

test('a bot plays versus with a person’s own dice, keeps its seat over a restart, and gives it back @long', async ({
  launch,
}) => {
  const first = await launchWith(launch, [episodeOf({ rows: FAR_APART })]);
  await openSetUp(first.page, 'Trial', {
    ticks: ['Versus', 'Use my own dice and cards'],
    fields: { Champions: 'Ida' },
  });
  await seat(first.page, 'Opponents', 'Strong');
  expect(await overflowsOn(first.page)).toEqual([]);
  let table = await begin(first);
  await table.click('Set out');
  await table.enterDice(1);
  await expect(table.who).toHaveText('Strong bot · Opponents’ turn');
  await table.enterDice(2);
  await expect(table.who).toHaveText('Ida · Champions’ turn');
  await table.press('Control+Z');
  await expect(table.notices).toContainText('That was a bot’s decision.');
  await first.kill();

  table = await continueGame(await launch(), 'Road');
  await table.enterDice(1, 2);
  expect(decidersFor(table, 'opponents')).toEqual(['strong', 'strong']);

  await table.app.chooseMenuItem('bot-opponents');
  await table.enterDice(6);
  await play(table, KEYBOARD, ({ state }) => state.turn === 'opponents');
  await expect(table.who).toHaveText('Player 2 · Opponents’ turn');
  await table.enterDice(2);
  await play(table, KEYBOARD, ({ state }) => state.turn === 'champions');
  expect(decidersFor(table, 'opponents')).toEqual(['strong', 'strong', 'person']);
});

test('a bot follows its player when a match swaps the roles @long', async ({ launch }) => {
  const app = await launchWith(launch, [episodeOf({ rows: ['S..T'] })]);
  await openSetUp(app.page, 'Trial', {
    ticks: ['Versus', 'Match', 'Use my own dice and cards'],
    fields: { Champions: 'Ida' },
  });
  await seat(app.page, 'Opponents', 'Quick');
  const table = await begin(app);
  await table.click('Set out');
  await table.enterDice(1, 1, 3);
  await table.click('Swap roles', 'Set out');
  await expect(table.who).toHaveText('Quick bot · Champions’ turn');
  await table.enterDice(4);
  await expect(app.page.getByRole('region', { name: 'Standings' })).toContainText('Quick bot wins the match');
});

test('a hint moves nothing until it is followed, and a bot finishes the game', async ({ launch }) => {
  const scene = { rules: { movementDice: 2 }, placing: 'move ann e1', played: '2, 4', ownDice: false };
  const table = await openScene(launch, scene);
  const hint = table.page.getByRole('region', { name: 'Hint' });
  const { game, state, history, record } = table.saved();
  const luck = luckAt(game.table.setup.seed, history.length);
  const { action, advice, reason } = hintFor(game, dilemmaIn(game, state), luck);
  await table.press('h');
  await expect(hint.getByRole('paragraph')).toHaveText([advice, reason]);
  expect(table.saved().record).toEqual(record);
  expect(await overflowsOn(table.page)).toEqual([]);

  await table.click('Do it');
  await expect(hint).toBeHidden();
  expect(table.saved().history[history.length]).toMatchObject({ kind: 'choice', action });
  await table.press('Control+Z');
  await expect(table.placeOf('Ann')).toHaveText('On e1');

  await table.press('b');
  await seat(table.page, 'Champions', 'Quick');
  await table.button('Back to the game').click();
  await expect(table.who).toHaveText('The game is over');
  expect(new Set(decidersFor(table, 'champions'))).toEqual(new Set(['quick']));
});
