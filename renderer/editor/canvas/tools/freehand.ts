import { lineBetween } from '../../../../engine/editing/grid/shapes';
import type { Easel } from '../easel.svelte';
import type { Stroke } from '../tool';

/** Paints or erases every cell that the pointer passes, with no gap however fast it goes. */
export function freehand<Content>(easel: Easel<Content>, erases: boolean): Stroke {
  const { content: before, grid, paints } = easel;
  // In the order of the last visit, since an ink that marks one cell takes the last.
  const passed = new Set<number>();
  let last: number | undefined;
  return {
    move({ cell, isInside }) {
      if (!isInside) last = undefined;
      if (!isInside || cell === last) return;
      for (const each of lineBetween(grid, last ?? cell, cell)) {
        passed.delete(each);
        passed.add(each);
      }
      last = cell;
      if (erases) easel.write('erasing', paints.erased(before, [...passed]));
      else easel.write('brush stroke', paints.painted(before, [...passed]));
    },
  };
}
