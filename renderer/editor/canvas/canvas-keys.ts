import type { KeyNote } from '../../play/table/table-keys';

/** What `KeyInput` answers, for the list of keys. */
export const CANVAS_KEYS: KeyNote[] = [
  { keys: ['arrows'], does: 'Move the cursor' },
  { keys: ['Ctrl', 'arrows'], does: 'Move it in strides' },
  { keys: ['Enter'], does: 'Use the tool' },
  { keys: ['Shift', 'arrows'], does: 'Drag the tool' },
  { keys: ['Backspace'], does: 'Take away' },
  { keys: [',', '.'], does: 'Choose the side for a wall' },
  { keys: ['Esc'], does: 'Give up a stroke' },
];

export const LIST_KEYS: KeyNote[] = [
  { keys: ['↑', '↓'], does: 'Choose the one before, or the next' },
  { keys: ['Alt', '↑', '↓'], does: 'Move the chosen one' },
  { keys: ['Delete'], does: 'Delete it' },
];
