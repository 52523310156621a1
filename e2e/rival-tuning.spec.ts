import type { LabyrinthEpisode } from '../engine/generated/labyrinth';
import type { SkirmishEpisode } from '../engine/generated/skirmish';
import { hareAndTortoise } from '../engine/labyrinth/balance/testing/sprint';
import { longHall } from '../engine/skirmish/balance/testing/yard';
import { expect, test } from './app';
import { type Author, editEpisode } from './support/editor';
import { Lab } from './support/lab';
import { overflowsOn } from './support/overflow';

test.use({ sharesApp: true });
test.slow();

/** Tunes to an even share by one number alone, and applies what is found. */
async function evenOut(author: Author, group: string, number: string): Promise<void> {
  const { page } = author;
  for (const box of await page.getByRole('list', { name: 'What may change' }).getByRole('checkbox').all())
    await box.uncheck();
  await author.click(`${group}, one by one`);
  await author.field(number).check();
  await expect(page.getByTestId('tuning-forecast')).toContainText(/within \d points of 50%, and takes about/);
  await author.click('Tune to 50%');
  await expect(page.getByRole('region', { name: 'Proposals' })).toHaveAttribute('aria-busy', 'false', {
    timeout: 150_000,
  });
  await expect(page.getByTestId('proposal')).toContainText(/points more than now, give or take \d\./);
  expect(await overflowsOn(page)).toEqual([]);
  await author.click('Apply');
}

test('Labyrinth tries a variant, and speeds up the seat that always loses @long', async ({ launch }) => {
  const episode = hareAndTortoise();
  episode.scenarios![0].variants = [{ id: 'brief', name: 'One round', rules: { roundLimit: 1 } }];
  const author = await editEpisode(launch, episode);
  const lab = await Lab.open(author);
  await lab.set('Games', 30);
  await expect(lab.answer).toContainText('Yellow is ahead');
  await author.field('One round').selectOption('With this variant');
  await expect(lab.answer).toContainText('Every game lasted 1 round');
  await author.field('One round').selectOption('Without this variant');

  await lab.tab('Tune for me').click();
  await evenOut(author, 'Characters', 'Tortoise’s speed');
  const [tortoise] = (await author.saved<LabyrinthEpisode>(episode.id)).characters;
  expect(tortoise.speed).toBeGreaterThan(1);
});

test('Skirmish gives more turns to an attacker who cannot arrive in time @long', async ({ launch }) => {
  const author = await editEpisode(launch, longHall());
  const lab = await Lab.open(author);
  await lab.tab('Tune for me').click();
  await expect(author.field('Whose wins').getByRole('option')).toHaveText([
    'The attacker',
    'Millers',
    'Bakers',
  ]);
  await author.field('Whose wins').selectOption('Bakers');
  await expect(author.button('Races, one by one')).toBeVisible();
  await author.field('Whose wins').selectOption('The attacker');

  await evenOut(author, 'Rules', 'Turns');
  const [{ rules }] = (await author.saved<SkirmishEpisode>('yard')).scenarios!;
  expect(rules!.turns).toBeGreaterThan(1);
});
