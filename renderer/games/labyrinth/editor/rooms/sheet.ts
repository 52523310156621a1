// Both twins of a pair as the canvas shows them, each under its name and with its squares' letters and numbers.
import type { Pair, Twin } from '../../../../../engine/generated/labyrinth';
import { roomsOf, type RoomCard } from '../../../../../engine/labyrinth/content/catalogue';
import { cellFor, SPREAD } from '../../../../../engine/labyrinth/editing/rooms/spread';
import { ROOM_SIZE } from '../../../../../engine/labyrinth/rooms/plan';
import { type Context, drawAt } from '../../../../board/art/brush';
import { boldFont, fillCentred } from '../../../../board/art/lettering';
import { grown, overlapOf } from '../../../../board/geometry';
import { centreOf } from '../../../../board/layout';
import { type Bounds, CELL_SIZE, type Terrain } from '../../../../board/scene';
import { loadPenFont, paintRoom, ROOM_WIDTH } from '../../art/room-painter';

export const TWIN_NAMES: Record<Twin, string> = {
  clockwise: 'Clockwise',
  'counter-clockwise': 'Counter-clockwise',
};

export const SHEET: Bounds = {
  x: 45,
  y: 45,
  width: SPREAD.width * CELL_SIZE - 90,
  height: SPREAD.height * CELL_SIZE - 110,
};

/** How far from a room its letters and numbers stand. */
const ASIDE = 26;

function boundsOf(twin: Twin): Bounds {
  const { x, y } = centreOf(SPREAD, cellFor({ twin, square: 0 }));
  return { x: x - CELL_SIZE / 2, y: y - CELL_SIZE / 2, width: ROOM_WIDTH, height: ROOM_WIDTH };
}

function paintTwin(context: Context, room: RoomCard): void {
  paintRoom(context, room);
  Object.assign(context, {
    font: boldFont(24),
    fillStyle: '#a39377',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  for (let step = 0; step < ROOM_SIZE; step++) {
    const along = (step + 0.5) * CELL_SIZE;
    context.fillText('abcde'[step], along, -ASIDE);
    fillCentred(context, String(step + 1), { x: -ASIDE, y: along });
    context.textBaseline = 'middle';
  }
}

const shown = new WeakMap<Terrain, RoomCard[]>();

export function sheetOf(pair: Pair): Terrain {
  const rooms = roomsOf(pair.id, pair, 0);
  const reachOf = ({ turns }: RoomCard): Bounds => grown(boundsOf(turns), 2 * ASIDE);
  const terrain: Terrain = {
    grid: SPREAD,
    bounds: SHEET,
    ready: Promise.all([loadPenFont(), document.fonts.load(boldFont(24))]).then(() => {}),
    paint(context, area) {
      for (const room of rooms.filter((each) => overlapOf(reachOf(each), area)))
        drawAt(context, boundsOf(room.turns), () => paintTwin(context, room));
    },
    changesSince(earlier) {
      const before = shown.get(earlier);
      const differs = ({ content, number }: RoomCard, index: number): boolean =>
        content !== before![index].content || number !== before![index].number;
      return before && rooms.filter(differs).map(reachOf);
    },
  };
  shown.set(terrain, rooms);
  return terrain;
}
