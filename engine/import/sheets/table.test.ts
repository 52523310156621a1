import { expect, test } from 'vitest';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { CardSheet } from './table';
import { authoring, EPISODE } from './testing/importing';

const sheet = new CardSheet(authoring, 'champions');
const at = (top: number, key: string) => {
  const left = sheet.columns.findIndex((column) => column.key === key);
  return { top, bottom: top, left, right: left };
};
const pasted = (...paste: [number[], ReturnType<typeof at>, string]) =>
  sheet.paste(EPISODE, ...paste).value!.episode as ExpeditionEpisode;

test('numbers sort as numbers, and empty cells last', () => {
  expect(sheet.order(EPISODE, '', { key: 'health', isDescending: true })).toEqual([1, 0]);
  for (const isDescending of [true, false])
    expect(sheet.order(EPISODE, '', { key: 'epithet', isDescending })).toEqual([0, 1]);
});

test('a search finds every word, in effects too', () => {
  expect(sheet.order(EPISODE, 'BÓLD ann', null)).toEqual([0]);
  const events = [
    { id: 'a', effects: [] },
    { id: 'b', effects: [{ type: 'gold', amount: 2 }] },
  ];
  expect(
    new CardSheet(authoring, 'events').order(
      { ...EPISODE, events } as ExpeditionEpisode,
      'gain 2 gold',
      null,
    ),
  ).toEqual([1]);
});

test('a block lands on the rows on show, and its further rows become cards', () => {
  const { champions } = pasted([1], at(0, 'name'), '"Big" Bo\t7\r\nCy\t2\r\n');
  expect(champions).toMatchObject([
    EPISODE.champions[0],
    { id: 'bo', name: '"Big" Bo', health: 7 },
    { id: 'cy', health: 2 },
  ]);
  expect(authoring.ruleset.checkSchema({ ...EPISODE, champions }).value).toBeDefined();
});

test('a block with headings goes by them, wherever the cursor is', () => {
  expect(pasted([0, 1], at(0, 'colour'), 'Skill\tName\n4\tBo').champions).toEqual([
    EPISODE.champions[0],
    { ...EPISODE.champions[1], skill: 4 },
  ]);
});

test('one value fills the selection', () => {
  expect(pasted([0, 1], { ...at(0, 'energy'), bottom: 1 }, '9\n').champions).toMatchObject([
    { energy: 9 },
    { energy: 9 },
  ]);
});

test('a bad cell is named as the table shows it', () => {
  expect(sheet.paste(EPISODE, [1, 0], at(0, 'health'), '3\nmany')).toMatchObject({
    problems: [{ message: 'Row 2 (Ann), Health: “many” is not a whole number from 1 to 99.' }],
  });
  expect(sheet.paste(EPISODE, [0, 1], at(0, 'colour'), '\tx').problems[0].message).toContain('too wide');
});

test('references follow a new id, and go with deleted cards', () => {
  expect(pasted([0, 1], at(0, 'id'), 'anna').scenarios![0].party).toEqual(['anna', 'bo']);
  expect(sheet.paste(EPISODE, [0, 1], at(0, 'id'), 'bo').value).toBeUndefined();
  const left = sheet.without(pasted([], at(0, 'name'), 'Cy\nDi'), [0, 2]) as ExpeditionEpisode;
  expect([left.champions.map(({ id }) => id), left.scenarios![0].party]).toEqual([['bo', 'di'], ['bo']]);
});

test('what is copied pastes back as it was', () => {
  const episode = pasted([0, 1], at(0, 'description'), '"\'=two\nlines"');
  const all = { top: 0, bottom: 1, left: 0, right: sheet.columns.length - 1 };
  const block = sheet.copy(episode, [0, 1], all);
  expect(episode.champions[0].description).toBe('=two\nlines');
  expect(block).toContain('"\'=two\nlines"');
  expect(pasted([0, 1], all, block)).toEqual(episode);
});
