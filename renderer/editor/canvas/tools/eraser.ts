import { faded } from '../../../board/art/brush';
import type { Easel } from '../easel.svelte';
import { ALARM } from '../pen';
import type { Tool } from '../tool';
import { freehand } from './freehand';

export function eraser<Content>(easel: Easel<Content>): Tool {
  return {
    id: 'eraser',
    label: 'Eraser',
    icon: 'M14 4l7 7l-9 9H8l-5-5ZM8.5 9.5l7 7M12 20h9',
    shortcut: 'E',
    hint: 'Drag to clear cells of all that is on them.',
    keyHint: 'Enter clears a cell, and so do the arrows with Shift.',
    press: () => freehand(easel, true),
    hover: (pen, { cell }) => pen.fill([cell], faded(ALARM, 0.35)),
  };
}
