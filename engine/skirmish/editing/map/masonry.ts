// Whole rooms, and single and double doors.
import { NO_CELL } from '../../../core/grid';
import type { MapContent } from '../../../generated/skirmish';
import { gridOf } from '../../map/board';
import { cellToward, neighboursOf, type Offset } from '../../map/geometry';
import { type DrawnTerrain, isDoor, isFloor } from '../../map/terrain';
import { painted, terrainOf } from './painting';
import { squaresOf } from './squares';

const SIDES: readonly Offset[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

function terrainsOf(map: MapContent): (cell: number) => DrawnTerrain {
  const squareAt = squaresOf(map);
  return (cell) => (cell === NO_CELL ? 'wall' : terrainOf(squareAt(cell)));
}

/** The squares round some others, corners too. */
export function rimOf(map: MapContent, cells: readonly number[]): number[] {
  const [grid, inside] = [gridOf(map), new Set(cells)];
  return [...new Set(cells.flatMap((cell) => neighboursOf(grid, cell)))].filter((cell) => !inside.has(cell));
}

/** Clears the walls and doors inside it, and walls it in. Its furniture stays, as do the doors that lead to it. */
export function withRoom(map: MapContent, cells: readonly number[]): MapContent {
  const terrainAt = terrainsOf(map);
  const dug = painted(
    map,
    cells.filter((cell) => !isFloor(terrainAt(cell))),
    { terrain: 'floor' },
  );
  return painted(
    dug,
    rimOf(map, cells).filter((cell) => !isDoor(terrainAt(cell))),
    { terrain: 'wall' },
  );
}

/**
 * The neighbours that suit best as the other leaf of a double door: there is a way through both, and walls hold the
 * pair at either end. Where several are as good, the caller chooses.
 */
export function secondLeaves(map: MapContent, cell: number): number[] {
  const [grid, terrainAt] = [gridOf(map), terrainsOf(map)];
  const beside = (from: number, across: number, down: number): DrawnTerrain =>
    terrainAt(cellToward(grid, from, [across, down]));
  const rated = SIDES.flatMap(([across, down]) => {
    const other = cellToward(grid, cell, [across, down]);
    if (other === NO_CELL) return [];
    const ways = [cell, other].flatMap((leaf) => [beside(leaf, down, across), beside(leaf, -down, -across)]);
    const posts = [beside(cell, -across, -down), beside(other, across, down)];
    const merit = 2 * ways.filter(isFloor).length + posts.filter((post) => post === 'wall').length;
    return { other, merit: merit + Number(isDoor(terrainAt(other))) };
  });
  const best = Math.max(...rated.map(({ merit }) => merit));
  return rated.flatMap(({ other, merit }) => (merit === best ? other : []));
}

/** Hangs closed doors. Where they all hang already, it opens or closes them. */
export function withDoors(map: MapContent, leaves: readonly number[]): MapContent {
  const terrainAt = terrainsOf(map);
  const areClosed = leaves.every((leaf) => terrainAt(leaf) === 'closed-door');
  return painted(map, leaves, { terrain: areClosed ? 'open-door' : 'closed-door' });
}

/** Walls up the doors among some squares. */
export function withoutDoors(map: MapContent, cells: readonly number[]): MapContent {
  const terrainAt = terrainsOf(map);
  return painted(
    map,
    cells.filter((cell) => isDoor(terrainAt(cell))),
    { terrain: 'wall' },
  );
}
