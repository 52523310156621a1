// What the editor draws over the chart.
import { cellNamed } from '../../../../../engine/core/grid';
import { MINION } from '../../../../../engine/expedition/editing/map/position';
import type { MapContent } from '../../../../../engine/generated/expedition';
import { drawMarker, drawPiece } from '../../../../board/art/tokens';
import type { Pen } from '../../../../editor/canvas/pen';
import { TOKEN_LOOKS } from '../../looks';
import type { CastMember } from './positions.svelte';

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
