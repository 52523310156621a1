import { expect, test } from 'vitest';
import type { SkirmishEpisode } from '../../generated/skirmish';
import { sheetFiles } from '../../import/sheets/export-sheets';
import { importSheet } from '../../import/sheets/import-sheet';
import { CardSheet } from '../../import/sheets/table';
import { guessList, readWorkbook, sheetFor } from '../../import/sheets/workbook';
import { TABLE_NAMES, type TableName } from '../content/tables';
import { authoring, WARS } from './testing/drafts';

const FILES = sheetFiles(authoring, WARS);

function imported<Of extends TableName>(list: Of, file: string | Uint8Array, into = authoring.blank()) {
  const sheets = readWorkbook(authoring, 'rows.csv', Buffer.from(file)).value!;
  const { value, problems } = importSheet(authoring, into, list, sheetFor(authoring, sheets, list));
  return {
    rows: (value?.episode as SkirmishEpisode | undefined)?.[list],
    messages: problems.map(({ message }) => message),
  };
}

const typed = (column: string, text: string) =>
  imported('skills', `id,${column}\nwallop,"${text.replaceAll('"', '""')}"`, authoring.starter());

test.each(TABLE_NAMES)('the bundled %s go out in words, and come back whole', (list) => {
  const { bytes } = FILES.find(({ name }) => name === `${list}.csv`)!;
  expect(Buffer.from(bytes).toString()).not.toMatch(/[[{]/);
  expect(imported(list, bytes)).toEqual({ rows: WARS[list], messages: [] });
  expect(imported(list, bytes, WARS).rows).toBe(WARS[list]);
  expect(guessList(authoring, 'export.csv', readWorkbook(authoring, 'export.csv', bytes).value!)).toBe(list);
});

test.each([
  ['values', 'Chivalry / LIBERTY', ['chivalry', 'liberty']],
  ['triggers', 'Before roll, hit', ['before-roll', 'hit']],
  ['target', 'All within enemies within Command', { type: 'all-within', who: 'enemies', within: 'command' }],
  ['about', 'ally range 2', { who: 'ally', range: 2 }],
  [
    'conditions',
    'damage (fire, cold); injuries at most 0',
    [
      { type: 'damage', types: ['fire', 'cold'] },
      { type: 'injuries', atMost: 0 },
    ],
  ],
  ['effects', 'modify Defence -1 lasts turn', [{ type: 'modify', stat: 'def', amount: -1, lasts: 'turn' }]],
  [
    'effects',
    'Attack free plus S-Pow area(wave 1) onHit (push 2, contest Strength success (slay))',
    [
      {
        type: 'attack',
        free: true,
        plus: ['sPow'],
        area: { shape: 'wave', size: 1 },
        onHit: [
          { type: 'push', amount: 2 },
          { type: 'contest', stat: 'str', success: [{ type: 'slay' }] },
        ],
      },
    ],
  ],
  [
    'effects',
    'choose ("Mend (a bit); now" (heal 1); “Rest” ())',
    [
      {
        type: 'choose',
        choices: [
          { name: 'Mend (a bit); now', effects: [{ type: 'heal', amount: 1 }] },
          { name: 'Rest', effects: [] },
        ],
      },
    ],
  ],
])('%s can be typed as %s', (column, text, value) => {
  const { rows, messages } = typed(column, text);
  expect(messages).toEqual([]);
  expect(rows![0]).toHaveProperty(column, value);
});

test.each([
  ['values', 'chivalry, greed', '“greed” is not chivalry, diplomacy'],
  ['triggers', '', 'It cannot be empty'],
  ['triggers', 'hit, injured, struck, removed', '3'],
  ['effects', 'attack on hit (push 2', 'is not closed'],
  ['effects', 'push 2)', 'was not opened'],
  ['effects', 'attack (push 2)', 'must read: attack'],
  ['effects', 'attack on hit (push 20)', '9'],
  ['effects', 'attack on hit (juggle)', '“juggle” is not understood'],
  ['effects', `${'attack on hit ('.repeat(40)}${')'.repeat(40)}`, 'nested deeper'],
])('in %s, “%s” is refused with its cell and the cause', (column, text, cause) => {
  const { rows, messages } = typed(column, text);
  expect(rows).toBeUndefined();
  expect(messages).toEqual([
    expect.stringMatching(new RegExp(`^Row 2, column B \\(${column}\\): .*${cause}`)),
  ]);
});

test('traits can be given by their names', () => {
  const { rows } = imported('accessories', 'Name;Points;Hands;Traits\nBuckler;2;1;Block 2, Dazzle');
  expect(rows).toEqual([
    { id: 'buckler', name: 'Buckler', points: 2, hands: 1, traits: ['block-2', 'dazzle'] },
  ]);
});

test('the table gives an ability in its rules text', () => {
  const words = new CardSheet(authoring, 'skills').wordsOf(authoring.starter().skills[2]);
  expect(words).toEqual(
    expect.arrayContaining(['action', 'friend range 2', expect.stringMatching(/^Pick .* injury/)]),
  );
});
