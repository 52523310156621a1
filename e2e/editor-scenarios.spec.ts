import { starterEpisode } from '../engine/expedition/editing/starter';
import { sketchEpisode } from '../engine/expedition/testing/episodes';
import { expect, test } from './app';
import { type Author, editEpisode, newEpisode } from './support/editor';
import { launchWith } from './support/set-up';

test.use({ sharesApp: true });

const tab = ({ page }: Author, name: string) => page.getByRole('radio', { name }).check();
const castIn = ({ page }: Author, name: string) =>
  page.getByRole('region', { name, exact: true }).last().locator('li strong');

async function followProblem({ problems, page }: Author, words: string, path: string) {
  const opener = problems.getByRole('button', { expanded: false });
  if (await opener.isVisible()) await opener.click();
  await expect(problems).toHaveAttribute('aria-busy', 'false');
  await problems.getByRole('button', { name: words }).click();
  await expect(page.locator(`[data-path="${path}"]:focus-within`).first()).toBeInViewport();
}

test('an author presents the starter, casts a scenario, bends its rules and plays it @long', async ({
  launch,
}) => {
  const author = await newEpisode(await launchWith(launch, [sketchEpisode()]), 'Small starter');
  const { page } = author;
  await expect(page.getByRole('region', { name: 'What an episode needs' })).toContainText('6 of 6');
  await author.field('Title').fill('Cold Supper');
  await author.field('Author').fill('<b>Me</b>');
  await author.field('Licence').fill('CC BY 4.0');
  await expect(page.getByRole('figure', { name: 'As the library shows it' })).toContainText(
    '<b>Me</b> Cold Supper',
  );

  await author.open('Rules');
  await author.field('Movement dice').fill('3');
  await author.field('Hazard rating').fill('5');
  await author.click('Reset Hazard rating', 'Raise Hard');
  const spawn = page.getByRole('region', { name: 'Spawn deck' });
  await expect(spawn).toContainText('7 cards');
  await expect(spawn.getByRole('listitem').last()).toContainText('29%');
  await author.field('Add a card to the dungeon deck').selectOption('Message in a Bottle');
  await author.field('Minion’s name').fill('Limpet');
  await expect(page.getByRole('region', { name: 'The minion' }).getByRole('article')).toContainText('Limpet');

  await author.click('Scenarios', 'Add a scenario');
  await page.keyboard.type('Second Helpings');
  await expect(castIn(author, 'Party')).toHaveText(['Maud', 'Pip', 'Old Tam']);
  await author.field('Add a champion').selectOption('Ann');
  await author.click('Take out Maud', 'Move Ann up');
  await page.keyboard.press('Enter');
  await expect(castIn(author, 'Party')).toHaveText(['Ann', 'Pip', 'Old Tam']);
  await tab(author, 'Story');
  await author.field('Opening').fill('There was another pie.');
  await expect(page.getByRole('figure', { name: 'As players will read it' })).toContainText('another pie');
  await tab(author, 'Own rules');
  await expect(page.getByRole('group', { name: 'Movement dice' })).toContainText('Episode: 3');
  await author.field('Last round').fill('12');
  await author.field('A struck champion').selectOption('Stands');
  await author.click('Lower Easy');

  const saved = await author.saved('cold-supper');
  expect(saved).toMatchObject({ licence: 'CC BY 4.0', rules: { movementDice: 3 } });
  expect(saved.rules).not.toHaveProperty('hazardRating');
  expect(saved.rules.decks.dungeon).toMatchObject({ challenge: 2, 'message-in-a-bottle': 1 });
  expect(saved.scenarios[1]).toEqual({
    id: 'second-helpings',
    name: 'Second Helpings',
    map: 'the-headland',
    party: ['trial/ann', 'pip', 'old-tam'],
    story: { intro: 'There was another pie.' },
    rules: { decks: { spawn: { easy: 2, medium: 2, hard: 2 } }, struck: 'stand', roundLimit: 12 },
  });

  await author.click('Playtest this scenario');
  await expect(page.getByRole('heading', { name: 'Second Helpings', level: 1 })).toBeVisible();
  await expect(page.getByTestId('progress')).toContainText('Round 1 of 12');
});

