// Markup, formulas and path characters in names stay text in spreadsheets and in the names of files.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { plainFileName } from '../electron/files/names';
import { rosterFileName } from '../electron/files/rosters';
import { saveFileName } from '../electron/files/saves';
import { folderWith } from '../electron/files/testing/folders';
import { Writer } from '../electron/files/writer';
import { lookUpIn } from '../engine/core/ruleset';
import { readCsv } from '../engine/import/sheets/csv';
import { sheetFiles } from '../engine/import/sheets/export-sheets';
import { importSheet } from '../engine/import/sheets/import-sheet';
import { readWorkbook } from '../engine/import/sheets/workbook';
import { printShopSet } from '../engine/print/pictures/print-shop';
import { AUTHORINGS, PRINTINGS } from '../engine/registry';
import { specimenOf } from './support/specimens';

const NAMES = [
  ...[
    '=1+1',
    '+A1',
    '-A1',
    '@SUM(A1)',
    '\t=A1',
    ' =A1',
    '＝A1',
    "'=A1",
    'a,=A1',
    'a;=A1',
    'a",=A1',
    'a\n=A1',
  ],
  ...['<b>a</b>', '&amp;', '../../a', '..\\a', '/etc/a', 'C:\\a', '..', 'con', 'NUL.txt', 'com¹', 'aux .a'],
  'a\u202Efdp.exe',
  '🐉'.repeat(60),
];

const RUNS_AS_FORMULA = /^\s*[=+\-@＝＋－＠](?![\d.]+$)/;

function formulasIn(csv: string): string[] {
  return readCsv(csv, () => 0).flatMap(({ cells }) => cells.filter((cell) => RUNS_AS_FORMULA.test(cell)));
}

describe.each(AUTHORINGS)('$ruleset.name', (authoring) => {
  const specimen = specimenOf(authoring.ruleset.id);
  const short = NAMES.filter(({ length }) => length < 20);
  let turn = 0;
  const episode = JSON.parse(JSON.stringify(specimen), (key, value) =>
    ['name', 'title', 'epithet', 'text'].includes(key) && typeof value === 'string'
      ? short[turn++ % short.length]
      : value,
  );

  test('no name runs as a formula in a sheet, and each comes back as it was', () => {
    for (const [index, { name, bytes }] of sheetFiles(authoring, episode).entries()) {
      const { list } = authoring.sheets[index];
      expect(formulasIn(strFromU8(bytes)), name).toEqual([]);
      const [sheet] = readWorkbook(authoring, name, bytes).value!;
      const { value, problems } = importSheet(authoring, specimen, list, sheet);
      expect(problems, name).toEqual([]);
      expect(Reflect.get(value!.episode, list), name).toEqual(episode[list]);
    }
  });

  test('a print shop gets plain file names, and a list without formulas', () => {
    const { cutouts } = PRINTINGS[episode.ruleset].inventory(episode, lookUpIn([episode]), null);
    const { pictures, texts } = printShopSet(cutouts, [], 0);
    expect(texts[0].text).toContain("'=1+1");
    expect(formulasIn(texts[0].text)).toEqual([]);
    expect(pictures.filter(({ file }) => !/^[a-z0-9][\w-]*\.png$/.test(file))).toEqual([]);
  });
});

test.each(NAMES)('a file named after %j is one plain file in its folder', async (name) => {
  const folder = folderWith();
  const files = [
    saveFileName(name),
    rosterFileName(name),
    `${plainFileName(name, 'Episode')} (single cards).pdf`,
  ];
  for (const file of files) {
    expect(file).not.toMatch(/[\p{Cc}\p{Bidi_Control}<>:"/\\|?*]|^[. ]|^(con|nul|aux|com¹) *\./iu);
    await new Writer().write(join(folder, file), 'text');
  }
  expect(readdirSync(folder).sort()).toEqual(files.sort());
});
