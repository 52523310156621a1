import type { Board } from '../../../engine/print/components';
import type { Terrain } from '../../board/scene';

/** How a game paints its boards for print. */
export interface BoardPainting {
  terrainOf(board: Board): Terrain;
}
