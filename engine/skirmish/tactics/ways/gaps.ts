// The few squares through which an attacker must come to score.
import { neighboursOf } from '../../map/geometry';
import { isBarred, isDoor } from '../../map/terrain';
import { NONE } from '../../state';
import type { Outlook } from '../outlook';

/** The squares beside a room on which somebody could stand, once any door is open. */
export function thresholdsOf({ table: { board }, lore }: Outlook, room: number): readonly number[] {
  return lore.goal(`thresholds ${room}`, () =>
    [...new Set(board.rooms[room].flatMap((cell) => board.neighbours[cell]))].filter(
      (cell) =>
        board.roomAt[cell] !== room && (isDoor(board.terrain[cell]) || !isBarred(board.terrain[cell])),
    ),
  );
}

export function exitsOf({ state, lore }: Outlook): readonly number[] {
  const cells = state.gates.filter(({ kind }) => kind === 'exit').map(({ cell }) => cell);
  return lore.goal(`exits ${cells.join()}`, () => cells);
}

/** The squares from which an exit is entered. */
export function approachesTo({ table: { board } }: Outlook, exit: number): number[] {
  return neighboursOf(board.grid, exit, true).filter((cell) => !isBarred(board.terrain[cell]));
}

/** The ways into the Stronghold, or to the exits. */
export function gapsOf(outlook: Outlook): readonly number[] {
  if (outlook.state.stronghold !== NONE) return thresholdsOf(outlook, outlook.state.stronghold);
  const exits = exitsOf(outlook);
  return outlook.lore.goal(`approaches ${exits.join()}`, () => [
    ...new Set(exits.flatMap((exit) => approachesTo(outlook, exit))),
  ]);
}
