import { expect, test, vi } from 'vitest';
import { readPlan } from '../../../../engine/labyrinth/rooms/plan';
import { stage } from '../../../../engine/labyrinth/testing/stage';
import { bridgeQuarters } from './ground';
import { areaOfCells, terrainOf } from './terrain';
import { spansOf } from './walls';

vi.stubGlobal('document', { fonts: { load: () => Promise.resolve() } });

const PLAN = readPlan({
  plan: [
    '+-+ + + + +',
    ' . . W . . ',
    '+ + + + + +',
    ' .#. w . . ',
    '+ + + + + +',
    ' . . W w W ',
    '+ + + + + +',
    ' . . . . . ',
    '+ + + + + +',
    ' . . . . . ',
    '+ + + + + +',
  ],
});

test('a bridge runs from ground to ground', () => {
  expect([bridgeQuarters(PLAN, 7), bridgeQuarters(PLAN, 13)]).toEqual([0, 1]);
});

test('an inner edge is drawn once, and shows a mark from either of its squares', () => {
  const looksWith = (...marks) => spansOf(PLAN, marks).map(({ look }) => look);
  expect(looksWith()).toEqual(['wall', 'gate']);
  expect(looksWith({ kind: 'open-gate', square: 5, side: 0 })).toEqual(['wall', 'open-gate']);
  expect(looksWith({ kind: 'broken-gate', square: 6, side: 2 })).toEqual(['wall', 'broken-gate']);
});

test('only the rooms that changed are painted again', () => {
  const { table, state } = stage();
  const before = terrainOf(table, state.rooms);
  const turned = state.rooms.with(2, { ...state.rooms[2]!, quarters: 1 });
  expect(terrainOf(table, structuredClone(state.rooms)).changesSince!(before)).toEqual([]);
  expect(terrainOf(table, turned).changesSince!(before)).toEqual([
    areaOfCells(table.board, table.board.places[2].cells),
  ]);
  expect(terrainOf(stage({ scenario: 'grail' }).table, []).changesSince!(before)).toBeUndefined();
});
