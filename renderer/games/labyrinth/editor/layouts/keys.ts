// What the keys do to the part of a layout that has the focus.
import type { Part } from '../../../../../engine/labyrinth/editing/layouts/parts';
import { ROOM_SIZE } from '../../../../../engine/labyrinth/rooms/plan';
import type { Builder } from './builder.svelte';

export const HINTS: Record<Part['field'] | 'none', string> = {
  none: 'Drag a room or a line, or reach it with Tab. R or a + adds a room.',
  places: 'Drag it or use the arrows. A digit sets its capacity, and Delete removes it.',
  lines: 'Drag it or use the arrows. Z turns it, and Delete removes it.',
  hole: 'Drag it or use the arrows. Delete removes it.',
};

const STEPS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Tells whether the key was one of these. */
export function pressOn(
  builder: Builder,
  part: Part,
  { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent,
): boolean {
  if (ctrlKey || metaKey) return false;
  const { box, field, path } = part;
  const [step, stride] = [STEPS[key], shiftKey ? ROOM_SIZE : 1];
  if (step) builder.move(part, { x: box.x + step[0] * stride, y: box.y + step[1] * stride }, path);
  else if (key === 'Delete' || key === 'Backspace') builder.remove(part);
  else if (field === 'lines' && key.toLowerCase() === 'z') builder.turn(part);
  else if (field === 'places' && /^[0-8]$/.test(key))
    builder.editor.set('capacity', `${builder.path}${path}/capacity`, Number(key));
  else return false;
  return true;
}
