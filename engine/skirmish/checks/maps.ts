// What is wrong with a map whatever is played on it. objectives.ts holds what an objective asks of it.
import { error, errorsIn, pointer, type Problem, warning } from '../../core/problems';
import { count } from '../../core/words';
import { nameOf } from '../../editing/things';
import type { MapContent } from '../../generated/skirmish';
import { settleRules } from '../content/rules';
import { type Board, buildBoard } from '../map/board';
import { cellToward, type Offset } from '../map/geometry';
import { mostTerrain, terrainCells } from '../map/guidelines';
import { regionsOf } from '../map/walks';
import { standable } from '../map/zones';
import { signProblems } from './signs';
import { spotProblems } from './spots';

/** A map that is half drawn can have hundreds of one fault. */
const MOST_OF_A_KIND = 5;
const AXES: readonly Offset[] = [
  [1, 0],
  [0, 1],
];

function onRows(board: Board, path: string, code: string, cell: number, words: string): Problem {
  const message = `On the map “${nameOf(board.content)}”, ${words}.`;
  return { ...warning(code, pointer(path, 'rows'), message), cell: board.names[cell] };
}

function doorWarnings(board: Board, path: string): Problem[] {
  const { grid, terrain, doors, names } = board;
  const leadsOn = (door: number, [across, down]: Offset): boolean =>
    [1, -1].every(
      (way) => (terrain[cellToward(grid, door, [way * across, way * down])] ?? 'wall') !== 'wall',
    );
  const words = (door: number): string =>
    `the door on ${names[door]} leads nowhere. Entry points and exits are placed in play, so need no door`;
  return doors
    .filter((door) => !AXES.some((axis) => leadsOn(door, axis)))
    .slice(0, MOST_OF_A_KIND)
    .map((door) => onRows(board, path, 'blind-door', door, words(door)));
}

function cutOffWarnings(board: Board, path: string, climb: number): Problem[] {
  const [mainland, ...islands] = regionsOf(board, climb);
  if (islands.length === 0) return [];
  const ignoringLevels = new Set(regionsOf(board, Infinity).find((region) => region.includes(mainland[0])));
  const floor = new Set(board.floor);
  return islands
    .filter((island) => island.some((cell) => floor.has(cell)))
    .slice(0, MOST_OF_A_KIND)
    .map((island) => {
      const cell = island.find((each) => floor.has(each))!;
      const place = island.length > 1 ? `the ${island.length} squares round ` : '';
      const cause = ignoringLevels.has(cell)
        ? `a step is too steep, as a character climbs ${count(climb, 'level')} at a time`
        : 'walls or impassable terrain are in the way';
      return onRows(
        board,
        path,
        'cut-off',
        cell,
        `nobody can walk to ${place}${board.names[cell]} and back: ${cause}`,
      );
    });
}

function clutterWarnings(board: Board, path: string): Problem[] {
  const [held, most] = [terrainCells(board).length, mostTerrain(board)];
  const message = `The map “${nameOf(board.content)}” has ${held} squares of terrain, counting doors and raised floor. The supplement advises no more than a quarter of a dungeon, which is ${most}.`;
  return held <= most || board.isOpen ? [] : [warning('much-terrain', pointer(path, 'rows'), message)];
}

/** Where the rows are wrong, the names of squares cannot be trusted, so nothing more is said. */
export function mapProblems(map: MapContent, path: string, climb = settleRules().climb): Problem[] {
  const misread = signProblems(map, path);
  if (errorsIn(misread).length > 0) return misread;
  const board = buildBoard(map);
  if (standable(board).length === 0)
    return [error('no-floor', pointer(path, 'rows'), `The map “${nameOf(map)}” has no floor to stand on.`)];
  return [
    ...misread,
    ...spotProblems(board, path),
    ...doorWarnings(board, path),
    ...cutOffWarnings(board, path, climb),
    ...clutterWarnings(board, path),
  ];
}
