import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { Library } from './library';
import { placesIn } from './places';
import { folderWith } from './testing/folders';
import { sampleEpisode, zipOf } from './testing/samples';

/** The codes of each episode's problems, by its file's name. */
async function problemsIn(files: Record<string, unknown>, opened: string[] = []) {
  const home = folderWith(files);
  const places = { ...placesIn(home), bundled: join(home, 'bundled') };
  const library = await Library.read(
    places,
    opened.map((name) => join(home, name)),
  );
  const codes: Record<string, string[]> = {};
  for (const shelved of library.episodes) {
    codes[basename(shelved.path)] = (await library.check(shelved)).problems.map(({ code }) => code);
  }
  return codes;
}

test('a broken episode is listed with its problem, and stops no other', async () => {
  const found = await problemsIn({
    'library/a-broken/episode.json': '{"format": 1,,',
    'library/b.ptpack': 'not a zip',
    'library/c/episode.json': sampleEpisode({ id: 'c' }),
    'library/d.json': sampleEpisode({ id: 'd' }),
    'library/e.PTPACK': zipOf({ 'episode.json': sampleEpisode({ id: 'e' }) }),
    'library/notes.txt': 'to do',
    'library/._d.json': '\0',
  });
  expect(found).toEqual({
    'a-broken': ['syntax'],
    'b.ptpack': ['bad-pack'],
    c: [],
    'd.json': [],
    'e.PTPACK': [],
  });
});

test('a library folder that cannot be read leaves the bundled episodes', async () => {
  const found = await problemsIn({ library: 'a file', 'bundled/a/episode.json': sampleEpisode() });
  expect(found).toEqual({ a: [], library: ['unreadable'] });
});

test('an id belongs to the bundled episode, unless the user opens another with it', async () => {
  const files = {
    'bundled/z.json': sampleEpisode(),
    'library/a.json': sampleEpisode(),
    'b.json': sampleEpisode(),
  };
  expect(await problemsIn(files)).toEqual({ 'z.json': [], 'a.json': ['duplicate-id'] });
  expect(await problemsIn(files, ['b.json'])).toMatchObject({ 'z.json': ['duplicate-id'], 'b.json': [] });
});

test('opening an episode of the library does not make it its own duplicate', async () => {
  expect(await problemsIn({ 'library/a.json': sampleEpisode() }, ['library/a.json'])).toEqual({
    'a.json': [],
  });
});

test('a reference to another episode resolves against the library', async () => {
  const scenarios = [{ id: 'visit', name: 'Visit', map: 'marsh', party: ['lender/scout'] }];
  const borrower = { 'library/a.json': sampleEpisode({ scenarios }) };
  const lender = { 'library/z.json': sampleEpisode({ id: 'lender' }) };
  expect(await problemsIn({ ...borrower, ...lender })).toEqual({ 'a.json': [], 'z.json': [] });
  expect((await problemsIn(borrower))['a.json']).toHaveLength(1);
});
