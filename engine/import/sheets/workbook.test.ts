import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { authoring, EPISODE, imported } from './testing/importing';
import { workbookOf } from './testing/workbooks';
import { guessList, readWorkbook } from './workbook';

const HEADINGS = ['Name', 'Health', 'Skill', 'Energy'];

test('a workbook gives its texts and the saved results of its formulas', () => {
  const file = workbookOf({
    Sheet1: [
      ['My heroes'],
      [],
      [null, 'id', ...HEADINGS, 'Description'],
      [
        null,
        7,
        'Salt & <Pepper>',
        { xml: '><f>0.3/0.1</f><v>2.9999999999999996</v>' },
        -1,
        '2',
        'One_x000D_\ntwo',
      ],
      [
        null,
        null,
        {
          xml: ' t="inlineStr"><is><r><t xml:space="preserve">Zo&#xEB; </t></r><r><rPr><b/></rPr><t>Lee</t></r></is>',
        },
        1,
        0,
        0,
        { xml: ' t="str"><f>"a"&amp;"b"</f><v>ab</v>' },
      ],
    ],
  });
  expect(imported(file).episode.champions.slice(2)).toEqual([
    { id: '7', name: 'Salt & <Pepper>', health: 3, skill: -1, energy: 2, description: 'One\ntwo' },
    { id: 'zoe-lee', name: 'Zoë Lee', health: 1, skill: 0, energy: 0, description: 'ab' },
  ]);
});

test('a formula that failed, or has no result, is a bad cell and does not erase its field', () => {
  const rows = [
    ['id', 'epithet', 'damage'],
    [],
    ['ann', { xml: ' t="e"><f>1/0</f><v>#DIV/0!</v>' }, { xml: '><f>1+1</f><v></v>' }],
  ];
  expect(imported(workbookOf({ Sheet1: rows })).messages).toEqual([
    'Row 3, column B (epithet): It holds the spreadsheet’s error #DIV/0!',
    expect.stringContaining('Row 3, column C (damage): Its formula has no result yet.'),
  ]);
});

test('the tab named like the kind is read, or else the visible one that fits', () => {
  const tab = (name: string) => [HEADINGS, [name, 1, 1, 1]];
  const added = (file: Uint8Array) => imported(file).episode.champions[2].name;
  expect(added(workbookOf({ Old: tab('Old'), CHAMPIONS: tab('Named') }))).toBe('Named');
  expect(added(workbookOf({ Notes: [['name'], ['x']], Old: tab('Old'), Heroes: tab('Fits') }, ['Old']))).toBe(
    'Fits',
  );
});

test('the kind follows from the file’s name, or else from its columns', () => {
  const guess = (name: string, text: string) =>
    guessList(authoring, name, readWorkbook(authoring, name, strToU8(text)).value!);
  expect(guess('My Opponents (2).csv', 'id,health')).toBe('opponents');
  expect(guess('cards.csv', 'name;tier;health')).toBe('opponents');
  expect(guess('cards.csv', 'name,text,rating')).toBe('challenges');
  expect(guess('cards.csv', 'name,text,effects')).toBe('events');
});

test.each([
  ['a.xls', strToU8('anything'), '(.xls)'],
  ['a.xlsx', new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1]), '(.xls), or one with a password'],
  ['a.ODS', strToU8('anything'), '(.ods)'],
  ['a.xlsx', zipSync({ mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet') }), '(.ods)'],
  ['a.xlsx', zipSync({ 'word/document.xml': strToU8('<a/>') }), 'no Excel workbook'],
  ['a.xlsx', workbookOf({ Sheet1: [HEADINGS] }).subarray(0, 700), 'damaged'],
])('%s is refused by name (%#)', (name, file, cause) => {
  expect(imported(file, 'champions', EPISODE, name).messages).toEqual([expect.stringContaining(cause)]);
});

const SHEET = 'worksheets/sheet1.xml';

test.each([
  ['The sheet “Heroes” is damaged after row 1.', SHEET, '<row r="2"', '<row r="two"'],
  ['The sheet “Heroes” is damaged in row 2, column A.', SHEET, '<v>4</v>', '<v>99</v>'],
  ['The sheet “Heroes” is damaged in row 2, column B.', SHEET, '<v>7</v>', '<v>7?</v>'],
  ['The sheet “Heroes” is damaged.', SHEET, /<row r="2".*/, ''],
  ['The sheet “Heroes” is missing.', 'workbook.xml', 'rId0', 'rId5'],
  ['The workbook’s part “xl/sharedstrings.xml” is damaged.', 'sharedStrings.xml', '</sst>', ''],
  ['The workbook’s part “xl/worksheets/gone.xml” is missing.', '_rels/workbook.xml.rels', 'sheet1', 'gone'],
])('damage is not passed over in silence: %s', (message, part, sound, damaged) => {
  const parts = unzipSync(workbookOf({ Heroes: [HEADINGS, ['ann', 7]] }));
  parts[`xl/${part}`] = strToU8(strFromU8(parts[`xl/${part}`]).replace(sound, damaged));
  expect(imported(zipSync(parts)).messages).toEqual([expect.stringContaining(message)]);
});

test('a workbook that unpacks to too much is refused, whatever it says of its size', () => {
  const file = Buffer.from(zipSync({ 'xl/sharedStrings.xml': new Uint8Array(33 * 2 ** 20) }, { level: 1 }));
  const UNPACKED_SIZE_AT = 22;
  file.writeUInt32LE(100, UNPACKED_SIZE_AT);
  expect(imported(file).messages).toEqual(['The workbook unpacks to more than the limit of 32 MB.']);
});
