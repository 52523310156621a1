import { yard } from '../engine/skirmish/balance/testing/yard';
import { expect, test } from './app';
import { editEpisode } from './support/editor';
import { Lab } from './support/lab';

test.use({ sharesApp: true });

test('an author matches battlegroups, weighs the roles and follows a bargain to its price', async ({
  launch,
}) => {
  const author = await editEpisode(launch, yard());
  const lab = await Lab.open(author);
  await lab.set('Games', 60);

  await author.field('Blue fields').selectOption('Ogres');
  await expect(author.page.getByRole('region', { name: 'Fairness' })).toContainText('Ogres is ahead');

  await lab.tab('Matchups').click();
  await lab.finished();
  await expect(lab.rowsOf('Standings').first()).toHaveText('Ogres');

  await lab.tab('Roles').click();
  await expect(lab.rowsOf('Objectives')).toHaveText(['Stronghold']);

  await lab.set('Games', 200);
  await lab.tab('Worth').click();
  await author.click(/Ogre costs 10 points/);
  await expect(author.field('Name').first()).toHaveValue('Ogre');
});
