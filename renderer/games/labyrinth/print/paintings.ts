// The faces that the painters of the board draw, in board units.
import type { AnyFace, Faces, Marker } from '../../../../engine/labyrinth/print/faces';
import { readPlan } from '../../../../engine/labyrinth/rooms/plan';
import { CELL_SIZE } from '../../../board/scene';
import type { Painting } from '../../../print/pieces/painting';
import {
  paintLine,
  paintRoom,
  paintRoomBack,
  paintSwatch,
  ROOM_WIDTH,
  type Swatch,
} from '../art/room-painter';

export type PaintedFace = Extract<AnyFace, { design: 'room' | 'room-back' | 'line' }>;

export function paintingOf({ design, content }: PaintedFace): Painting {
  switch (design) {
    case 'room': {
      const room = { ...content, plan: readPlan(content.room) };
      return { width: ROOM_WIDTH, paint: (context, ink) => paintRoom(context, room, { ink }) };
    }
    case 'room-back':
      return { width: ROOM_WIDTH, paint: (context, ink) => paintRoomBack(context, { ink }) };
    case 'line':
      return { width: content.length * CELL_SIZE, paint: (context, ink) => paintLine(context, content, ink) };
  }
}

/** The middle half of an edge's swatch. */
export function edgePainting(edge: Faces['edge-marker']): Painting {
  return {
    width: CELL_SIZE,
    paint(context, ink) {
      context.translate(0, -CELL_SIZE / 4);
      paintSwatch(context, { edge }, ink);
    },
  };
}

export function swatchPainting(swatch: Swatch): Painting {
  return { width: CELL_SIZE, paint: (context, ink) => paintSwatch(context, swatch, ink) };
}

export const EDGE_CAPTIONS: Record<Faces['edge-marker'], string> = {
  'open-gate': 'Open',
  'broken-gate': 'Broken',
  'broken-wall': 'Breach',
};

/** What a marker that lies on a square shows, and its word. */
export function markerLook(marker: Exclude<Marker, { type: 'score' }>): { swatch: Swatch; caption: string } {
  switch (marker.type) {
    case 'broken-bridge':
      return { swatch: { terrain: `${marker.liquid}-bridge`, mark: 'broken-bridge' }, caption: 'Broken' };
    case 'flood':
      return { swatch: { terrain: 'floor', mark: marker.liquid }, caption: 'Flood' };
    case 'false-pit':
      return { swatch: { terrain: 'pit', livery: marker.owner }, caption: 'False pit' };
    case 'rubble':
      return { swatch: { terrain: 'rubble', livery: marker.owner }, caption: 'Rubble' };
    case 'flooded':
      return { swatch: { terrain: 'water' }, caption: 'Room flooded' };
    case 'drained':
      return { swatch: { terrain: 'water', level: 'drained' }, caption: 'Room drained' };
    case 'emptied':
      return { swatch: { terrain: 'pedestal', mark: 'emptied' }, caption: 'Empty' };
    case 'hole':
      return { swatch: { terrain: 'hole' }, caption: 'Hole' };
  }
}
