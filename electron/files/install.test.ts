import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUNDLED } from '../../engine/core/testing/bundled';
import { finishInstalling, installPack, readPack } from './install';
import { Library } from './library';
import { placesIn } from './places';
import { folderWith } from './testing/folders';
import { png, sampleEpisode, zipOf } from './testing/samples';
import { Writer } from './writer';

async function install(pack: Uint8Array, replace: boolean, files = {}) {
  const home = folderWith({ 'gift.ptpack': pack, ...files });
  const places = placesIn(home);
  await installPack(
    await readPack(join(home, 'gift.ptpack')),
    replace,
    await Library.read(places),
    places,
    new Writer(),
  );
  const library = await Library.read(places);
  const own = library.episodes.filter(({ origin }) => origin === 'library');
  const checked = await Promise.all(own.map((shelved) => library.check(shelved)));
  return {
    home,
    names: checked.map(({ value }) => `${value?.id}: ${value?.title}`),
    files: readdirSync(places.library, { recursive: true }).sort(),
  };
}

const NEW = zipOf({ 'episode.json': sampleEpisode({ title: 'Tale' }) });
const OLD = { 'library/sample/episode.json': sampleEpisode({ title: 'Tale', version: 'old' }) };

test('a pack that was zipped with its folder gives the episode and its pictures, and nothing else', async () => {
  const pack = zipOf({
    'a/episode.json': sampleEpisode({ cover: 'art/c.png' }),
    'a/art/c.png': png(),
    'a/run.sh': 'x',
    '__MACOSX/a/._episode.json': 'x',
  });
  const { names, files } = await install(pack, false);
  expect([names, files]).toEqual([
    ['sample: Sample Crossing'],
    ['sample', 'sample/art', 'sample/art/c.png', 'sample/episode.json'],
  ]);
});

test('keeping both gives the newcomer another id and title', async () => {
  expect((await install(NEW, false, OLD)).names).toEqual(['sample: Tale', 'sample-2: Tale 2']);
});

test('what is replaced is set aside', async () => {
  const { home, files } = await install(NEW, true, OLD);
  const versionAt = (...path: string[]) =>
    JSON.parse(readFileSync(join(home, ...path, 'sample/episode.json'), 'utf8')).version;
  expect(files).toEqual(['sample', 'sample/episode.json']);
  expect(versionAt('library')).not.toBe('old');
  expect(versionAt('replaced', readdirSync(join(home, 'replaced'))[0])).toBe('old');
});

test.each([
  ['before', OLD, 'old'],
  ['after', {}, 'new'],
])(
  'a replacement that is killed %s the earlier episode makes way leaves one of the two',
  async (_when, files, version) => {
    const places = placesIn(
      folderWith({ ...files, 'library/.installing-sample/episode.json': sampleEpisode({ version: 'new' }) }),
    );
    await finishInstalling(places, new Writer());
    expect(readdirSync(places.library)).toEqual(['sample']);
    expect(JSON.parse(readFileSync(join(places.library, 'sample/episode.json'), 'utf8')).version).toBe(
      version,
    );
  },
);

test('a bundled episode is never replaced', async () => {
  const { names } = await install(zipOf({ 'episode.json': BUNDLED[0] }), true);
  expect(names).toEqual([`${BUNDLED[0].id}-2: ${BUNDLED[0].title} 2`]);
});

test('an id cannot name a place outside the library', async () => {
  const { files } = await install(zipOf({ 'episode.json': sampleEpisode({ id: '../../out' }) }), false);
  expect(files).toEqual(['out', 'out/episode.json']);
});

test.each([
  ['leads out of its folder', zipOf({ 'episode.json': sampleEpisode(), '../x': 'x' })],
  ['needs a newer Portal Tales', zipOf({ 'episode.json': { format: 2 } })],
  ['not a zip file', Buffer.from('PK')],
])('a pack is refused: %s', async (reason, pack) => {
  await expect(install(pack, false)).rejects.toThrow(
    new RegExp(`“gift.ptpack” cannot be installed.*${reason}`),
  );
});
