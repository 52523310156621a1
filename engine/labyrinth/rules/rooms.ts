// Changes to the rooms that lie face up.
import { neighbourOf, NO_CELL } from '../../core/grid';
import { twinOf } from '../content/catalogue';
import { NONE } from '../rooms/board';
import { opposite, ROOM_GRID, turnedSide, turnedSquare } from '../rooms/plan';
import type { PrintedTerrain } from '../rooms/terrain';
import type { LaidRoom, Mark, State } from '../state';
import type { Play } from './play';

export function changeRoom(state: State, place: number, change: Partial<LaidRoom>): void {
  state.rooms = state.rooms.with(place, { ...state.rooms[place]!, ...change });
}

/** Where the twin of a revealed room lies face up, or NONE. */
export function twinPlace({ rooms }: State, place: number): number {
  const twin = twinOf(rooms[place]!.room);
  return rooms.findIndex((laid) => laid?.room === twin);
}

/** A room, and its twin if that is revealed. */
export function withTwin(state: State, place: number): number[] {
  return [place, twinPlace(state, place)].filter((each) => each !== NONE);
}

export function turnRoom({ table, state, events }: Play, place: number, quarters: number): void {
  const { placeAt, squareAt, places } = table.board;
  const laid = state.rooms[place]!;
  changeRoom(state, place, { quarters: (laid.quarters + quarters) & 3 });
  state.tokens = state.tokens.map((token) =>
    placeAt[token.at] === place
      ? { ...token, at: places[place].cells[turnedSquare(squareAt[token.at], quarters)] }
      : token,
  );
  events?.push({ type: 'rotated', place: place + 1, room: table.rooms[laid.room].id, quarters });
}

/** The square of its room, as that is drawn, that lies on a cell. */
export function squareOf({ table: { board }, state }: Play, cell: number): number {
  return turnedSquare(board.squareAt[cell], -state.rooms[board.placeAt[cell]]!.quarters);
}

export function printedTerrain(play: Play, cell: number): PrintedTerrain {
  const { table, state } = play;
  return table.rooms[state.rooms[table.board.placeAt[cell]]!.room].plan.terrain[squareOf(play, cell)];
}

/** An edge of a cell, as its room is drawn. An inner edge goes by the square to its west or north. */
export function drawnEdge(play: Play, cell: number, towards: number): { square: number; side: number } {
  const square = squareOf(play, cell);
  const side = turnedSide(towards, -play.state.rooms[play.table.board.placeAt[cell]]!.quarters);
  const far = neighbourOf(ROOM_GRID, square, side);
  return side < 2 || far === NO_CELL ? { square, side } : { square: far, side: opposite(side) };
}

/** Those of the whole room that a cell is in. */
export function marksAround({ table, state }: Play, cell: number): readonly Mark[] {
  return state.rooms[table.board.placeAt[cell]]?.marks ?? [];
}

export function addMark(play: Play, cell: number, mark: Mark): void {
  changeRoom(play.state, play.table.board.placeAt[cell], { marks: [...marksAround(play, cell), mark] });
}

export function removeMark(state: State, place: number, mark: Mark): void {
  changeRoom(state, place, { marks: state.rooms[place]!.marks.filter((each) => each !== mark) });
}

/** Every mark on the board, with its place and its cell. */
export function allMarks({ table, state }: Play): { place: number; cell: number; mark: Mark }[] {
  const found: { place: number; cell: number; mark: Mark }[] = [];
  state.rooms.forEach((laid, place) => {
    for (const mark of laid?.marks ?? [])
      found.push({
        place,
        cell: table.board.places[place].cells[turnedSquare(mark.square, laid!.quarters)],
        mark,
      });
  });
  return found;
}
