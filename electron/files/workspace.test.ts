import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { BUNDLED } from '../../engine/core/testing/bundled';
import { findPicture } from './art';
import { episodeFileFor, readEpisodeFile } from './episode-file';
import { listRecoveries } from './recovery';
import { fault } from './testing/faulty-disk';
import { folderWith } from './testing/folders';
import { png, sampleEpisode, zipOf } from './testing/samples';
import { provenanceOf, Workspace } from './workspace';
import { Writer } from './writer';

vi.mock('node:fs/promises', async (real) => (await import('./testing/faulty-disk')).faultyDisk(await real()));

afterEach(() => void Object.assign(fault, { operation: '' }));

async function opened(json: unknown = sampleEpisode(), files = {}) {
  const home = folderWith({ 'tale/episode.json': json, ...files });
  const read = await readEpisodeFile(join(home, 'tale'));
  const workspace = new Workspace(new Writer(), join(home, 'recovery/1'), provenanceOf(read));
  return {
    home,
    read,
    workspace,
    save: (episode: object, path = read.path) => workspace.save(episode, () => path),
    text: () => readFileSync(read.path, 'utf8'),
    backups: () =>
      readdirSync(join(home, 'tale'))
        .filter((name) => name.endsWith('.bak'))
        .map((name) => readFileSync(join(home, 'tale', name), 'utf8')),
  };
}

test.each([
  ...BUNDLED,
  sampleEpisode(),
  sampleEpisode({ title: 'With strangers', 'x-notes': [{ a: null }], colur: 'red' }),
  sampleEpisode({ title: '', id: 'Not An Id', champions: [], cover: 'art/gone.png' }),
])('“$title” is saved and opened again unchanged, and a second save is the same bytes', async (episode) => {
  const { read, save, text, backups } = await opened(episode);
  await save(read.episode);
  const [first, again] = [text(), await readEpisodeFile(read.path)];
  await save(again.episode);
  expect([again.episode, again.notes, text(), backups()]).toEqual([episode, [], first, []]);
});

test('of 20 overlapping saves the last wins, and the episode opens at every moment', async () => {
  const { read, save, text, workspace, backups } = await opened();
  let isDone = false;
  const saves = Array.from({ length: 20 }, (_, index) => save({ ...read.episode, title: `Save ${index}` }));
  void Promise.all(saves).then(() => (isDone = true));
  while (!isDone)
    expect((await readEpisodeFile(read.path)).episode.champions).toEqual(read.episode.champions);
  expect([JSON.parse(text()).title, await workspace.lookAtDisk(), backups()]).toEqual([
    'Save 19',
    'same',
    [],
  ]);
});

describe.each(['tale', 'new'])('a save into the folder “%s”, with a new picture', (folder) => {
  const faults = ['mkdir', 'open', 'write', 'sync', 'close', 'rename'].flatMap((operation) =>
    ['EBUSY', 'ENOSPC'].map((code) => ({ operation, code })),
  );

  test.each(faults)('is wholly old or wholly new when $operation fails with $code', async (failure) => {
    let failures = 0;
    for (let spared = 0; ; spared++) {
      const { home, read, workspace, save, text } = await opened();
      const [path, before] = [join(home, folder, 'episode.json'), text()];
      const cover = await workspace.addPicture('Cover.png', png());
      Object.assign(fault, failure, { times: Infinity, spared });
      const refusal = await save({ ...read.episode, cover }, path).catch((thrown) => thrown.message);
      fault.operation = '';
      if (refusal) {
        expect(refusal).toMatch(/could not be saved: (the disk is full|another program is using it)/);
        expect([text(), existsSync(join(home, 'new')), workspace.file]).toEqual([before, false, read.path]);
        await save({ ...read.episode, cover }, path);
      }
      const saved = await readEpisodeFile(path);
      expect((await findPicture(saved.pictures, saved.episode.cover)).fault).toBeUndefined();
      if (!refusal) break;
      failures++;
    }
    expect(failures).toBeGreaterThan(0);
  });
});

test.each([
  ['comments', `// Mine\n${JSON.stringify(sampleEpisode())}`],
  ['mended', JSON.stringify(sampleEpisode({ author: { name: 'Ida' } }))],
])('a file with the note “%s” gets one backup', async (code, original) => {
  const { read, save, backups } = await opened(original);
  expect(read.notes.map((note) => note.code)).toEqual([code]);
  await save(read.episode);
  await save({ ...read.episode, title: 'Later' });
  expect(backups()).toEqual([original]);
});

