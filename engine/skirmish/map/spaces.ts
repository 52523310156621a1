// Tells rooms from hallways.
import { type Grid, NO_CELL } from '../../core/grid';
import { cellToward, groupOf, neighboursOf, WAYS } from './geometry';
import { isFloor, type Terrain } from './terrain';

export interface Spaces {
  /** Each is its cells. Both lists are in reading order. */
  readonly rooms: readonly (readonly number[])[];
  readonly hallways: readonly (readonly number[])[];
  /** By cell: the index of its room, or NO_ROOM. */
  readonly roomAt: readonly number[];
}

export const NO_ROOM = -1;

export function spacesOf(grid: Grid, terrain: readonly Terrain[]): Spaces {
  const floorAt = (cell: number): boolean => cell !== NO_CELL && isFloor(terrain[cell]);
  const isRoomy = terrain.map(
    (_, cell) =>
      floorAt(cell) &&
      [0, 2, 4, 6].some((way) =>
        [0, 1, 2].every((turn) => floorAt(cellToward(grid, cell, WAYS[(way + turn) % 8]))),
      ),
  );
  const [rooms, hallways]: number[][][] = [[], []];
  const roomAt = terrain.map(() => NO_ROOM);
  const seen = new Set<number>();
  terrain.forEach((_, start) => {
    if (!floorAt(start) || seen.has(start)) return;
    const cells = groupOf(grid, start, (cell) => floorAt(cell) && isRoomy[cell] === isRoomy[start]);
    for (const cell of cells) {
      seen.add(cell);
      if (isRoomy[start]) roomAt[cell] = rooms.length;
    }
    (isRoomy[start] ? rooms : hallways).push(cells);
  });
  return { rooms, hallways, roomAt };
}

/** Whether some cells hold a block of 3 by 4, either way round, as a Stronghold must. */
export function holdsStronghold(grid: Grid, cells: readonly number[]): boolean {
  const inside = new Set(cells);
  const fits = (corner: number, width: number, height: number): boolean =>
    Array.from({ length: width * height }, (_, nth) =>
      cellToward(grid, corner, [nth % width, Math.floor(nth / width)]),
    ).every((cell) => inside.has(cell));
  return cells.some((corner) => fits(corner, 3, 4) || fits(corner, 4, 3));
}

/** The squares by which a room lies open: those of hallways beside it, and open doors. */
export function openingsOf(grid: Grid, terrain: readonly Terrain[], room: readonly number[]): number[] {
  const inside = new Set(room);
  const around = new Set(room.flatMap((cell) => neighboursOf(grid, cell, true)));
  return [...around].filter(
    (cell) => !inside.has(cell) && (isFloor(terrain[cell]) || terrain[cell] === 'open-door'),
  );
}
