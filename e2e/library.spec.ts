// Keeping house in the library.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../electron/files/testing/samples';
import { expect, test } from './app';
import { pick } from './support/card-editor';
import { dropFile } from './support/drop';
import { Author } from './support/editor';
import { episodeOf } from './support/scenes';

test('an episode is shared, removed and installed again; one from elsewhere stays where it is @long', async ({
  launch,
  home,
  scratch,
}) => {
  const others = [...'abcdef'].map((id) => [`library/${id}.json`, { ...episodeOf(), id, title: id }]);
  const files = {
    ...Object.fromEntries(others),
    'library/trial/episode.json': episodeOf(),
    'library/torn.json': '{',
  };
  const author = new Author(await launch({ files }));
  const { app, page } = author;
  const pack = join(scratch, 'gift.ptpack');
  const removed = (): string[] =>
    readdirSync(join(home, 'removed')).flatMap((time) => readdirSync(join(home, 'removed', time)));
  await author.button('Play Trial').waitFor();
  await expect(author.button('Share or remove “Forty Winks”')).toHaveCount(0);

  await app.answerDialog(pack);
  await pick(page, 'Share or remove “Trial”', 'Share…');
  await expect(author.notices).toContainText('gift.ptpack');

  await pick(page, 'Share or remove “Trial”', 'Remove…');
  await author.click('Cancel');
  expect(existsSync(join(home, 'removed'))).toBe(false);
  for (const name of ['Trial', 'torn.json']) {
    await pick(page, `Share or remove “${name}”`, 'Remove…');
    await author.click('Remove');
    await expect(author.button(`Share or remove “${name}”`)).toBeHidden();
  }
  expect(removed().sort()).toEqual(['torn.json', 'trial']);

  await dropFile(app, pack);
  await expect(author.button('Play Trial')).toBeFocused();
  await expect(author.button('Play Trial')).toBeInViewport();

  writeFiles(scratch, { 'guest.json': { ...episodeOf(), id: 'guest', title: 'Guest' } });
  await dropFile(app, join(scratch, 'guest.json'));
  await author.button('Begin').waitFor();
  await author.click('Library');
  await pick(page, 'Share or remove “Guest”', 'Remove');
  await expect(author.button('Play Guest')).toBeHidden();
  expect(existsSync(join(scratch, 'guest.json'))).toBe(true);
});

test('Battlegroups leads back to where it was opened from @long', async ({ launch }) => {
  const player = new Author(await launch());
  await player.click('Battlegroups: The Undercroft Wars', 'Back to Library');
  await player.click('Play The Undercroft Wars', 'Build battlegroups', 'Back to Set-up');
  await expect(player.button('Begin')).toBeVisible();
});
