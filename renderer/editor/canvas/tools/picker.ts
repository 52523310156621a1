import type { Easel } from '../easel.svelte';
import type { Tool } from '../tool';

export function picker<Content>(easel: Easel<Content>): Tool {
  return {
    id: 'picker',
    label: 'Picker',
    icon: 'M12 6l6 6M14 8l3.5-3.8a1.7 1.7 0 0 1 2.5 2.5L16 10M13 7.5L5 15.5L3.5 20.5L8.5 19l8-8',
    shortcut: 'I',
    hint: 'Click a cell to paint with what is on it.',
    keyHint: 'Enter takes up what is on this cell, to paint with.',
    press: () => ({
      end({ cell }) {
        easel.paints.pick(easel.content, cell);
      },
    }),
  };
}
