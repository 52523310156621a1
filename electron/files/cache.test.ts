import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Cache } from './cache';
import { folderWith } from './testing/folders';
import { Writer } from './writer';

const cacheAt = (path: string, build = 'first') => new Cache<number[]>(path, build, new Writer());

test('a cache serves only the build that wrote it', async () => {
  const path = join(folderWith({}), 'cache.json');
  await cacheAt(path).write([1, 2]);
  expect(await cacheAt(path).read()).toEqual([1, 2]);
  expect(await cacheAt(path, 'second').read()).toBeUndefined();
});

test('a cache that is damaged, or cannot be written, counts as none', async () => {
  const folder = folderWith({ 'cut.json': '{"build": "first", "val', blocked: 'a file' });
  expect(await cacheAt(join(folder, 'cut.json')).read()).toBeUndefined();
  const blocked = cacheAt(join(folder, 'blocked/cache.json'));
  await blocked.write([1]);
  expect(await blocked.read()).toBeUndefined();
});
