import { spawnSync } from 'node:child_process';
import { readdirSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { markedName, temporaryPathIn } from './leftovers';
import { listRecoveries } from './recovery';
import { folderWith } from './testing/folders';
import { Writer } from './writer';

const endedPid = spawnSync(process.execPath, ['--version']).pid;
const ofEnded = (name: string): string => name.replace(`-${process.pid}-`, `-${endedPid}-`);
const temporary = (): string => basename(temporaryPathIn('.'));

test('a write clears away what ended processes left half made, and nothing else', async () => {
  const fromElsewhere = (): string => ofEnded(temporary()).replace(/tales-\w+/, 'tales-000000');
  const [live, foreign, stale] = [temporary(), fromElsewhere(), fromElsewhere()];
  const kept = [live, foreign, `.notes.${endedPid}.tmp`];
  const gone = [ofEnded(temporary()), `${ofEnded(temporary())}/art/a.png`, stale];
  const folder = folderWith(Object.fromEntries([...kept, ...gone].map((name) => [name, ''])));
  utimesSync(join(folder, stale), 0, 0);
  await new Writer().write(join(folder, 'a'), '');
  expect(readdirSync(folder).sort()).toEqual([...kept, 'a'].sort());
});

test('a killed editor’s folder goes, unless it has unsaved work or has been taken up again', async () => {
  const [idle, unsaved, inUse] = [1, 2, 3].map(() => ofEnded(markedName()));
  const home = folderWith({
    [`${idle}/art/a.png`]: '',
    [`${unsaved}/recovery.json`]: '{',
    [`${inUse}/art/a.png`]: '',
  });
  await listRecoveries(new Writer(), home, [join(home, inUse)]);
  expect(readdirSync(home).sort()).toEqual([unsaved, inUse].sort());
});
