import { expect, test } from 'vitest';
import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { sheetFiles } from '../../import/sheets/export-sheets';
import { importSheet } from '../../import/sheets/import-sheet';
import { workbookOf } from '../../import/sheets/testing/workbooks';
import { readWorkbook, sheetFor } from '../../import/sheets/workbook';
import { authoring, HALLS } from './testing/drafts';

function imported(bytes: Uint8Array, list: 'characters' | 'objects', name = 'cards.csv') {
  const sheet = sheetFor(authoring, readWorkbook(authoring, name, bytes).value!, list);
  const { value, problems } = importSheet(authoring, authoring.blank(), list, sheet);
  return {
    cards: (value?.episode as LabyrinthEpisode | undefined)?.[list],
    messages: problems.map(({ message }) => message),
  };
}

const typed = (traits: string) => imported(Buffer.from(`name,traits\nThing,"${traits}"`), 'objects');

test.each(['characters', 'objects'] as const)(
  'the bundled %s go out as phrases, and come back whole',
  (list) => {
    const { bytes } = sheetFiles(authoring, HALLS).find(({ name }) => name === `${list}.csv`)!;
    expect(Buffer.from(bytes).toString()).not.toContain('{');
    expect(Buffer.from(bytes).toString()).toMatch(/id,name,(speed,strength,)?traits,/);
    expect(imported(bytes, list)).toEqual({ cards: HALLS[list], messages: [] });
  },
);

test.each([
  ['Wall walk, fly', [{ type: 'wall-walk' }, { type: 'fly' }]],
  ['Flight; Dragon’s bane 4', [{ type: 'fly' }, { type: 'dragonslayer', amount: 4 }]],
  ['sure-footed falling rocks', [{ type: 'cross', terrain: 'rocks' }]],
  ['bonus +2 defending', [{ type: 'bonus', amount: 2, when: 'defending' }]],
  ['summon lava Fire Elemental', [{ type: 'summon', terrain: 'lava', character: 'fire-elemental' }]],
  ['summon water other/imp-2', [{ type: 'summon', terrain: 'water', character: 'other/imp-2' }]],
])('%s can be typed', (text, traits) => {
  expect(typed(text).cards![0].traits).toEqual(traits);
});

test('a workbook holds both kinds, each on its tab', () => {
  const file = workbookOf({
    Objects: [
      ['Name', 'Once'],
      ['Match', { xml: ' t="b"><v>1</v>' }],
    ],
    Characters: [
      ['Name', 'Speed', 'Strength', 'Traits'],
      ['Sweep', 5, 0, 'leap 2'],
    ],
  });
  expect(imported(file, 'objects', 'cards.xlsx').cards).toEqual([{ id: 'match', name: 'Match', once: true }]);
  expect(imported(file, 'characters', 'cards.xlsx').cards).toMatchObject([
    { speed: 5, strength: 0, traits: [{ type: 'leap', amount: 2 }] },
  ]);
});

test('an object’s only user can be given by name', () => {
  const { cards } = imported(Buffer.from('Name;Only for;Once\nBellows;Red Dragon;x'), 'objects');
  expect(cards).toEqual([{ id: 'bellows', name: 'Bellows', onlyFor: 'red-dragon', once: true }]);
});

test.each([
  ['summon water', 'must read: summon pit/rift/lava/water/waterfall/rocks CHARACTER'],
  ['leap', 'must read: leap NUMBER'],
  ['leap 9', '4'],
  ['juggle', 'is not understood'],
])('%s is refused, with its cell and the cause', (text, cause) => {
  const { cards, messages } = typed(text);
  expect(cards).toBeUndefined();
  expect(messages).toEqual([expect.stringMatching(new RegExp(`^Row 2, column B \\(traits\\): .*${cause}`))]);
});
