// Reads the words of a referee's change. No refusal depends on who the runner is.
import { cellNamed, NO_CELL } from '../../core/grid';
import { refuse } from '../../core/toolkit/refereeing';
import type { Play } from '../rules/play';
import type { Piece } from '../state';
import { pieceName } from '../text/names';

export const calling = ({ table }: Play, { index }: Piece): string => pieceName(table, index);

/** It may have left the game. */
export function anyPieceFrom({ table: { members }, state }: Play, id = ''): Piece {
  return (
    state.pieces[members.findIndex((member) => member.id === id)] ??
    refuse(`There is no character “${id}”. A character is named like ${members[0].id}.`)
  );
}

/** On the board or in reserve. */
export function pieceFrom(play: Play, id?: string): Piece {
  const piece = anyPieceFrom(play, id);
  return piece.fate === null
    ? piece
    : refuse(`${calling(play, piece)} has left the game. Move it back first.`);
}

export function cellFrom({ table }: Play, name = ''): number {
  const cell = cellNamed(table.board.grid, name);
  return cell === NO_CELL ? refuse(`${name || 'That'} is not a square of the board.`) : cell;
}
