import type { LabyrinthEpisode } from '../engine/generated/labyrinth';
import { starterEpisode } from '../engine/labyrinth/editing/starter';
import { expect, test } from './app';
import { editEpisode } from './support/editor';
import { Lab } from './support/lab';
import { overflowsOn } from './support/overflow';

test.use({ sharesApp: true });

/** The first one out wins, and Yellow has a Rocket. */
function race(): LabyrinthEpisode {
  const episode = starterEpisode();
  episode.rules = { target: 1, characters: 1, objects: 0, startingCharacters: 1, roundLimit: 8 };
  episode.characters.push({
    id: 'rocket',
    name: 'Rocket',
    speed: 9,
    strength: 6,
    traits: [{ type: 'incorporeal' }],
  });
  episode.scenarios![0].teams = [{ characters: ['porter'] }, { characters: ['rocket'] }];
  return episode;
}

test('an author finds an unfair game, reads its rooms, and sees that an edit mends it @long', async ({
  launch,
}) => {
  const author = await editEpisode(launch, race());
  const { page } = author;
  const lab = await Lab.open(author);
  await lab.set('Games', 30);
  await lab.finished();

  await test.step('the overview judges fairness, and offers no study that the game lacks', async () => {
    await expect(page.getByRole('tablist', { name: 'Parts of the lab' }).getByRole('tab')).toHaveText([
      ...['Overview', 'Details', 'Heat maps', 'Worth', 'Before and after', 'Tune for me'],
    ]);
    await expect(page.getByRole('region', { name: 'Fairness' })).toContainText('Yellow is ahead');
    await expect(author.button(/The seats are not fair.*The teams differ/)).toBeVisible();
    expect((await overflowsOn(page)).filter((fault) => fault.includes('outside'))).toEqual([]);
  });

  await test.step('a typical game is shown from its first turn', async () => {
    await author.button(/A typical game/).click();
    await expect(page.getByText(/^Step [1-9]\d* of/)).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('a room’s busiest square opens in the room editor', async () => {
    await lab.tab('Heat maps').click();
    await page.getByRole('radiogroup', { name: 'Part of the board' }).getByRole('radio').last().check();
    const busiest = page.getByRole('list', { name: 'Most often' }).getByRole('button').first();
    const square = await busiest.locator('strong').innerText();
    await busiest.click();
    await expect(author.field('Name').first()).toHaveValue(race().pairs[1].name);
    await expect(page.getByTestId('pointed-cell')).toContainText(square);
  });

  await test.step('the tables lead to a character, and its edit is weighed', async () => {
    await author.open('Lab');
    await lab.tab('Details').click();
    await expect(lab.rowsOf('Characters')).toHaveText(['Porter', 'Rocket']);
    await author.click('Rocket');
    await author.field('Speed').fill('1');
    await author.open('Lab');
    await lab.tab('Before and after').click();
    await lab.finished();
    await expect(lab.answer).toContainText(/Rocket’s speed\s*9 → 1/);
    await expect(lab.answer).toContainText('Games are longer');
  });

  await test.step('worth draws every character by lot', async () => {
    await lab.tab('Worth').click();
    await expect(lab.rowsOf('Characters')).toHaveCount(6);
  });
});
