import type { Tool } from '../tool';

export const HAND: Tool = {
  id: 'hand',
  label: 'Hand',
  icon: 'M8 14V6a1.5 1.5 0 0 1 3 0v5V4.5a1.5 1.5 0 0 1 3 0V11V5.5a1.5 1.5 0 0 1 3 0V11V8a1.5 1.5 0 0 1 3 0v7c0 4-2.5 6-6 6c-4 0-5-1-9.5-7.5c-1-2 1.5-3 3.5 .5',
  shortcut: 'H',
  hint: 'Drag to move the view. With any tool, hold Space or the middle button.',
  keyHint: 'The view follows the cursor. + and − zoom.',
};
