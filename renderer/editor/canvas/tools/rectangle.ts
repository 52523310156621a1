import { rectangleBetween } from '../../../../engine/editing/grid/shapes';
import type { Easel } from '../easel.svelte';
import type { Tool } from '../tool';
import { shape } from './shape';

export function rectangle<Content>(easel: Easel<Content>): Tool {
  return {
    id: 'rectangle',
    label: 'Rectangle',
    icon: 'M4 6h16v12H4Z',
    shortcut: 'R',
    hint: 'Drag from corner to corner. Hold Shift for the outline alone.',
    keyHint: 'Hold Shift, and go from corner to corner. Add Alt for the outline alone.',
    paints: true,
    press: (start) =>
      shape(easel, 'rectangle', start.erases, ({ cell, varies }) =>
        rectangleBetween(easel.grid, start.cell, cell, varies),
      ),
  };
}
