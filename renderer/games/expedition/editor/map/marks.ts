// What the editor draws over the chart.
import { cellNamed } from '../../../../../engine/core/grid';
import type { Problem } from '../../../../../engine/core/problems';
import { MINION } from '../../../../../engine/expedition/editing/map/position';
import type { MapContent } from '../../../../../engine/generated/expedition';
import { oval } from '../../../../board/art/brush';
import { drawTag, IVORY } from '../../../../board/art/lettering';
import { drawMarker, drawPiece } from '../../../../board/art/tokens';
import { CELL_SIZE } from '../../../../board/scene';
import { ACCENT, ALARM, type Pen } from '../../../../editor/canvas/pen';
import { TOKEN_LOOKS } from '../../looks';
import type { CastMember } from './positions.svelte';

const CAUTION = '#d98a00';

export function drawTokens(pen: Pen, { tokens = [] }: MapContent): void {
  for (const { at, kind } of tokens) {
    const cell = cellNamed(pen.grid, at);
    if (pen.showsDetail) pen.at(cell, (context) => drawMarker(context, { cell, ...TOKEN_LOOKS[kind] }));
    else pen.fill([cell], TOKEN_LOOKS[kind].colour, 0.8);
  }
}

export function drawPieces(pen: Pen, pieces: [string, string][], cast: CastMember[]): void {
  for (const [at, id] of pieces) {
    const cell = cellNamed(pen.grid, at);
    const member = cast.find((each) => each.id === id)!;
    pen.at(cell, (context) =>
      drawPiece(context, { ...member, cell, size: id === MINION ? 'small' : 'normal' }, 0),
    );
  }
}

/** The cell of each label, by which it is dragged. */
export function drawLabelHandles(pen: Pen, { labels = [] }: MapContent): void {
  for (const { at } of labels) pen.outline(new Set([cellNamed(pen.grid, at)]), ACCENT, 1.5);
}

/** `spotlit` is the cell that the author was sent to. */
export function drawProblems(pen: Pen, problems: Problem[], spotlit: string | undefined): void {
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
