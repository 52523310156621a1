import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { placesIn } from './places';
import { saveFileName, Saves } from './saves';
import { folderWith } from './testing/folders';
import { sampleSave } from './testing/samples';
import { Writer } from './writer';

function savesIn(home: string) {
  return new Saves(placesIn(home), new Writer());
}

test('a game has one autosave, which reads back as it was last written', async () => {
  const saves = savesIn(folderWith());
  const versions = Array.from({ length: 20 }, (_, n) => sampleSave({ generator: [n, 1, 2, 3] }));
  for (const version of versions) void saves.autosave(version);
  const listed = await saves.list();
  expect(listed).toMatchObject([{ kind: 'autosave', problems: [] }]);
  expect(listed[0].value).toEqual(versions.at(-1));
});

test('an autosave may leave out its content only after one of the same game has brought it', async () => {
  const saves = savesIn(folderWith());
  const later = sampleSave({ generator: [9, 1, 2, 3] });
  await saves.autosave(sampleSave());
  await saves.autosave(JSON.stringify({ ...later, content: undefined }));
  await expect(saves.autosave({ ...later, id: 'another', content: undefined })).rejects.toThrow('content');
  expect((await saves.list()).map(({ value }) => value)).toEqual([later]);
});

test('saves are listed newest first, and broken ones last with their problem', async () => {
  const home = folderWith({
    'saves/a-cut.ptsave': JSON.stringify(sampleSave()).slice(0, 200),
    'saves/b-future.ptsave': sampleSave({ format: 2 }),
    'saves/c-old.ptsave': sampleSave({ savedAt: '2025-01-01T00:00:00Z' }),
    'saves/d-new.ptsave': sampleSave({ savedAt: '2026-01-01T00:00:00Z' }),
    'saves/notes.txt': '',
  });
  const listed = await savesIn(home).list();
  expect(listed.map(({ path, problems }) => [basename(path), problems[0]?.code])).toEqual([
    ['d-new.ptsave', undefined],
    ['c-old.ptsave', undefined],
    ['a-cut.ptsave', 'syntax'],
    ['b-future.ptsave', 'newer-format'],
  ]);
});

test('a save written elsewhere takes its file’s name, stays listed for the run, and cannot be deleted', async () => {
  const [home, path] = [folderWith(), join(folderWith(), 'Friday night.ptsave')];
  const saves = savesIn(home);
  expect(await saves.saveAs(sampleSave(), path)).toBe('Friday night');
  expect(await saves.list()).toMatchObject([{ path, kind: 'named', value: { name: 'Friday night' } }]);
  await expect(saves.delete(path)).rejects.toThrow('outside');
  expect(existsSync(path)).toBe(true);
  expect(await savesIn(home).list()).toEqual([]);
});

test('deleting comes after the autosave that was still on its way', async () => {
  const home = folderWith();
  const saves = savesIn(home);
  await Promise.all([saves.autosave(sampleSave()), saves.delete(join(home, 'autosaves/game-1.ptsave'))]);
  expect(await saves.list()).toEqual([]);
});

test('an id cannot steer an autosave out of its folder', async () => {
  const home = folderWith();
  const save = sampleSave({ id: '../x' });
  for (const form of [save, JSON.stringify(save)])
    await expect(savesIn(home).autosave(form)).rejects.toThrow('id must');
  expect(readdirSync(home)).toEqual([]);
});

test.each([
  ['The Marsh: round 3?', 'The Marsh round 3.ptsave'],
  ['../../x', 'x.ptsave'],
  ['NUL', 'Game NUL.ptsave'],
  ['...', 'Game.ptsave'],
  ['Дракон', 'Дракон.ptsave'],
])('%s is offered as %s', (name, fileName) => {
  expect(saveFileName(name)).toBe(fileName);
});
