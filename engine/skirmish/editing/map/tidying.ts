import { cellNamed, NO_CELL } from '../../../core/grid';
import type { MapContent } from '../../../generated/skirmish';
import { sizeErrors } from '../../checks/signs';
import { gridOf } from '../../map/board';
import { isFloor, SIGNS } from '../../map/terrain';
import { terrainOf } from './painting';
import { cleared, MARKS, namesMarked, rewritten, squaresOf } from './squares';

/**
 * A map written by hand, without what the canvas cannot reach: ragged rows, unknown signs, and marks or labels that lie
 * off the map or in a wall. The very same map if it has none of those, or is too large to work on.
 */
export function tidied(map: MapContent): MapContent {
  if (sizeErrors(map, '').length > 0) return map;
  const [grid, squareAt] = [gridOf(map), squaresOf(map)];
  const squares = Array.from({ length: grid.width * grid.height }, (_, cell) => {
    const square = squareAt(cell);
    const terrain = terrainOf(square);
    return [cell, { ...square, sign: SIGNS[terrain], marks: isFloor(terrain) ? square.marks : [] }] as const;
  });
  const tidy = rewritten(cleared(map, grid), squares);
  const hasOddLevels = (map.levels ?? []).some(
    (row, nth) => nth >= grid.height || row.length > grid.width || /[^.0-3]/.test(row),
  );
  const isSame =
    !hasOddLevels &&
    tidy.rows.every((row, nth) => row === map.rows[nth]) &&
    MARKS.every((mark) => namesMarked(tidy, mark).length === namesMarked(map, mark).length) &&
    (map.labels ?? []).every(({ at }) => cellNamed(grid, at) !== NO_CELL);
  return isSame ? map : tidy;
}
