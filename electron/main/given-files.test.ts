import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { filesGiven } from './given-files';

test('flags and the app itself are not files', () => {
  const files = [resolve('a.ptpack')];
  expect(filesGiven(['portal-tales', '--disable-gpu', 'a.ptpack'], false)).toEqual(files);
  expect(filesGiven(['electron', '--disable-gpu', '.', 'a.ptpack'], true)).toEqual(files);
});

test('a file may be named by its URL', () => {
  const path = resolve('Λύκος #2.ptsave');
  expect(filesGiven(['portal-tales', pathToFileURL(path).href], false)).toEqual([path]);
});
