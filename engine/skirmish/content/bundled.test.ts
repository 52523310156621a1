import { expect, test } from 'vitest';
import { problemsIn } from '../checks/testing/drafts';
import { buildBoard } from '../map/board';
import { neighboursOf } from '../map/geometry';
import { guidelineFor, terrainCells } from '../map/guidelines';
import { DRAWN_TERRAINS, isDoor } from '../map/terrain';
import { gather } from '../set-up';
import { WARS } from '../testing/staged-table';
import { pointsOf } from './profile';
import { effectsIn, VALUES } from './vocabulary';
import { rowsOf } from './tables';

const BATTLES = WARS.scenarios!.map(({ id }) =>
  gather({ episode: WARS.id, scenario: id, mode: 'battle', seed: 0 }, () => WARS),
);
const BOARDS = WARS.maps.map(buildBoard);
const FULL_GROUPS = WARS.battlegroups.filter(({ pointLimit }) => pointLimit === undefined);

test('The Undercroft Wars has no problem, not even a warning', () => {
  expect(problemsIn(WARS)).toEqual([]);
});

test('its scenarios use every objective, map and battlegroup', () => {
  const objectives = BATTLES.flatMap(({ rules }) => [rules.objective, ...rules.minors]);
  expect(new Set(objectives)).toEqual(
    new Set(['stronghold', 'breakthrough', 'treasure-hunt', 'mining', 'control']),
  );
  expect(new Set(BATTLES.map(({ board }) => board.content))).toEqual(new Set(WARS.maps));
  expect(new Set(BATTLES.flatMap(({ battlegroups }) => battlegroups))).toEqual(new Set(WARS.battlegroups));
});

test('its maps have every kind of terrain, every level, single and double doors, and an open edge', () => {
  expect(new Set(BOARDS.flatMap(({ terrain }) => terrain))).toEqual(new Set(DRAWN_TERRAINS));
  expect(new Set(BOARDS.flatMap(({ levels }) => levels))).toEqual(new Set([0, 1, 2, 3]));
  const leaves = BOARDS.flatMap(({ grid, doors, terrain }) =>
    doors.map((door) => 1 + neighboursOf(grid, door, true).filter((cell) => isDoor(terrain[cell])).length),
  );
  expect(new Set(leaves)).toEqual(new Set([1, 2]));
  expect(BOARDS.some(({ isOpen }) => isOpen)).toBe(true);
});

test.each(BATTLES)(
  '$scenario.name has its words, and about the advised squares',
  ({ scenario, board, rules }) => {
    const { description, story: { intro, attacker, defender, draw } = {} } = scenario;
    expect([description, intro, attacker, defender, draw]).not.toContain(undefined);
    expect(Math.abs(board.floor.length / guidelineFor(rules.pointLimit).squares - 1)).toBeLessThan(0.2);
  },
);

test('the first scenario is a short one, and the last leaves the terrain to the players', () => {
  const [first, last] = [BATTLES[0], BATTLES.at(-1)!];
  expect([first.rules.turns, ...first.battlegroups.map(({ characters }) => characters.length)]).toEqual([
    3, 3, 3,
  ]);
  expect([last.scenario.placeTerrain, terrainCells(last.board)]).toEqual([true, last.board.doors]);
});

test('six battlegroups spend their 250 points, on every value, and no two declare the same pair', () => {
  expect(FULL_GROUPS.map((group) => pointsOf(WARS, group) >= 240)).toEqual(Array(6).fill(true));
  expect(new Set(FULL_GROUPS.flatMap(({ values }) => values))).toEqual(new Set(VALUES));
  expect(new Set(FULL_GROUPS.map(({ values }) => values.toSorted().join())).size).toBe(6);
});

test('some of them use the reserves', () => {
  const skills = FULL_GROUPS.flatMap(({ characters }) => characters).flatMap((each) =>
    rowsOf(WARS, 'skills', each.skills),
  );
  expect(skills.flatMap(effectsIn).map(({ type }) => type)).toContain('to-reserves');
});
