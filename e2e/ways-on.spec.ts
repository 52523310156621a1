// What a game's last page leads to.
import { type App, expect, type Launch, test } from './app';
import { Maze } from './support/labyrinth';
import { launchWith, openSetUp, seat } from './support/set-up';

async function begin(launch: Launch): Promise<{ app: App; maze: Maze }> {
  const app = await launchWith(launch, []);
  await openSetUp(app.page, 'The Turning Halls', { fields: { Seed: '3' } });
  await app.page.getByRole('button', { name: 'Begin' }).click();
  const maze = await Maze.of(app);
  await maze.click('Go in');
  return { app, maze };
}

/** A person makes the first decision, and a bot all the others. */
async function leaveTheEndToABot(launch: Launch): Promise<Maze> {
  const { app, maze } = await begin(launch);
  await app.page
    .getByRole('region', { name: 'Your tokens' })
    .getByRole('button', { name: 'Warrior' })
    .first()
    .click();
  await maze.settled();
  await maze.press('b');
  await seat(app.page, 'Blue', 'Quick');
  await app.page.keyboard.press('Escape');
  await expect(maze.button('Play again')).toBeVisible({ timeout: 60_000 });
  return maze;
}

test('whoever left the end to a bot has the seat again in a rematch @long', async ({ launch }) => {
  const maze = await leaveTheEndToABot(launch);
  await expect(maze.page.getByRole('row', { name: /Blue/ })).toContainText('A person, then the Quick bot');
  await maze.click('Play again', 'Go in');
  await expect(maze.who).toHaveText('Blue sets up');
  await expect(maze.page.getByRole('region', { name: 'Yellow', exact: true })).toContainText('Quick bot');
});

test('the last page leads to the set-up of the next scenario @long', async ({ launch }) => {
  const maze = await leaveTheEndToABot(launch);
  await maze.button('Next scenario').click();
  await expect(maze.page.getByRole('radio', { name: 'Two Players' })).toBeChecked();
});

test('a token that is lined up leaves the others where they were @long', async ({ launch }) => {
  const { maze } = await begin(launch);
  const token = (name: string) =>
    maze.page.getByRole('region', { name: 'Your tokens' }).getByRole('button', { name, exact: true });
  const before = await token('Thief').boundingBox();
  await maze.use(token('Warrior'));
  await expect(token('Warrior')).toBeHidden();
  expect(await token('Thief').boundingBox()).toEqual(before);
});
