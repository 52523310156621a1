import { gifted, gold, power } from '../engine/expedition/testing/episodes';
import { expect, test } from './app';
import { KEYBOARD, tabTo } from './support/hands';
import { play } from './support/player';
import { episodeOf } from './support/scenes';
import { begin, continueGame, launchWith, openSetUp, startGame } from './support/set-up';
import { Table } from './support/table';

test.use({ sharesApp: true });

const OWN_DICE = 'Use my own dice and cards';

test('versus is set up and played by keyboard alone, in both seats', async ({ launch }) => {
  const rows = ['S...........', '.##.###.###.', '......E.....', '###########.', 'T...........'];
  const episode = episodeOf({
    rows,
    party: ['ann', 'bob'],
    rules: { movementDice: 2 },
    wolf: { dice: 2, health: 9 },
  });
  const app = await launchWith(launch, [episode]);
  const { page } = app;
  const { keyboard } = page;
  await tabTo(page, page.getByRole('button', { name: 'Play Trial' }));
  await keyboard.press('Enter');
  await tabTo(page, page.getByRole('radio', { name: 'Solo' }));
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  for (const [name, text] of Object.entries({ Champions: 'Ida', Opponents: 'Max', Seed: '3' })) {
    await tabTo(page, page.getByRole('textbox', { name }));
    await keyboard.type(text);
  }
  await tabTo(page, page.getByRole('button', { name: 'Begin' }));
  await keyboard.press('Enter');
  const table = await Table.of(app);
  await table.press('Enter');

  for (const round of [1, 2]) {
    await expect(table.who).toHaveText('Ida · Champions’ turn');
    await play(table, KEYBOARD, ({ state }) => state.actor === 'opponents');
    await expect(table.who).toHaveText('Max · Opponents’ turn');
    await play(table, KEYBOARD, ({ state }) => state.round > round);
  }
  const steps = table
    .saved()
    .history.filter(({ kind, action }) => kind === 'choice' && action!.startsWith('move'));
  expect(new Set(steps.map(({ actor }) => actor))).toEqual(new Set(['champions', 'opponents']));
});

test('a match swaps the roles, and the faster party wins it @long', async ({ launch }) => {
  const app = await launchWith(launch, [episodeOf({ rows: ['S..T'] })]);
  const table = await startGame(app, 'Trial', {
    ticks: ['Versus', 'Match', OWN_DICE],
    fields: { Champions: 'Ida', Opponents: 'Max' },
  });
  const standings = app.page.getByRole('region', { name: 'Standings' });
  await expect(table.who).toHaveText('Ida · Champions’ turn');
  await table.enterDice(1);
  await expect(table.who).toHaveText('Max · Opponents’ turn');
  await table.enterDice(1, 3);
  await expect(standings.getByRole('listitem')).toHaveText([
    /Ida\s*1 safe in 2 rounds/,
    /Max\s*Still to play/,
  ]);

  await table.click('Swap roles', 'Set out');
  await expect(table.progress).toContainText('Match, game 2 of 2');
  await expect(table.who).toHaveText('Max · Champions’ turn');
  await table.enterDice(4);
  await expect(standings).toContainText('Max wins the match');
  await expect(standings.getByRole('listitem')).toHaveText([
    /Ida\s*1 safe in 2 rounds/,
    /Max\s*1 safe in 1 round/,
  ]);
  await expect(table.button('Swap roles')).toBeHidden();

  // A key that was meant to hurry the last move must not leave the ending.
  await table.press('Space', 'Enter');
  await table.click('Play again', 'Set out');
  await expect(table.progress).toContainText('Match, game 1 of 2');
  await expect(table.who).toHaveText('Ida · Champions’ turn');
});

