import type { Easel } from '../easel.svelte';
import type { Tool } from '../tool';
import { freehand } from './freehand';

export function brush<Content>(easel: Easel<Content>): Tool {
  return {
    id: 'brush',
    label: 'Brush',
    icon: 'M20.5 3.5c-4 1.5-8.5 6-10.5 9l2 2c3-2 7-7 8.5-11ZM8.5 14.5c-4 0-2.5 4.5-5.5 5.5c4 1.5 8 0 7.5-3.5Z',
    shortcut: 'B',
    hint: 'Drag to paint. The right button erases, and Alt picks.',
    keyHint: 'Enter paints, and so do the arrows with Shift. Backspace erases.',
    paints: true,
    press: ({ erases }) => freehand(easel, erases),
  };
}