test('problems lead to their fields, with and without scenarios, and each has a way out @long', async ({
  launch,
}) => {
  const rules = { lossLimit: 5, supply: { ruin: 0 }, decks: { tile: { lake: 1 } } };
  const episode = {
    ...sketchEpisode({ rows: ['S.EMH.T'], tokens: { b1: 'ruin' }, rules }),
    autor: 'Me',
    mood: 'grim',
  };
  episode.maps.push({ id: 'scrap', name: 'Scrap', grid: 'hex', rows: ['S?', ''], links: [['a1', 'z9']] });
  const author = await editEpisode(launch, episode);
  const { page } = author;

  await followProblem(author, 'the supply has 0', '/rules/supply/ruin');
  await followProblem(author, 'the party has 3', '/rules/lossLimit');
  await followProblem(author, '“lake”', '/rules/decks/tile/lake');
  await page.keyboard.press('Enter');
  await followProblem(author, '“autor”', '/autor');
  await author.click('Keep as my own', 'Remove');

  await author.click('Scenarios', 'Write a scenario for each of the 2 maps');
  await author.open('Scenarios', 'Scrap');
  await expect(page.getByLabel('The map Scrap')).toBeVisible();
  await author.click('Take out Lich');
  await tab(author, 'Own rules');
  await author.field('Portal roll').fill('9');
  await author.open('Scenarios', 'Road');
  await followProblem(author, '“Scrap” has no hard opponent', '/scenarios/1/opponents');
  await followProblem(
    author,
    'The rule “portal roll” of the scenario “Scrap” must be from 1 to 6',
    '/scenarios/1/rules/portalRoll',
  );

  const saved = await author.saved('trial');
  expect(saved.scenarios.map(({ id }) => id)).toEqual(['road', 'scrap']);
  expect(saved.rules.decks.tile).toEqual({});
  expect(Object.keys(saved).filter((key) => /autor|mood/.test(key))).toEqual(['x-mood']);
});

test('references follow a renamed thing and not its old name, and undo restores them all @long', async ({
  launch,
}) => {
  const episode = starterEpisode();
  const [first] = episode.scenarios;
  first.opponents = ['greedy-gull', 'toll-crab', 'long-agnes'];
  episode.scenarios.push({ ...first, id: 'encore', name: 'Encore', opponents: [`${episode.id}/toll-crab`] });
  const author = await editEpisode(launch, episode);
  const { page } = author;
  const changeId = async (id: string) => {
    const field = author.field('Id');
    if (!(await field.isVisible())) await page.locator('details', { has: field }).locator('summary').click();
    await field.fill(id);
    await field.blur();
  };

  await author.open('Opponents', 'Toll Crab');
  await author.field('Name').first().fill('Hermit');
  await changeId('hermit');
  await author.click('Add an opponent');
  await author.field('Name').first().fill('Toll Crab');
  await author.open('Events', 'Message in a Bottle');
  await changeId('bottle');
  const renamed = await author.saved(episode.id);
  expect(renamed.opponents.at(-1).id).toBe('toll-crab');
  expect(renamed.scenarios.map(({ opponents }) => opponents)).toEqual([
    ['greedy-gull', 'hermit', 'long-agnes'],
    ['hermit'],
  ]);
  expect(renamed.rules.decks.wilderness.bottle).toBe(1);
  await author.open('Scenarios', 'Encore');
  await expect(castIn(author, 'Opponents')).toHaveText(['Hermit']);

  await author.open('Opponents', 'Hermit');
  await author.click('Delete the opponent');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/While It Is Hot/, /Encore/]);
  await author.click('Delete');
  await author.open('Scenarios', 'While It Is Hot');
  await expect(castIn(author, 'Opponents')).toHaveText(['Greedy Gull', 'Long Agnes']);

  // The deletion, the event's id, the newcomer's name, the newcomer, the id and the name.
  for (let step = 0; step < 6; step++) await page.keyboard.press('Control+z');
  expect(await author.saved(episode.id)).toEqual(episode);
});
