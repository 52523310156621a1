import { withArticle } from '../../../../../engine/core/words';
import type { Pair } from '../../../../../engine/generated/labyrinth';
import { planOf, type Site } from '../../../../../engine/labyrinth/editing/rooms/spread';
import { edgeOf, SIDE_NAMES, SIDES } from '../../../../../engine/labyrinth/rooms/plan';
import { TERRAIN_NAMES } from '../../../../../engine/labyrinth/rooms/terrain';
import { EDGE_NAMES } from '../../../../../engine/labyrinth/text/terrain-text';

/** "pit under mist, a wall north". */
export function describeSquare(pair: Pair, { twin, square }: Site): string {
  const { terrain, mist, edges } = planOf(pair, twin);
  const barriers = SIDES.filter((side) => edges[edgeOf(square, side)] !== 'open').map(
    (side) => `${withArticle(EDGE_NAMES[edges[edgeOf(square, side)]])} ${SIDE_NAMES[side]}`,
  );
  return [TERRAIN_NAMES[terrain[square]] + (mist[square] ? ' under mist' : ''), ...barriers].join(', ');
}
