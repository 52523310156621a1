import { buildBoard } from '../../../../engine/skirmish/map/board';
import { SIGNS } from '../../../../engine/skirmish/map/terrain';
import type { Tile } from '../../../../engine/skirmish/print/faces';
import { sideNamed } from '../../../../engine/skirmish/table';
import { CELL_SIZE } from '../../../board/scene';
import type { Painting } from '../../../print/pieces/painting';
import { paintSwatch, type Swatch } from '../art/swatches';
import { terrainOf } from '../art/terrain';

/** In squares: further than the light of a torch in the outer wall goes. */
const BEYOND = 2;

/** It is cut from the middle of a larger floor, so that no wall closes the sides where tiles meet. */
function floorPainting({ columns, rows, theme, isHallway }: Tile): Painting {
  const row = (sign: string): string => sign.repeat(columns + 2 * BEYOND);
  const edge = Array<string>(BEYOND).fill(row(isHallway ? SIGNS.wall : SIGNS.floor));
  const plan = [...edge, ...Array<string>(rows).fill(row(SIGNS.floor)), ...edge];
  const board = buildBoard({ id: 'tile', name: 'Tile', rows: plan, theme });
  // The walls only make it a hallway, and are not painted.
  const ground = { terrain: board.terrain.map(() => 'floor' as const), levels: board.levels };
  const area = {
    x: BEYOND * CELL_SIZE,
    y: BEYOND * CELL_SIZE,
    width: columns * CELL_SIZE,
    height: rows * CELL_SIZE,
  };
  return {
    width: area.width,
    paint(context, ink) {
      context.translate(-area.x, -area.y);
      terrainOf({ board, ground }, { ink }).paint(context, area);
    },
  };
}

function swatchOf({ terrain, level, theme, mark, seat }: Tile): Swatch {
  if (mark === 'abyss') return { terrain, theme, token: mark, livery: seat };
  return { terrain, level, theme, gate: mark && { kind: mark, side: sideNamed(seat ?? 'red') } };
}

export function tilePainting(tile: Tile): Painting {
  if (!tile.caption) return floorPainting(tile);
  return { width: CELL_SIZE, paint: (context, ink) => paintSwatch(context, swatchOf(tile), ink) };
}
