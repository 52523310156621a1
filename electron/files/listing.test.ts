import { expect, test } from 'vitest';
import { rulesetOf } from '../../engine/episodes';
import { Library } from './library';
import { bundledListing, headingOf } from './listing';
import { placesIn } from './places';
import { folderWith } from './testing/folders';

test('the bundled episodes are listed unchecked just as they are once checked', async () => {
  const places = placesIn(folderWith({}));
  const library = await Library.read(places);
  const checked = [];
  for (const shelved of library.episodes) {
    const { value, problems } = await library.check(shelved);
    const playable = headingOf(value!, rulesetOf(value!).scenarios(value!));
    checked.push({ path: shelved.path, problems, playable });
  }
  expect(checked).not.toEqual([]);
  expect(await bundledListing(places.bundled)).toMatchObject(checked);
});
