import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../files/testing/folders';
import { writeFiles } from '../files/testing/samples';
import { Writer } from '../files/writer';
import { fillFolder } from './pictures-folder';

const fill = (out: string, failure?: Error) =>
  fillFolder(out, new Writer(), async (folder) => {
    writeFiles(folder, { 'a.png': 'new', 'b.png': 'new', 'c.png': 'new' });
    if (failure) throw failure;
  });
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

test('a new folder appears whole, or not at all', async () => {
  const parent = folderWith();
  await expect(fill(join(parent, 'out'), new Error('cancelled'))).rejects.toThrow('cancelled');
  expect(readdirSync(parent)).toEqual([]);
  await fill(join(parent, 'out'));
  expect(readdirSync(parent)).toEqual(['out']);
  expect(readdirSync(join(parent, 'out'))).toEqual(['a.png', 'b.png', 'c.png']);
});

test('only files of the same names are replaced, and only by a finished export', async () => {
  const out = folderWith({ 'a.png': 'old', 'mine.txt': 'mine' });
  await expect(fill(out, new Error('cancelled'))).rejects.toThrow('cancelled');
  expect([readdirSync(out), read(out, 'a.png')]).toEqual([['a.png', 'mine.txt'], 'old']);
  await fill(out);
  expect(readdirSync(out)).toEqual(['a.png', 'b.png', 'c.png', 'mine.txt']);
  expect([read(out, 'a.png'), read(out, 'mine.txt')]).toEqual(['new', 'mine']);
});

test('when the last file cannot be placed, the others are put back', async () => {
  const out = folderWith({ 'a.png': 'old', 'c.png/mine.txt': 'mine' });
  await expect(fill(out)).rejects.toThrow('c.png could not be written: a folder has that name');
  expect(readdirSync(out)).toEqual(['a.png', 'c.png']);
  expect([read(out, 'a.png'), read(out, 'c.png/mine.txt')]).toEqual(['old', 'mine']);
});
