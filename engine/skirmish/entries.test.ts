// Every entry of the bundled tables, played through actions.
import { describe, expect, test } from 'vitest';
import type { Skill } from '../generated/skirmish';
import { type Row, rowOf, TABLE_NAMES } from './content/tables';
import { complaintsAbout } from './testing/runner/runner';
import { WARS } from './testing/stage';

test('the tables hold all of the supplement’s entries', () => {
  expect(Object.fromEntries(TABLE_NAMES.map((table) => [table, WARS[table].length]))).toEqual({
    ...{ races: 27, tarot: 40, weapons: 29, enchantments: 16, accessories: 13 },
    ...{ armours: 7, enhancements: 16, skills: 96, traits: 30 },
  });
});

describe.each(TABLE_NAMES)('of the %s', (table) => {
  test.each(WARS[table] as Row[])('$id changes a game as its text says', (row) => {
    expect(complaintsAbout(table, row)).toEqual([]);
  });
});

describe('the runner fails', () => {
  const dodge = rowOf(WARS, 'skills', 'dodge')!;
  const dodging = (amount: number): Skill => ({
    ...dodge,
    effects: [{ type: 'modify', stat: 'def', amount }],
  });

  test('on gear that does nothing', () => {
    const dud = { id: 'dud', name: 'Dud', points: 3 };
    const same = ['A game goes the same way without it.'];
    expect(complaintsAbout('armours', { ...dud, def: 0, armor: 0 })).toEqual(same);
    expect(complaintsAbout('accessories', { ...dud, hands: 1 })).toEqual(same);
  });

  test('on a skill that does nothing, or something else than the rules say', () => {
    expect(complaintsAbout('skills', dodging(0))).toEqual([
      expect.stringContaining('gives “att 2 vs 6; user E-2'),
    ]);
    expect(complaintsAbout('skills', dodging(3))).toEqual([
      expect.stringContaining('gives “att 2 vs 9; user E-2'),
    ]);
    expect(complaintsAbout('skills', { ...dodge, id: 'dud' })).toEqual(['Nothing says what dud should do.']);
  });

  test('on a clause of the text that changes nothing in play', () => {
    const padded: Skill = { ...dodge, effects: [...dodge.effects, { type: 'wreck' }] };
    expect(complaintsAbout('skills', padded)).toEqual([
      'Its text changes, and its play does not: without /effects/1.',
    ]);
  });
});
