import type { Easel } from '../easel.svelte';
import type { Tool } from '../tool';

export function fill<Content>(easel: Easel<Content>): Tool {
  return {
    id: 'fill',
    label: 'Fill',
    icon: 'M8 3l10 10l-7.5 7.5L3 13l7.5-7.5M3 13h15M20.5 16.5c-2.5 3.5-1 4.5 0 4.5s2.5-1 0-4.5Z',
    shortcut: 'F',
    hint: 'Click to fill all the like cells that are joined to one. Walls hold it back.',
    keyHint: 'Enter fills all the like cells that are joined to this one.',
    paints: true,
    press({ cell, erases }) {
      const { paints, content } = easel;
      easel.write('fill', paints[erases ? 'erased' : 'painted'](content, paints.patchAround(content, cell)));
    },
  };
}
