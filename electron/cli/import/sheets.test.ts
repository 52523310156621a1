import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EPISODE } from '../../../engine/import/sheets/testing/importing';
import { workbookOf } from '../../../engine/import/sheets/testing/workbooks';
import { folderWith } from '../../files/testing/folders';
import { run } from '../testing/run';

function draftWith(files: Record<string, string | Uint8Array> = {}) {
  const home = folderWith({ 'draft/episode.json': EPISODE });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  return { home, text: () => readFileSync(join(home, 'draft', 'episode.json'), 'utf8') };
}

test('a draft exports, and importing its sheet leaves the file untouched', () => {
  const { home, text } = draftWith();
  const before = text();
  expect(run(['export', 'draft', '--as', 'csv', '--out', 'new/sheets'], { home }).status).toBe(0);
  expect(readdirSync(join(home, 'new/sheets')).sort()).toEqual([
    'challenges.csv',
    'champions.csv',
    'events.csv',
    'opponents.csv',
  ]);
  expect(run(['import', 'draft', 'new/sheets/champions.csv', '--as', 'champions'], { home })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 champions unchanged.'),
  });
  expect(text()).toBe(before);
});

test('a workbook adds and updates, and says what it left out', () => {
  const rows = [
    ['Name', 'Health', 'Skill', 'Energy', 'Notes'],
    ['Ann', 6, 1, 2],
    ['Cy', 3, 0, 1, 'new'],
  ];
  const { home, text } = draftWith({ 'cards.xlsx': workbookOf({ Notes: [['x']], Heroes: rows }) });
  const { status, stdout, stderr } = run(['import', 'draft', 'cards.xlsx', '--as', 'champions'], { home });
  expect(status).toBe(0);
  expect(stdout).toContain(
    'Updated “Ann” (ann): health.\nAdded “Cy” (cy).\nSheet “Heroes”: 1 champion added and 1 updated.',
  );
  expect(stderr).toContain('Column E (“Notes”) is left out.');
  expect(JSON.parse(text()).champions).toMatchObject([{ health: 6, 'x-note': 'mine' }, {}, { id: 'cy' }]);
});

test('a bad cell fails the import, and nothing changes', () => {
  const { home, text } = draftWith({ 'cards.csv': 'id,health\nann,6\nbo,lots\n' });
  const before = text();
  expect(run(['import', 'draft', 'cards.csv', '--as', 'champions'], { home })).toMatchObject({
    status: 1,
    stderr:
      'cards.csv: error: Row 3, column B (health): “lots” is not a whole number from 1 to 99. [bad-cell]\n',
  });
  expect(text()).toBe(before);
});
