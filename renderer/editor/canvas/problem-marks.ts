import { cellNamed } from '../../../engine/core/grid';
import type { Problem } from '../../../engine/core/problems';
import { oval } from '../../board/art/brush';
import { drawTag, IVORY } from '../../board/art/lettering';
import { CELL_SIZE } from '../../board/scene';
import { ALARM, type Pen } from './pen';

const CAUTION = '#d98a00';

/** `spotlit` is the cell that the author was sent to. */
export function drawProblems(
  pen: Pen,
  problems: Pick<Problem, 'cell' | 'severity'>[],
  spotlit: string | undefined,
): void {
  // Errors come first in the list, and belong on top.
  for (const { cell: name = '', severity } of problems.toReversed()) {
    const cell = cellNamed(pen.grid, name);
    if (cell < 0) continue;
    const colour = severity === 'error' ? ALARM : CAUTION;
    pen.outline(new Set([cell]), colour, 2.5);
    pen.at(cell, (context) => {
      if (name === spotlit) pen.line(oval(0, 0, CELL_SIZE * 0.9), colour, 4);
      drawTag(
        context,
        { x: 38, y: -38 },
        { text: '!', colour, edge: IVORY, magnification: Math.max(1, pen.pixel * 0.42) },
      );
    });
  }
}