test('a change by another program is told once, and is backed up by a save over it', async () => {
  const { read, workspace, save, backups } = await opened();
  utimesSync(read.path, 1, 1);
  expect(await workspace.lookAtDisk()).toBe('same');
  const theirs = JSON.stringify(sampleEpisode({ title: 'Theirs' }));
  writeFileSync(read.path, theirs);
  expect([await workspace.lookAtDisk(), await workspace.lookAtDisk()]).toEqual(['changed', 'same']);
  await save(read.episode);
  expect(backups()).toEqual([theirs]);
});

test('a folder that is removed while open is written again', async () => {
  const { home, read, workspace, save, text } = await opened();
  rmSync(join(home, 'tale'), { recursive: true });
  expect(await workspace.lookAtDisk()).toBe('gone');
  await save(read.episode);
  expect(JSON.parse(text())).toEqual(read.episode);
});

test('a file of a newer format is neither opened nor replaced', async () => {
  const { read, save, text } = await opened();
  writeFileSync(read.path, '{"format": 2}');
  await expect(readEpisodeFile(read.path)).rejects.toThrow('needs a newer Portal Tales');
  await expect(save(read.episode)).rejects.toThrow('a newer Portal Tales wrote');
  expect(text()).toBe('{"format": 2}');
});

test('saving elsewhere takes along the pictures in use, from a folder or a pack', async () => {
  const episode = sampleEpisode({ cover: 'art/a.png' });
  const art = { 'art/a.png': png(), 'art/unused.png': png() };
  const home = folderWith({
    'gift.ptpack': zipOf({ 'episode.json': episode, ...art }),
    'episode.json': episode,
    ...art,
  });
  for (const origin of ['gift.ptpack', 'episode.json']) {
    const workspace = new Workspace(new Writer(), join(home, 'recovery/1'), {
      file: null,
      origins: [join(home, origin)],
    });
    await workspace.save(episode, () => join(home, `from-${origin}/episode.json`));
    expect(readdirSync(join(home, `from-${origin}/art`))).toEqual(['a.png']);
  }
});

test('a picture gets a safe name of its own, and anything else is refused', async () => {
  const { workspace } = await opened();
  const names = [
    await workspace.addPicture('../../My <Wolf>.jpg', png()),
    await workspace.addPicture('My Wolf.png', png(4)),
  ];
  expect(names).toEqual(names.map(() => expect.stringMatching(/^art\/my-wolf-[0-9a-f]{8}\.png$/)));
  expect(names[0]).not.toBe(names[1]);
  await expect(workspace.addPicture('a.png', Buffer.from('<svg/>'))).rejects.toThrow(
    'not a PNG, JPEG or WebP',
  );
  await expect(workspace.addPicture('a.png', png(9000, 9000))).rejects.toThrow('64 megapixels');
});

test('unsaved work is kept apart from the original, until there is none', async () => {
  const { home, read, workspace, text } = await opened();
  const [before, listed] = [text(), () => listRecoveries(new Writer(), join(home, 'recovery'))];
  await workspace.keep({ ...read.episode, title: 'Unsaved' });
  expect(await listed()).toMatchObject([{ file: read.path, episode: { title: 'Unsaved' } }]);
  expect(text()).toBe(before);
  await workspace.keep(null);
  expect(await listed()).toEqual([]);
});

test('a name from the Save dialog never lands in a folder that holds something else', () => {
  const home = folderWith({ 'photos/cat.png': png() });
  expect(episodeFileFor(join(home, 'tale'), null)).toBe(join(home, 'tale/episode.json'));
  expect(episodeFileFor(join(home, 'tale.json'), null)).toBe(join(home, 'tale.json'));
  expect(() => episodeFileFor(join(home, 'photos'), null)).toThrow('exists already');
});

test('an episode whose folder is removed is saved again with its pictures, but a deleted picture stays gone', async () => {
  const { home, read, workspace, save } = await opened(sampleEpisode({ cover: 'art/c.png' }), {
    'tale/art/c.png': png(),
  });
  await workspace.keepSpares(read.episode);
  rmSync(join(home, 'tale/art'), { recursive: true });
  expect((await findPicture(workspace, 'art/c.png')).fault).toBeDefined();
  rmSync(join(home, 'tale'), { recursive: true });
  await save(read.episode);
  expect(readFileSync(join(home, 'tale/art/c.png'))).toEqual(png());
});
