import type { PrintedMap } from '../../../../../engine/expedition/print/boards';
import type { BoardPainting } from '../../../../print/boards/board-painting';
import type { Design } from '../../../../print/print-module';
import { type MapArt, mapArtOf } from './map-art';
import MapOverlay from './MapOverlay.svelte';

export const MAP_DESIGNS: Record<string, Design> = {};

export const BOARD_PAINTING: BoardPainting<MapArt> = {
  artOf: ({ content }) => mapArtOf(content as PrintedMap),
  Overlay: MapOverlay,
};
