import { cellName } from '../../../../../engine/core/grid';
import { withArticle } from '../../../../../engine/core/words';
import type { Pair } from '../../../../../engine/generated/labyrinth';
import {
  cellFor,
  planOf,
  type Site,
  siteOf,
  SPREAD,
} from '../../../../../engine/labyrinth/editing/rooms/spread';
import { edgeOf, ROOM_GRID } from '../../../../../engine/labyrinth/rooms/plan';
import { TERRAIN_NAMES } from '../../../../../engine/labyrinth/rooms/terrain';
import { EDGE_NAMES } from '../../../../../engine/labyrinth/text/terrain-text';
import { barriersOf, type BoardWords } from '../../../../board/words/board-words';

/** Both twins have the same squares, so each goes by its twin's name too. */
export function pairWords(pair: Pair): BoardWords {
  return {
    grid: SPREAD,
    squareAt(cell) {
      const site = siteOf(cell);
      if (!site) return undefined;
      const { twin, square } = site;
      const { terrain, mist } = planOf(pair, twin);
      const ground = TERRAIN_NAMES[terrain[square]] + (mist[square] ? ' under mist' : '');
      return { name: `${twin} ${cellName(ROOM_GRID, square)}`, ground };
    },
    barrierAt(cell, side) {
      const site = siteOf(cell);
      const edge = site ? planOf(pair, site.twin).edges[edgeOf(site.square, side)] : 'open';
      return edge === 'open' ? undefined : withArticle(EDGE_NAMES[edge]);
    },
  };
}

/** "pit under mist, a wall north". */
export function describeSquare(pair: Pair, site: Site): string {
  const [words, cell] = [pairWords(pair), cellFor(site)];
  return [words.squareAt(cell)!.ground, ...barriersOf(words, cell)].join(', ');
}
