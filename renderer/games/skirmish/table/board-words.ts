// The battlefield in words. It is made from the viewer's concealed state.
import { pieceAt } from '../../../../engine/skirmish/rules/pieces';
import { groundOf, type Play } from '../../../../engine/skirmish/rules/play';
import { abyssAt, gateAt } from '../../../../engine/skirmish/rules/terrain';
import type { Piece } from '../../../../engine/skirmish/state';
import { SEATS } from '../../../../engine/skirmish/table';
import { pieceName, seatName, TERRAIN_NAMES } from '../../../../engine/skirmish/text/names';
import { FACINGS } from '../../../../engine/skirmish/map/geometry';
import type { BoardWords, Thing } from '../../../board/words/board-words';
import { healthOf, isSpent, statusesOf, statusTitle } from './pieces';

const FINDS = { hidden: 'a face-down token', junk: 'junk', treasure: 'the treasure' };

function characterOf(play: Play, piece: Piece): Thing {
  const { table } = play;
  const { now, most } = healthOf(play, piece.index);
  return {
    heading: seatName(SEATS[table.members[piece.index].side]),
    name: pieceName(table, piece.index),
    facts: [
      `facing ${FACINGS[piece.facing]}`,
      `Tuf ${now} of ${most}`,
      ...statusesOf(play, piece.index).map(statusTitle),
      ...(isSpent(play, piece) ? ['has acted'] : []),
    ],
  };
}

function marksOn({ table, state }: Play, cell: number): Thing[] {
  const [gate, find] = [gateAt(state, cell), state.finds[table.board.treasures.indexOf(cell)]];
  return [
    gate && (gate.kind === 'exit' ? 'an exit' : `${seatName(SEATS[gate.side])}’s entry point`),
    find && FINDS[find],
    abyssAt(state, cell) && 'an abyss',
    state.sides.some(({ meteor }) => meteor?.cell === cell) && 'a meteor’s mark',
  ].flatMap((name) => (name ? { heading: 'Tokens and marks', name } : []));
}

export function boardWords(play: Play): BoardWords {
  const { table, state } = play;
  const { terrain, levels } = groundOf(play);
  return {
    grid: table.board.grid,
    hasDiagonals: true,
    squareAt(cell) {
      const piece = pieceAt(state, cell);
      const isStronghold = state.stronghold >= 0 && table.board.roomAt[cell] === state.stronghold;
      return {
        name: table.board.names[cell],
        ground: [
          TERRAIN_NAMES[terrain[cell]],
          ...(levels[cell] > 0 ? [`at level ${levels[cell]}`] : []),
          ...(isStronghold ? ['in the Stronghold'] : []),
        ].join(' '),
        things: [...(piece ? [characterOf(play, piece)] : []), ...marksOn(play, cell)],
      };
    },
  };
}
