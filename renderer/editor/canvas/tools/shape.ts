import { faded } from '../../../board/art/brush';
import type { Easel } from '../easel.svelte';
import { ACCENT, ALARM } from '../pen';
import type { Stroke, Touch } from '../tool';

/** Shows a shape as it is dragged out, and paints or erases it on release. */
export function shape<Content>(
  easel: Easel<Content>,
  label: string,
  erases: boolean,
  cellsTo: (touch: Touch) => number[],
): Stroke {
  const { paints } = easel;
  let cells: number[] = [];
  return {
    move: (touch) => (cells = cellsTo(touch)),
    end: () => easel.write(label, paints[erases ? 'erased' : 'painted'](easel.content, cells)),
    draw(pen) {
      if (erases) pen.fill(cells, faded(ALARM, 0.4));
      else paints.preview(pen, cells);
      pen.outline(new Set(cells), erases ? ALARM : ACCENT);
    },
  };
}
