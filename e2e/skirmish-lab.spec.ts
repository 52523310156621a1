import { yard } from '../engine/skirmish/balance/testing/yard';
import { expect, test } from './app';
import { editEpisode } from './support/editor';
import { Lab } from './support/lab';

test.use({ sharesApp: true });

test('an author matches battlegroups, weighs the roles and follows a price to its row @long', async ({
  launch,
}) => {
  const author = await editEpisode(launch, yard());
  const lab = await Lab.open(author);
  await lab.set('Games', 30);

  await author.field('Blue fields').selectOption('Ogres');
  await expect(author.page.getByRole('region', { name: 'Fairness' })).toContainText('Ogres is ahead');

  await lab.tab('Matchups').click();
  await lab.finished();
  await expect(lab.rowsOf('Standings').first()).toHaveText('Ogres');

  await lab.tab('Roles').click();
  await expect(lab.rowsOf('Objectives')).toHaveText(['Stronghold']);

  await lab.tab('Worth').click();
  await lab.finished();
  await author.click('Ogre');
  await expect(author.field('Name').first()).toHaveValue('Ogre');
});
