import { cellName, type Grid, neighbourOf, NO_CELL } from '../../../../engine/core/grid';
import type { MapContent } from '../../../../engine/generated/expedition';
import type { BoardWords } from '../../../board/words/board-words';

/** A map's walls in words, at the table and in the editor. */
export function wallWords(grid: Grid, { walls = [] }: MapContent): BoardWords['barrierAt'] {
  const walled = new Set(walls.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  return (cell, side) => {
    const next = neighbourOf(grid, cell, side);
    const isWalled = next !== NO_CELL && walled.has(`${cellName(grid, cell)} ${cellName(grid, next)}`);
    return isWalled ? 'a wall' : undefined;
  };
}
