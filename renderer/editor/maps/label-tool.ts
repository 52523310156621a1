import { cellName } from '../../../engine/core/grid';
import { pointer } from '../../../engine/core/problems';
import {
  type DrawnMap,
  labelIndexAt,
  type Mapped,
  withLabel,
  withLabelMoved,
  withoutLabel,
} from '../../../engine/editing/maps';
import type { Tool } from '../canvas/tool';
import type { MapStudio } from './map-studio.svelte';

export function label<Content extends DrawnMap, Of extends Mapped<Content>>(
  studio: MapStudio<Content, Of>,
): Tool {
  const { easel, editor } = studio;
  const nameOf = (cell: number): string => cellName(easel.grid, cell);
  return {
    id: 'label',
    label: 'Label',
    icon: 'M5 8V5h14v3M12 5v14M9 19h6',
    shortcut: 'T',
    hint: 'Click a cell to name the place. Drag a label by its cell to move it.',
    keyHint: 'Enter names the place. Shift and the arrows move a label, and Backspace removes it.',
    cursorAt: ({ cell }) => (labelIndexAt(easel.content, nameOf(cell)) < 0 ? 'text' : 'move'),
    press(start) {
      const at = nameOf(start.cell);
      const found = labelIndexAt(easel.content, at);
      if (start.erases) return easel.write('removing a label', withoutLabel(easel.content, found));
      const before = found < 0 ? withLabel(easel.content, { at, text: 'New place' }) : easel.content;
      const index = labelIndexAt(before, at);
      let last: number | undefined;
      return {
        move({ cell }) {
          if (cell !== last) easel.write('label', withLabelMoved(before, index, nameOf(cell)));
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
