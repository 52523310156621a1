import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderWith } from '../files/testing/folders';
import { png, sampleEpisode } from '../files/testing/samples';
import { run } from './testing/run';

const packOf = (home: string, out = 'a.ptpack') => run(['pack', 'tale', '--out', out], { home });

test('a pack holds the episode with its pictures, always in the same bytes, and can be played', () => {
  const episode = sampleEpisode({ cover: 'art/c.png', 'x-mine': 1 });
  const home = folderWith({
    'tale/episode.json': episode,
    'tale/art/c.png': png(),
    'tale/diary.txt': 'private',
  });
  expect([packOf(home).status, packOf(home, 'out/b.ptpack').status]).toEqual([0, 0]);
  const bytes = readFileSync(join(home, 'a.ptpack'));
  const files = unzipSync(bytes);
  expect(Object.keys(files)).toEqual(['episode.json', 'art/c.png']);
  expect(JSON.parse(Buffer.from(files['episode.json']).toString())).toEqual(episode);
  expect(readFileSync(join(home, 'out/b.ptpack'))).toEqual(bytes);
  expect(run(['validate', 'a.ptpack', '--json'], { home }).json()).toEqual([{ problems: [] }]);
});

test('a draft is packed, and its problems are listed', () => {
  const result = packOf(folderWith({ 'tale/episode.json': sampleEpisode({ champions: [] }) }));
  expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('[no-champions]') });
});

test.each([
  [1, '[syntax]', '{', 'a.ptpack'],
  [1, '[wrong-type]', sampleEpisode({ maps: 3 }), 'a.ptpack'],
  [2, 'ends in .ptpack', sampleEpisode(), 'a.txt'],
  [3, 'could not be saved', sampleEpisode(), 'tale/episode.json/a.ptpack'],
])('ends with %i and “%s”, and writes nothing', (status, message, episode, out) => {
  const home = folderWith({ 'tale/episode.json': episode });
  expect(packOf(home, out)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(existsSync(join(home, out))).toBe(false);
});
