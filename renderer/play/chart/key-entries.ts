// The usual kinds of line in a map's key.
import type { Grid } from '../../../engine/core/grid';
import type { Context } from '../../board/art/brush';
import { drawHighlight } from '../../board/art/lights';
import { drawPiece } from '../../board/art/tokens';
import { centreOf } from '../../board/layout';
import { type Bounds, CELL_SIZE, type Highlight, type Piece, type Point } from '../../board/scene';

export interface KeyEntry {
  name: string;
  text: string;
  /** Paints what lies about a spot of the board. */
  spot: Point;
  paint(context: Context, area: Bounds): void;
}

/** How much of the board a picture shows, in board units. */
export const KEY_SPAN = 132;

/** `paintCell` paints from (0, 0) to CELL_SIZE, and is enlarged to fill the picture. */
export function swatchEntry(name: string, text: string, paintCell: (context: Context) => void): KeyEntry {
  return {
    name,
    text,
    spot: { x: KEY_SPAN / 2, y: KEY_SPAN / 2 },
    paint(context) {
      context.scale(KEY_SPAN / CELL_SIZE, KEY_SPAN / CELL_SIZE);
      paintCell(context);
    },
  };
}

export function pieceEntry(name: string, text: string, look: Omit<Piece, 'id' | 'cell'>): KeyEntry {
  return {
    name,
    text,
    spot: { x: 0, y: 0 },
    paint: (context) => drawPiece(context, { id: name, cell: 0, ...look }, 0),
  };
}

export function lightEntry(grid: Grid, name: string, text: string, look: Omit<Highlight, 'cell'>): KeyEntry {
  return {
    name,
    text,
    spot: centreOf(grid, 0),
    paint: (context) => drawHighlight(context, grid, { cell: 0, ...look }),
  };
}
