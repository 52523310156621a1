// A labyrinth as the shared board draws it.
import { NO_CELL, columnOf, rowOf } from '../../../../engine/core/grid';
import type { Board } from '../../../../engine/labyrinth/rooms/board';
import type { LaidRoom, Token } from '../../../../engine/labyrinth/state';
import type { Table } from '../../../../engine/labyrinth/table';
import { box, type Context } from '../../../board/art/brush';
import { CENTRE, type Ink, loadPenFont, Pen } from '../../../board/art/pen';
import { grown, overlapOf } from '../../../board/geometry';
import { type Bounds, CELL_SIZE, type Terrain } from '../../../board/scene';
import { type Livery, liveryOf } from '../looks';
import { paintHole, paintLine, paintRoom, paintRoomBack } from './room-painter';
import { ROOM_CENTRE } from './squares';

export type Scenery = Pick<Table, 'board' | 'seats' | 'rooms'>;

export interface TerrainOptions {
  /** The state's, which say whose each illusion is. */
  tokens?: readonly Pick<Token, 'owner'>[];
  /** Places to leave bare, while their rooms are shown turning or flipping. */
  lifted?: readonly number[];
  /** What a face-down room shows. By default, the number of its place. */
  labelOf?: (place: number) => string | undefined;
  ink?: Ink;
}

/** A room, a line or the hole. Two with the same `look` in the same place come out the same. */
interface Part {
  area: Bounds;
  look: string;
  paint(context: Context): void;
}

const MARGIN = 18;

const partsByTerrain = new WeakMap<Terrain, { board: Board; parts: Part[] }>();

/** The rectangle from the first of some cells to the last. */
export function areaOfCells({ grid }: Board, cells: readonly number[]): Bounds {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const [x, y] = [columnOf(grid, first) * CELL_SIZE, rowOf(grid, first) * CELL_SIZE];
  return {
    x,
    y,
    width: (columnOf(grid, last) + 1) * CELL_SIZE - x,
    height: (rowOf(grid, last) + 1) * CELL_SIZE - y,
  };
}

function roomParts(
  { board, seats, rooms }: Scenery,
  laidRooms: readonly (LaidRoom | null)[],
  { tokens = [], lifted = [], labelOf = (place) => String(place + 1), ink }: TerrainOptions,
): Part[] {
  const liveryOfMaker = (maker: number): Livery => liveryOf(seats[tokens[maker]?.owner]);
  return board.places.map(({ cells }, place): Part => {
    const [area, laid] = [areaOfCells(board, cells), laidRooms[place]];
    if (lifted.includes(place)) return { area, look: 'lifted', paint: () => undefined };
    if (!laid) {
      const label = labelOf(place);
      return { area, look: `back ${label}`, paint: (context) => paintRoomBack(context, { label, ink }) };
    }
    const room = rooms[laid.room];
    const makers = laid.marks.map((mark) => 'maker' in mark && liveryOfMaker(mark.maker));
    return {
      area,
      look: JSON.stringify([laid, makers, room.number, room.content]),
      paint(context) {
        new Pen(context).at(ROOM_CENTRE, laid.quarters, () => {
          context.translate(-ROOM_CENTRE.x, -ROOM_CENTRE.y);
          paintRoom(context, room, { laid, liveryOfMaker, ink });
        });
      },
    };
  });
}

function lineParts({ board, seats }: Scenery, ink?: Ink): Part[] {
  return board.lines.map(({ cells, spots }, seat) => {
    const area = areaOfCells(board, cells);
    const line = {
      length: cells.length,
      colour: liveryOf(seats[seat]),
      spots: spots.map((cell) => cells.indexOf(cell)),
    };
    const runsSouth = area.height > area.width;
    return {
      area,
      look: line.colour,
      paint: (context) =>
        new Pen(context).at(runsSouth ? { x: CELL_SIZE, y: 0 } : CENTRE, Number(runsSouth), () =>
          paintLine(context, line, ink),
        ),
    };
  });
}

export function terrainOf(
  scenery: Scenery,
  laid: readonly (LaidRoom | null)[],
  options: TerrainOptions = {},
): Terrain {
  const { board } = scenery;
  const { grid } = board;
  const { ink } = options;
  const parts = [...roomParts(scenery, laid, options), ...lineParts(scenery, ink)];
  if (board.hole !== NO_CELL)
    parts.push({
      area: areaOfCells(board, [board.hole]),
      look: 'hole',
      paint: (context) => paintHole(context, ink),
    });

  const terrain: Terrain = {
    grid,
    bounds: grown({ x: 0, y: 0, width: grid.width * CELL_SIZE, height: grid.height * CELL_SIZE }, MARGIN),
    ready: loadPenFont(),
    paint(context, area) {
      const pen = new Pen(context, ink);
      const near = parts.filter((part) => overlapOf(grown(part.area, MARGIN), area));
      const slab = new Path2D();
      for (const { area: each } of near) slab.addPath(box(each.x, each.y, each.width, each.height));
      pen.at(CENTRE, 0, () => {
        for (const width of [2 * MARGIN, 24, 12]) pen.shade(slab, '#00000048', width);
        pen.wash(slab, '#0d0907');
      });
      for (const part of near)
        if (overlapOf(part.area, area)) pen.at(part.area, 0, () => part.paint(context));
    },
    changesSince(earlier) {
      const before = partsByTerrain.get(earlier);
      if (before?.board !== board) return undefined;
      return parts.filter(({ look }, index) => look !== before.parts[index].look).map(({ area }) => area);
    },
  };
  partsByTerrain.set(terrain, { board, parts });
  return terrain;
}
