import { sketchEpisode } from '../engine/expedition/testing/episodes';
import { expect, test } from './app';
import { editEpisode } from './support/editor';
import { MapEditor } from './support/map-editor';

test.use({ sharesApp: true });

test('a click on a problem shows its tile, and what is out of place can be removed', async ({ launch }) => {
  const episode = sketchEpisode({ rows: ['SEMH.#T'], walls: [['a1', 'z9']] });
  const author = await editEpisode(launch, episode);
  const map = new MapEditor(author);
  await map.keys('F8');
  await author.problems.getByRole('button', { name: /the target on g1/ }).click();
  await expect(map.pointed).toHaveText('g1 Target');
  await expect(map.canvas).toBeFocused();
  await map.keys('ArrowLeft', 'Enter');
  await author.click('Remove what is out of place');
  await expect(author.problems).toContainText('Ready to play');
});
