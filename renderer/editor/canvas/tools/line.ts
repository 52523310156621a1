import { lineBetween } from '../../../../engine/editing/grid/shapes';
import type { Easel } from '../easel.svelte';
import type { Tool } from '../tool';
import { shape } from './shape';

export function line<Content>(easel: Easel<Content>): Tool {
  return {
    id: 'line',
    label: 'Line',
    icon: 'M7 17L17 7M3.5 17h3.5v3.5H3.5ZM17 3.5h3.5V7H17Z',
    shortcut: 'L',
    hint: 'Drag from one end to the other. The right button erases.',
    keyHint: 'Hold Shift, and go from one end to the other.',
    paints: true,
    press: (start) =>
      shape(easel, 'line', start.erases, ({ cell }) => lineBetween(easel.grid, start.cell, cell)),
  };
}
