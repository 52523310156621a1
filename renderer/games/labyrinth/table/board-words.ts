// The labyrinth in words. It is made from the viewer's concealed state, and from the pieces that the board draws.
import { NO_CELL } from '../../../../engine/core/grid';
import { listOf, withArticle } from '../../../../engine/core/words';
import { conditionOf } from '../../../../engine/labyrinth/queries/roster';
import { NONE } from '../../../../engine/labyrinth/rooms/board';
import { edgeOf, opposite, SIDES } from '../../../../engine/labyrinth/rooms/plan';
import { TERRAIN_NAMES } from '../../../../engine/labyrinth/rooms/terrain';
import { type Dungeon, dungeonOf } from '../../../../engine/labyrinth/rules/dungeon';
import type { Play } from '../../../../engine/labyrinth/rules/play';
import { loadOf } from '../../../../engine/labyrinth/rules/tokens';
import type { Token } from '../../../../engine/labyrinth/state';
import { EDGE_NAMES } from '../../../../engine/labyrinth/text/terrain-text';
import type { BoardWords, Thing } from '../../../board/words/board-words';
import type { Lie } from './lie';
import { piecesOf } from './pieces';
import { CONDITION_WORDS, nameOfToken } from './token-words';

function thingOf(play: Play, token: Token): Thing {
  const { table, state } = play;
  const card = table.cards[token.card];
  const condition = token.id && card.kind === 'character' ? conditionOf(play, token) : 'standing';
  const load = loadOf(state, token).map((held) => nameOfToken(table, held));
  return {
    heading: table.seats[token.owner]?.name ?? 'Nobody’s',
    name: nameOfToken(table, token),
    facts: [
      ...(card && !token.id ? ['face down'] : []),
      ...(token.place === NONE ? [] : [`in room ${token.place + 1}`]),
      ...(condition === 'standing' ? [] : [CONDITION_WORDS[condition].toLowerCase()]),
      ...(load.length > 0 ? [`carries ${listOf(load)}`] : []),
    ],
  };
}

function groundOf({ board, seats }: Play['table'], { terrain, mist }: Dungeon, cell: number): string {
  if (terrain[cell] === 'hidden') return `face-down room ${board.placeAt[cell] + 1}`;
  if (board.lineAt[cell] !== NONE) return `${seats[board.lineAt[cell]].name}’s starting line`;
  return TERRAIN_NAMES[terrain[cell]] + (mist[cell] ? ' under mist' : '');
}

export function boardWords(play: Play, lie: Lie): BoardWords {
  const { table, state } = play;
  const { board } = table;
  const dungeon = dungeonOf(play);
  const pieces = piecesOf(play);
  return {
    grid: lie.grid,
    squareAt(shown) {
      const cell = lie.real(shown);
      if (dungeon.terrain[cell] === 'void') return undefined;
      const place = board.placeAt[cell];
      const room = state.rooms[place] && table.rooms[state.rooms[place].room];
      const turning = dungeon.terrain[cell] === 'gear' ? `, which turns ${room?.turns}` : '';
      return {
        name: board.names[cell],
        ground: groundOf(table, dungeon, cell),
        things: pieces.filter(({ piece }) => piece.cell === cell).map(({ token }) => thingOf(play, token)),
        remarks: room ? [`Room ${place + 1}, ${room.name}${turning}.`] : [],
      };
    },
    barrierAt(shown, shownSide) {
      const [cell, side] = [lie.real(shown), SIDES.at(shownSide - lie.quarters)!];
      const next = board.beyond[edgeOf(cell, side)];
      // Where two rooms meet, each has an edge of its own.
      const edges = [edgeOf(cell, side), ...(next === NO_CELL ? [] : [edgeOf(next, opposite(side))])]
        .filter((_, nth) => !['void', 'hidden'].includes(dungeon.terrain[nth === 0 ? cell : next]))
        .map((edge) => dungeon.edges[edge])
        .filter((edge) => edge !== 'open');
      return listOf([...new Set(edges)].map((edge) => withArticle(EDGE_NAMES[edge]))) || undefined;
    },
  };
}
