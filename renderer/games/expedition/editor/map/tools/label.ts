import { pointer } from '../../../../../../engine/core/problems';
import {
  labelIndexAt,
  withLabel,
  withLabelMoved,
  withoutEntry,
} from '../../../../../../engine/expedition/editing/map/features';
import type { Tool } from '../../../../../editor/canvas/tool';
import type { Studio } from '../studio.svelte';

export function label(studio: Studio): Tool {
  const { easel, editor } = studio;
  return {
    id: 'label',
    label: 'Label',
    icon: 'M5 8V5h14v3M12 5v14M9 19h6',
    shortcut: 'T',
    hint: 'Click a cell to name the place. Drag a label by its cell to move it.',
    cursorAt: ({ cell }) => (labelIndexAt(easel.content, cell) < 0 ? 'text' : 'move'),
    press(start) {
      const found = labelIndexAt(easel.content, start.cell);
      if (start.erases) return easel.write('removing a label', withoutEntry(easel.content, 'labels', found));
      const before = found < 0 ? withLabel(easel.content, start.cell, 'New place') : easel.content;
      const index = labelIndexAt(before, start.cell);
      let last: number | undefined;
      return {
        move({ cell }) {
          if (cell !== last) easel.write('label', withLabelMoved(before, index, cell));
          last = cell;
        },
        end({ cell }) {
          if (found < 0 || cell === start.cell)
            void editor.place.goTo(pointer(studio.path, 'labels', index, 'text'));
        },
      };
    },
  };
}
