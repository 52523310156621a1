import { expect, test } from 'vitest';
import { buildBoard } from './board';
import { holdsStronghold, NO_ROOM } from './spaces';

/** The map with each room's squares as a letter, and each hallway's as a digit. */
function recognised(rows: string[]): string[] {
  const { hallways, roomAt, grid } = buildBoard({ id: 'map', name: 'Map', rows });
  const signOf = (sign: string, cell: number): string | number => {
    const hallway = hallways.findIndex((cells) => cells.includes(cell));
    return roomAt[cell] !== NO_ROOM ? 'ABCD'[roomAt[cell]] : hallway < 0 ? sign : hallway + 1;
  };
  return rows.map((row, y) => [...row].map((sign, x) => signOf(sign, y * grid.width + x)).join(''));
}

test.each([
  ['a room may be an L, and a niche in it is a hallway', ['..##', '....', '...#'], ['AA##', 'AAA1', 'AAA#']],
  ['a hallway may bend and fork', ['...', '#.#', '#..'], ['111', '#1#', '#11']],
  ['two hallways side by side are a room', ['....', '#..#'], ['1AA2', '#AA#']],
  ['double doors keep two rooms apart, open or shut', ['..+..', '../..'], ['AA+BB', 'AA/BB']],
  [
    'rooms that meet at a corner stay apart',
    ['..##', '..##', '##..', '##..'],
    ['AA##', 'AA##', '##BB', '##BB'],
  ],
  ['terrain is part of its room', ['Xc', 'o!'], ['AA', 'AA']],
])('%s', (_, rows, expected) => {
  expect(recognised(rows)).toEqual(expected);
});

test.each([
  [['....', '....', '....'], true],
  [['...', '...', '...', '...'], true],
  [['.....', '.....', '...##'], false],
])('a Stronghold needs a whole block of 3 by 4: %j', (rows, holds) => {
  const { grid, rooms } = buildBoard({ id: 'map', name: 'Map', rows });
  expect(holdsStronghold(grid, rooms[0])).toBe(holds);
});
