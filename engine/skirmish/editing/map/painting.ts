// Putting terrain, heights and marks on a map, and taking them off.
import { cellNamed } from '../../../core/grid';
import { floodFrom } from '../../../editing/grid/shapes';
import type { MapContent } from '../../../generated/skirmish';
import { buildBoard, gridOf } from '../../map/board';
import { NO_ROOM } from '../../map/spaces';
import { type DrawnTerrain, isFloor, SIGNS, terrainOfSign } from '../../map/terrain';
import { bare, isEnd, type Mark, namesMarked, rewritten, type Square, squaresOf } from './squares';

export type Ink = { terrain: DrawnTerrain } | { level: number } | { mark: Mark };

export const terrainOf = ({ sign }: Square): DrawnTerrain => terrainOfSign(sign) ?? 'wall';

const without = (square: Square, ...marks: Mark[]): Square => ({
  ...square,
  marks: square.marks.filter((mark) => !marks.includes(mark)),
});

/** A wall has no height, and neither it nor a door can bear a mark. */
export function inked(square: Square, ink: Ink): Square {
  if ('terrain' in ink) {
    const { terrain } = ink;
    const [level, marks] = [terrain === 'wall' ? 0 : square.level, isFloor(terrain) ? square.marks : []];
    return { ...square, sign: SIGNS[terrain], level, marks };
  }
  if ('level' in ink) return terrainOf(square) === 'wall' ? square : { ...square, level: ink.level };
  if (!isFloor(terrainOf(square))) return square;
  const { marks } = isEnd(ink.mark) ? without(square, 'first', 'second') : without(square, ink.mark);
  return { ...square, marks: [...marks, ink.mark] };
}

function uninked(square: Square, ink: Ink): Square {
  if ('level' in ink) return { ...square, level: 0 };
  if ('mark' in ink) return without(square, ink.mark);
  if (ink.terrain === 'floor') return inked(square, { terrain: 'wall' });
  return terrainOf(square) === ink.terrain ? inked(square, { terrain: 'floor' }) : square;
}

function changed(map: MapContent, cells: readonly number[], change: (square: Square) => Square): MapContent {
  const squareAt = squaresOf(map);
  return rewritten(
    map,
    cells.map((cell) => [cell, change(squareAt(cell))]),
  );
}

/** An objective's spot is one square, so a stroke leaves it where it ends. */
export function inkedCells(cells: readonly number[], ink: Ink): readonly number[] {
  return 'mark' in ink && !isEnd(ink.mark) ? cells.slice(-1) : cells;
}

/** One square stands for a whole Stronghold, so a new one takes the place of any other in its room. */
function withoutRivals(map: MapContent, cell: number): MapContent {
  const { grid, roomAt } = buildBoard(map);
  const rivals = namesMarked(map, 'strongholds')
    .map((name) => cellNamed(grid, name))
    .filter((other) => other !== cell && roomAt[cell] !== NO_ROOM && roomAt[other] === roomAt[cell]);
  return unpainted(map, rivals, { mark: 'strongholds' });
}

export function painted(map: MapContent, cells: readonly number[], ink: Ink): MapContent {
  const reached = inkedCells(cells, ink);
  const isStronghold = 'mark' in ink && ink.mark === 'strongholds' && reached.length > 0;
  return changed(isStronghold ? withoutRivals(map, reached[0]) : map, reached, (square) =>
    inked(square, ink),
  );
}

/** Takes off only what an ink puts on. Without its floor, a square is wall. */
export function unpainted(map: MapContent, cells: readonly number[], ink: Ink): MapContent {
  return changed(map, cells, (square) => uninked(square, ink));
}

export function erased(map: MapContent, cells: readonly number[]): MapContent {
  return changed(map, cells, () => bare(SIGNS.floor));
}

/** The joined squares of one terrain and one height. */
export function patchAround(map: MapContent, start: number): number[] {
  const squareAt = squaresOf(map);
  const { sign, level } = squareAt(start);
  return floodFrom(gridOf(map), start, (_, to) => squareAt(to).sign === sign && squareAt(to).level === level);
}

/** What is most particular about a square. */
export function inkAt(map: MapContent, cell: number): Ink {
  const square = squaresOf(map)(cell);
  const terrain = terrainOf(square);
  if (square.marks.length > 0) return { mark: square.marks[0] };
  return terrain === 'floor' && square.level > 0 ? { level: square.level } : { terrain };
}
