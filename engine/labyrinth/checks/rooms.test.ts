import { expect, test } from 'vitest';
import { cellNamed } from '../../core/grid';
import type { Room } from '../../generated/labyrinth';
import { readPlan, ROOM_GRID, SIDE_NAMES, signPlace } from '../rooms/plan';
import { roomChecks, roomProblems } from './rooms';

/** An open room with its gear on b2. Each change is a square, or a square and a side, and then a sign: "c1 north -". */
function roomWith(...changes: string[]): Room {
  const lines = Array.from({ length: 11 }, (_, line) => [...(line % 2 ? ' . . . . . ' : '+ + + + + +')]);
  for (const change of ['b2 G', ...changes]) {
    const [name, ...rest] = change.split(' ');
    const side = rest.length > 1 ? SIDE_NAMES.findIndex((each) => each === rest[0]) : undefined;
    const { line, column } = signPlace(cellNamed(ROOM_GRID, name), side);
    lines[line][column] = rest.at(-1)!;
  }
  return { name: 'Hall', plan: lines.map((signs) => signs.join('')) };
}

const findings = (room: Room) =>
  roomProblems(room, '/room').map(({ code, cell }) => [code, cell].join(' ').trim());
const around = (name: string, sign: string): string[] => SIDE_NAMES.map((side) => `${name} ${side} ${sign}`);
const DIAGONALS = ['a1', 'b2', 'c3', 'd4', 'e5', 'e1', 'd2', 'b4', 'a5'];

test('an open room with its gear off the centre passes every check', () => {
  expect(roomChecks(readPlan(roomWith())).filter(({ passed }) => !passed)).toEqual([]);
});

test.each<[string, string[], string[]]>([
  ['no gear', ['b2 O'], ['one-gear']],
  ['two gears', ['d4 G'], ['one-gear b2']],
  ['water beside a bridge over lava', ['c2 W', 'c4 l', 'd4 L'], ['one-liquid c2']],
  ['a portcullis on the border', ['e2 east #'], ['inner-gates e2']],
  ['a wall in the middle of a side', ['c5 south -'], ['middle-doors c5']],
  ['a small bridge in the middle of a side', ['a3 w'], ['middle-doors a3']],
  ['two first edges shut', ['a1 north -', 'e1 east |'], []],
  ['three first edges shut', ['a1 north -', 'e1 east :', 'e5 O'], ['corner-doors e1']],
  ['three fourth edges shut', ['d1 north -', 'e4 east |', 'a2 west |'], ['offset-doors e4']],
  [
    'three second and fifth edges shut',
    ['b1 north -', 'e2 east |', 'a4 west |', 'e1 north -', 'e5 east |', 'a1 west |'],
    [],
  ],
  ['a walled-in square', around('d4', '|'), ['connected-ground d4']],
  ['a square behind portcullises', around('d4', '#'), []],
  ['an island that a jump reaches', ['d3 O', 'c4 O', 'e4 O', 'd5 O'], []],
  ['an island among 3D obstacles', ['d3 X', 'c4 X', 'e4 X', 'd5 X', 'e5 X'], ['connected-ground d4']],
  ['a gear behind portcullises', around('b2', '#'), ['reachable-gear b2']],
  ['the gear in the centre', ['b2 .', 'c3 G'], ['changed-by-turning']],
])('a room with %s', (_, changes, expected) => {
  expect(findings(roomWith(...changes))).toEqual(expected);
});

test('pits along both diagonals part every side from the others', () => {
  expect(findings(roomWith(...DIAGONALS.map((name) => `${name} O`), 'c2 G'))).toContain('linked-sides');
});

test('floor under mist is not plain', () => {
  const rows = (count: number): string[] =>
    [...'abcde'].flatMap((x) => [1, 3, 4, 5].map((y) => x + y)).slice(0, count);
  expect(findings({ ...roomWith(), mist: rows(16) })).toEqual([]);
  expect(findings({ ...roomWith(), mist: rows(17) })).toEqual(['enough-floor']);
});

test('a plan that cannot be read is faulted by its line, and judged no further', () => {
  const { plan } = roomWith();
  const said = (room: Room) =>
    roomProblems(room, '/room').map(({ code, path, message }) => `${code} ${path} ${message}`);
  expect(said({ plan: [] })).toEqual(['plan-size /room/plan The room has a plan of 0 lines, but needs 11.']);
  expect(said({ plan: plan.with(1, plan[1].trimEnd()) })).toEqual([
    expect.stringMatching(/^plan-size \/room\/plan\/1 .*10 signs in line 2/),
  ]);
  expect(said(roomWith('b2 g'))).toEqual([
    expect.stringMatching(/^unknown-sign \/room\/plan\/3 The room “Hall” has “g” on b2/),
  ]);
  expect(findings(roomWith('e5 south ='))).toEqual(['unknown-sign e5']);
});
