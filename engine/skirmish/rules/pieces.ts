// Reading and changing pieces, which go by their indices.
import type { Counter } from '../../generated/skirmish';
import type { EventOf } from '../events';
import { distance, FACINGS, facingToward } from '../map/geometry';
import { NONE, type Piece, type Side, type State } from '../state';
import type { Play } from './play';

export function change(state: State, index: number, fields: Partial<Piece>): void {
  state.pieces = state.pieces.with(index, { ...state.pieces[index], ...fields });
}

export function changeSide(state: State, side: number, fields: Partial<Side>): void {
  state.sides = state.sides.with(side, { ...state.sides[side], ...fields });
}

export const sideOf = ({ table }: Play, index: number): number => table.members[index].side;
export const idOf = ({ table }: Play, index: number): string => table.members[index].id;
export const idOrNull = ({ table }: Play, index: number): string | null => table.members[index]?.id ?? null;
export const nameOf = ({ table }: Play, cell: number): string => table.board.names[cell];
export const nameOrNull = ({ table }: Play, cell: number): string | null => table.board.names[cell] ?? null;

/** On the board and undefeated. */
export const isStanding = (piece: Piece | undefined): piece is Piece & { fate: null } =>
  piece !== undefined && piece.at !== NONE && piece.fate === null;

export function areEnemies(play: Play, a: number, b: number): boolean {
  return a !== NONE && b !== NONE && sideOf(play, a) !== sideOf(play, b);
}

export function pieceAt({ pieces }: State, cell: number, except = NONE): Piece | undefined {
  return pieces.find(({ at, index }) => at === cell && index !== except);
}

export function standingOn(play: Play, side: number): Piece[] {
  return play.state.pieces.filter((piece) => isStanding(piece) && sideOf(play, piece.index) === side);
}

export const enemiesOf = (play: Play, index: number): Piece[] => standingOn(play, 1 - sideOf(play, index));

export function undefeatedOn(play: Play, side: number): Piece[] {
  return play.state.pieces.filter(({ fate, index }) => fate !== 'defeated' && sideOf(play, index) === side);
}

/** Infinity if either is off the board. */
export function spacesBetween({ table, state }: Play, a: number, b: number): number {
  const [from, to] = [state.pieces[a]?.at ?? NONE, state.pieces[b]?.at ?? NONE];
  return from === NONE || to === NONE ? Infinity : distance(table.board.grid, from, to);
}

export function face(play: Play, index: number, facing: number, how: EventOf<'faced'>['how']): void {
  if (how === 'in-passing' && play.state.pieces[index].facing === facing) return;
  change(play.state, index, { facing });
  play.events?.push({ type: 'faced', piece: idOf(play, index), facing: FACINGS[facing], how });
}

export function turnToward(play: Play, index: number, cell: number): void {
  const { at, facing } = play.state.pieces[index];
  if (at !== NONE && cell !== NONE)
    face(play, index, facingToward(play.table.board.grid, at, cell, facing), 'in-passing');
}

export function setCounter(play: Play, index: number, counter: Counter, holds: number): void {
  const { counters } = play.state.pieces[index];
  if (counters[counter] === holds) return;
  change(play.state, index, { counters: { ...counters, [counter]: holds } });
  play.events?.push({
    type: 'counter',
    piece: idOf(play, index),
    counter,
    change: holds - counters[counter],
    holds,
  });
}

/** Whether it had one. */
export function removeCounter(play: Play, index: number, counter: Counter): boolean {
  const had = play.state.pieces[index].counters[counter];
  if (had > 0) setCounter(play, index, counter, had - 1);
  return had > 0;
}

/** It returns in the next turn, anywhere beyond `clearance` from its enemies or else by its zone. */
export function sendToReserves(
  play: Play,
  index: number,
  how: EventOf<'left'>['how'],
  clearance = NONE,
): void {
  const { state } = play;
  play.events?.push({
    type: 'left',
    piece: idOf(play, index),
    at: nameOrNull(play, state.pieces[index].at),
    how,
  });
  change(state, index, { at: NONE, due: Math.max(state.turn, 1) + 1, clearance });
}