test('in co-op the players lead in turn, and the next one rolls for the enemies @long', async ({
  launch,
}) => {
  const rows = [
    'S...................',
    '....................',
    '###################.',
    'E...................',
    '###################T',
  ];
  const app = await launchWith(launch, [episodeOf({ rows })]);
  await openSetUp(app.page, 'Trial', {
    ticks: ['Co-op', 'The next player rolls for the enemies'],
    fields: { 'Player 1': 'Ida', 'Player 2': 'Max', Seed: '3' },
  });
  await app.page.getByRole('button', { name: 'Add a player' }).click();
  await app.page.getByRole('textbox', { name: 'Player 3' }).fill('Zoë');
  const table = await begin(app);
  await table.click('Set out');

  for (const [leader, roller] of [
    ['Ida', 'Max'],
    ['Max', 'Zoë'],
    ['Zoë', 'Ida'],
  ]) {
    await expect(table.who).toHaveText(`${leader} · Champions’ turn`);
    await play(table, KEYBOARD, ({ state }) => state.turn === 'opponents');
    await expect(table.who).toHaveText(`${roller} · Opponents’ turn`);
    await expect(table.prompt).toHaveText('Roll for Wolf.');
    await table.click('Roll the dice');
  }
});

test('a campaign carries gold and purchases on, across restarts @long', async ({ launch }) => {
  const boots = { ...power('always', { type: 'stat', stat: 'skill', amount: 1 }, { id: 'boots' }), price: 2 };
  const episode = episodeOf({
    rows: ['S..T'],
    tokens: { b1: 'settlement' },
    ann: { ...gifted('movement-roll', gold(3)), items: [boots] },
  });
  episode.scenarios!.push({ ...episode.scenarios![0], id: 'home', name: 'Home Again' });
  const first = await launchWith(launch, [episode]);
  let table = await startGame(first, 'Trial', { ticks: ['Campaign', OWN_DICE] });
  await table.enterDice(2);
  await table.click('Buy Boots');
  await table.enterDice(2);
  await expect(first.page.getByRole('region', { name: 'Standings' })).toContainText('The campaign so far');
  await first.quit();

  table = await continueGame(await launch(), 'Road');
  await table.click('Next chapter');
  await expect.poll(() => table.saved().game.table.scenario.id).toBe('home');
  await table.app.quit();

  table = await continueGame(await launch(), 'Home Again');
  await table.click('Set out');
  await expect(table.progress).toContainText('Chapter 2 of 2');
  await expect(table.figure('Ann', 'gold 4')).toBeVisible();
  await expect(table.figure('Ann', 'skill 1')).toBeVisible();
  await table.enterDice(4);
  await expect(table.page.getByRole('region', { name: 'Standings' })).toContainText(
    'The campaign is complete',
  );
});

test('champions, opponents and a map of two episodes are mixed @long', async ({ launch }) => {
  const guest = {
    ...episodeOf({ rows: ['S...E...T'], bob: { name: 'Guest Bob' }, wolf: { name: 'Guest Wolf' } }),
    id: 'guest',
    title: 'Guest',
  };
  guest.maps[0].name = 'Guest Lane';
  const app = await launchWith(launch, [episodeOf(), guest]);
  const { page } = app;
  const toggle = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await openSetUp(page, 'Trial', { ticks: [OWN_DICE] });
  await toggle('Wolf');
  for (const list of ['Party', 'Opponents'])
    await page.getByLabel(`${list} from`).selectOption({ label: 'From Guest' });
  await toggle('Guest Bob');
  await toggle('Guest Wolf');
  await page.getByLabel('Map', { exact: true }).selectOption({ label: 'Guest Lane' });
  const table = await begin(app);
  await table.click('Set out');

  await expect(table.chart.root).toHaveAccessibleName('The map Guest Lane');
  await expect(table.unit('Ann')).toBeVisible();
  await expect(table.unit('Wolf')).toBeHidden();
  await table.enterDice(2);
  await table.click('Choose Guest Bob');
  await table.enterDice(3);
  await expect(table.log).toContainText('Guest Wolf attacks Guest Bob.');
});
