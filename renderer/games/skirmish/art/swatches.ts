// One square of a map, for a palette, a key or a printed piece.
import type { MapContent } from '../../../../engine/generated/skirmish';
import { buildBoard } from '../../../../engine/skirmish/map/board';
import { isDoor, type Terrain } from '../../../../engine/skirmish/map/terrain';
import type { Gate } from '../../../../engine/skirmish/state';
import { box, type Context } from '../../../board/art/brush';
import { CELL_SIZE } from '../../../board/scene';
import type { Livery } from '../looks';
import type { Token } from './scenery';
import { type Ink, terrainOf } from './terrain';

/** Any of these at once. With none, it is plain floor. */
export interface Swatch {
  terrain?: Terrain;
  level?: number;
  hallway?: boolean;
  zone?: Livery;
  stronghold?: boolean;
  gate?: Omit<Gate, 'cell'>;
  token?: Token;
  /** Whose the token is. */
  livery?: Livery;
  theme?: MapContent['theme'];
}

/** The sample is the middle of a map of three by three. */
const MIDDLE = 4;

/** From (0, 0) to CELL_SIZE. Wait for `loadArt` first. */
export function paintSwatch(context: Context, swatch: Swatch, ink?: Ink): void {
  const { gate, level = 0, hallway, zone, stronghold, token, livery, theme } = swatch;
  const terrain = swatch.terrain ?? (gate ? (gate.kind === 'entry' ? 'open-door' : 'closed-door') : 'floor');
  const isInWall = hallway || isDoor(terrain) || terrain === 'broken-door';
  const rows = [gate ? '###' : '...', isInWall ? '#.#' : '...', '...'];
  const board = buildBoard({ id: 'swatch', name: 'Swatch', rows, theme, open: !isInWall });
  const area = { x: CELL_SIZE, y: CELL_SIZE, width: CELL_SIZE, height: CELL_SIZE };
  const scenery = {
    board,
    ground: { terrain: board.terrain.with(MIDDLE, terrain), levels: board.levels.with(MIDDLE, level) },
    zones: zone && [{ cells: [MIDDLE], livery: zone }],
    strongholds: stronghold ? [[MIDDLE]] : [],
    gates: gate && [{ ...gate, cell: MIDDLE }],
    tokens: token && [{ cell: MIDDLE, token, livery }],
  };
  context.save();
  context.clip(box(0, 0, CELL_SIZE, CELL_SIZE));
  context.translate(-area.x, -area.y);
  terrainOf(scenery, { ink }).paint(context, area);
  context.restore();
}
