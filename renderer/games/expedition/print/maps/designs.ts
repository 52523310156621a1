import type { MapContent } from '../../../../../engine/generated/expedition';
import type { BoardPainting } from '../../../../print/boards/board-painting';
import type { Design } from '../../../../print/print-module';
import { expeditionTerrain } from '../../chart/terrain';

export const MAP_DESIGNS: Record<string, Design> = {};

export const BOARD_PAINTING: BoardPainting = {
  terrainOf: ({ content }) => expeditionTerrain(content as MapContent),
};
