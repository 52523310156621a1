import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../engine/core/limits';
import { checkDraft, readDraft } from './episodes';
import { folderWith } from './testing/folders';
import { png, sampleEpisode, zipOf } from './testing/samples';

const read = async (path: string) => checkDraft(await readDraft(path), () => undefined);
const readPack = (bytes: Uint8Array) => read(join(folderWith({ 'a.ptpack': bytes }), 'a.ptpack'));
const refused = (code: string, words: string) => ({
  problems: [expect.objectContaining({ severity: 'error', code, message: expect.stringContaining(words) })],
});

const episode = sampleEpisode({ cover: 'art/café.png' });
const files = { 'episode.json': episode, 'art/café.png': png() };

describe('an episode reads the same', () => {
  const sound = { value: episode, problems: [] };

  test('from its folder and from its JSON file', async () => {
    const folder = folderWith(files);
    expect(await read(folder)).toEqual(sound);
    expect(await read(join(folder, 'episode.json'))).toEqual(sound);
  });

  test('from a folder that came from macOS', async () => {
    expect(await read(folderWith({ 'episode.json': episode, 'art/cafe\u0301.png': png() }))).toEqual(sound);
  });

  test.each([
    ['a pack', files],
    ['a pack with its folder', { 'x/episode.json': episode, 'x/art/café.png': png() }],
    ['a pack from macOS', { 'x/episode.json': episode, 'x/art/cafe\u0301.png': png(), '__MACOSX/x/._a': '' }],
    ['a pack with backslashes', { 'x\\episode.json': episode, 'x\\art\\café.png': png() }],
  ])('from %s', async (_name, entries) => {
    expect(await readPack(zipOf(entries))).toEqual(sound);
  });
});

test.each([
  ['a newer format', { format: 2, ruleset: 'chess' }, 'newer-format', 'newer Portal Tales'],
  ['an unknown ruleset', sampleEpisode({ ruleset: 'chess' }), 'unknown-ruleset', '“chess”'],
  ['no ruleset', {}, 'missing-field', 'ruleset'],
  ['null', 'null', 'wrong-type', 'group of fields'],
  ['a fault against the schema', sampleEpisode({ title: 7 }), 'wrong-type', 'title'],
])('%s is its one problem', async (_name, content, code, words) => {
  expect(await read(folderWith({ 'episode.json': content }))).toEqual(refused(code, words));
});

test('a folder without an episode says what it lacks', async () => {
  expect(await read(folderWith())).toEqual(refused('not-found', 'episode.json'));
});

test('a huge file is refused by its size', async () => {
  const folder = folderWith({ 'episode.json': '' });
  truncateSync(join(folder, 'episode.json'), 3 * 2 ** 30);
  expect(await read(folder)).toEqual(refused('limit', '16 MB'));
});

describe('art', () => {
  async function faultOf(cover: string, prepare: (folder: string) => void = () => {}) {
    const folder = folderWith({
      'episode.json': sampleEpisode({ cover }),
      'outside.png': png(),
      'art/sound.png': png(),
      'art/vast.png': png(8001, 8000),
      'art/script.png': '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>',
      'art/moving.png': Buffer.from('GIF89a\x01\x00\x01\x00\x00\x00\x00;', 'latin1'),
    });
    prepare(folder);
    const { problems } = await read(folder);
    expect(problems).toMatchObject([{ path: '/cover' }]);
    return problems[0].message;
  }

  test.each([
    ['art/gone.png', 'does not exist'],
    ['outside.png', 'art folder'],
    ['art/../outside.png', 'art folder'],
    ['art/..\\outside.png', 'art folder'],
    ['art/script.png', 'not a PNG, JPEG or WebP'],
    ['art/moving.png', 'not a PNG, JPEG or WebP'],
    ['art/vast.png', '64 megapixels'],
  ])('%s: %s', async (cover, words) => {
    expect(await faultOf(cover)).toContain(words);
  });

  test('is refused past its size', async () => {
    const inflate = (folder: string) => truncateSync(join(folder, 'art/sound.png'), LIMITS.imageBytes + 1);
    expect(await faultOf('art/sound.png', inflate)).toContain('30 MB');
  });

  test('cannot be reached through a link that leaves the folder', async () => {
    const link = (folder: string) => symlinkSync(folder, join(folder, 'art/up'), 'junction');
    expect(await faultOf('art/up/outside.png', link)).toContain('leads out');
  });
});

describe('a pack is refused', () => {
  const CENTRAL_HEADER = 'PK\x01\x02';

  /** Overwrites a field of the last entry in the table of contents. */
  function misstated(pack: Buffer, field: 'checksum' | 'size', value: number) {
    pack.writeUInt32LE(value, pack.lastIndexOf(CENTRAL_HEADER) + { checksum: 16, size: 24 }[field]);
    return pack;
  }

  test.each(['../x', '/x', 'art/../../x', '..\\x', 'C:/x'])('with the entry %s', async (name) => {
    expect(await readPack(zipOf({ ...files, [name]: 'x' }))).toEqual(refused('unsafe-pack', 'leads out'));
  });

  test('with a link', async () => {
    const pack = zipOf(files, { 'art/link': [Buffer.from('..'), { os: 3, attrs: 0o120777 * 2 ** 16 }] });
    expect(await readPack(pack)).toEqual(refused('unsafe-pack', 'is a link'));
  });

  test('with too many entries', async () => {
    const many = Object.fromEntries(Array.from({ length: LIMITS.packEntries }, (_, n) => [`art/${n}`, '']));
    expect(await readPack(zipOf({ ...files, ...many }))).toEqual(refused('limit', '10,000'));
  });

  test('if it would unpack to too much', async () => {
    expect(await readPack(misstated(zipOf(files), 'size', LIMITS.packBytes))).toEqual(
      refused('limit', '500 MB'),
    );
  });

  test('if an entry is larger than it claims, or damaged', async () => {
    const pack = () => zipOf({ 'episode.json': episode });
    const damaged = refused('bad-pack', '“episode.json” is damaged');
    expect(await readPack(misstated(pack(), 'size', 10))).toEqual(damaged);
    expect(await readPack(misstated(pack(), 'checksum', 0))).toEqual(damaged);
  });

  test('if it is cut short, or holds no episode or several', async () => {
    expect(await readPack(zipOf(files).subarray(0, 300))).toEqual(refused('bad-pack', 'damaged'));
    expect(await readPack(zipOf({ 'a.txt': '' }))).toEqual(refused('bad-pack', 'no episode.json'));
    const two = zipOf({ 'a/episode.json': episode, 'b/episode.json': episode });
    expect(await readPack(two)).toEqual(refused('bad-pack', '2 episodes'));
  });
});
