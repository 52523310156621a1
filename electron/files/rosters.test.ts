import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { groupOf, KNIGHT } from '../../engine/skirmish/building/testing/knight';
import { rosterFileName, Rosters } from './rosters';
import { folderWith } from './testing/folders';
import { Writer } from './writer';

const ROSTER = { format: 1, ruleset: 'skirmish', episode: 'wars', battlegroup: groupOf(KNIGHT) };
const withKnight = (changes: object) => ({ ...ROSTER, battlegroup: groupOf({ ...KNIGHT, ...changes }) });

test('a roster reads back as it was last written, until it is deleted', async () => {
  const rosters = new Rosters(join(folderWith(), 'rosters'), new Writer());
  const path = rosters.freshPath();
  for (const name of ['K', 'Ka', 'Kay']) void rosters.write(path, withKnight({ name }));
  expect(await rosters.list()).toEqual([{ path, value: withKnight({ name: 'Kay' }), problems: [] }]);
  await rosters.delete(path);
  expect(await rosters.list()).toEqual([]);
});

test('a file that cannot be read is listed with the place and the cause', async () => {
  const folder = folderWith({
    'cut.ptroster': JSON.stringify(ROSTER).slice(0, 90),
    'future.ptroster': { ...ROSTER, format: 2 },
    'list.ptroster': [ROSTER],
    'other.ptroster': { ...ROSTER, ruleset: 'labyrinth' },
    'skills.ptroster': withKnight({ skills: 'parry' }),
    'typo.ptroster': withKnight({ armor: 'chain' }),
    'unknown.ptroster': withKnight({ race: 'kobold' }),
    'notes.txt': '',
  });
  const listed = await new Rosters(folder, new Writer()).list();
  expect(
    listed.map(({ path, value, problems }) => [
      basename(path, '.ptroster'),
      Boolean(value),
      problems[0]?.path,
    ]),
  ).toEqual([
    ['cut', false, ''],
    ['future', false, '/format'],
    ['list', false, ''],
    ['other', false, '/ruleset'],
    ['skills', false, '/battlegroup/characters/0/skills'],
    ['typo', true, '/battlegroup/characters/0/armor'],
    // Whether it is legal depends on the episode, so the builder says that.
    ['unknown', true, undefined],
  ]);
  expect(listed[4].problems[0].message).toMatch(/Knight.*must be a list, but is the text “parry”/);
});

test('neither a malformed roster nor a file of a newer app is written over', async () => {
  const folder = folderWith({ 'future.ptroster': { format: 2 } });
  const rosters = new Rosters(folder, new Writer());
  const [fresh, future] = [rosters.freshPath(), join(folder, 'future.ptroster')];
  await expect(rosters.write(fresh, withKnight({ name: '' }))).rejects.toThrow('cannot be left empty');
  await expect(rosters.write(future, ROSTER)).rejects.toThrow('a newer Portal Tales');
  expect([existsSync(fresh), JSON.parse(readFileSync(future, 'utf8'))]).toEqual([false, { format: 2 }]);
});

test('any name makes a file name', () => {
  expect(['../Red: 250', '…', '///'].map(rosterFileName)).toEqual([
    'Red 250.ptroster',
    '….ptroster',
    'Roster.ptroster',
  ]);
});
