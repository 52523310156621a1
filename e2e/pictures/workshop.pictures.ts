// The library, the builder, and the editor, lab and print studio on copies of the bundled episodes.
import { expect, type Launch, test } from '../app';
import { Author } from '../support/editor';
import { Lab } from '../support/lab';
import { STILL } from '../support/set-up';
import { take } from './take';

async function editCopy(launch: Launch, title: string): Promise<Author> {
  const author = new Author(await launch({ files: STILL }));
  await author.click(`Edit a copy: ${title}`);
  await author.status.waitFor();
  return author;
}

test('expedition', async ({ launch }) => {
  const author = await editCopy(launch, 'The Borrowed Summer');
  const { page } = author;
  await author.open('Maps');
  await take(page, 'editor');
  await author.open('Print');
  await take(page, 'print');

  const lab = await Lab.open(author);
  await lab.finished();
  await take(page, 'lab');
  await lab.tab('Tune for me').click();
  await author.field('The win rate you want').fill('75');
  await author.click('Tune to 75%');
  await expect(page.getByRole('region', { name: 'Proposals' })).toContainText('can be reached', {
    timeout: 200_000,
  });
  await take(page, 'tuning');
});

test('labyrinth', async ({ launch }) => {
  const author = await editCopy(launch, 'The Turning Halls');
  await author.open('Rooms');
  await author.page.getByRole('option', { name: 'The Canals' }).click();
  await take(author.page, 'labyrinth-editor');

  const lab = await Lab.open(author);
  await lab.set('Games', 60);
  await lab.finished();
  await lab.tab('Heat maps').click();
  await author.page.getByRole('radiogroup', { name: 'Part of the board' }).getByRole('radio').last().check();
  await take(author.page, 'labyrinth-lab');
});

test('skirmish', async ({ launch }) => {
  const author = await editCopy(launch, 'The Undercroft Wars');
  await author.open('Maps', 'The Drowned Chapel');
  await take(author.page, 'skirmish-editor');

  const lab = await Lab.open(author);
  await author.field('Scenario').selectOption('Evensong');
  await lab.tab('Matchups').click();
  await lab.set('Games', 300);
  await lab.finished();
  await take(author.page, 'skirmish-lab');
});

test('builder', async ({ launch }) => {
  const player = new Author(await launch({ files: STILL }));
  await player.click('Play The Undercroft Wars', 'Red’s battlegroup', 'Edit a copy');
  await player.page.getByRole('radio', { name: 'Skills', exact: true }).check();
  await take(player.page, 'skirmish-builder');
});
