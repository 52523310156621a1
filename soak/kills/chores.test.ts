// The kills prove something only if the check after each can tell a torn file from a whole one.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../electron/files/testing/folders';
import { choresIn } from './chores';
import { coverOf, nameOf } from './editions';
import { Ordeal } from './ordeal';

const DAMAGES: Record<string, (path: string) => void> = {
  empty: (path) => writeFileSync(path, ''),
  'cut short': (path) => writeFileSync(path, readFileSync(path).subarray(0, -2)),
  gone: (path) => rmSync(path),
  'partly new': (path) => writeFileSync(path, readFileSync(path, 'utf8').replace(nameOf(0), nameOf(1))),
  'of the next version': (path) => writeFileSync(path, coverOf(1)),
};
const TORN = ['empty', 'cut short', 'gone'];
const MIXED = [...TORN, 'partly new'];

test.each([
  ['autosave', 'home/autosaves/game-1.ptsave', MIXED],
  ['named save', 'documents/game.ptsave', MIXED],
  ['episode', 'documents/tale/episode.json', MIXED],
  ['episode', 'documents/tale/art/cover.png', [...TORN, 'of the next version']],
  ['install', 'home/library/gift/episode.json', MIXED],
  ['install', 'home/library/gift/art/cover.png', [...TORN, 'of the next version']],
  ['unsaved draft', 'home/recovery/draft/recovery.json', MIXED],
  ['spreadsheet', 'documents/cards.csv', MIXED],
  ['battlegroup', 'home/rosters/mine.ptroster', TORN],
  ['shared battlegroup', 'documents/shared.ptroster', TORN],
  ['settings', 'home/settings.json', TORN],
  ['pack', 'documents/tale.ptpack', TORN],
])('the check of the %s notices damage to %s', async (name, file, damages) => {
  const folder = folderWith();
  new Ordeal(folder);
  const { read } = choresIn(join(folder, 'home'), join(folder, 'documents')).find(
    (each) => each.name === name,
  )!;
  const path = join(folder, file);
  const whole = readFileSync(path);
  for (const damage of damages) {
    expect(await read()).toBe(0);
    DAMAGES[damage](path);
    await expect(read(), damage).rejects.toThrow();
    writeFileSync(path, whole);
  }
});
