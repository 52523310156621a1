// The ways out of a room that open when it is turned from its own gear.
import { NO_CELL } from '../../../core/grid';
import { edgeOf, SIDES, SQUARES, turnedSide, turnedSquare } from '../../rooms/plan';
import type { LaidRoom } from '../../state';
import type { Atlas } from './atlas';
import { type Gait, GROUND, PASSAGE, TERRAINS } from './gaits';

/** Where each square goes, by the number of clockwise quarter turns. */
export const TURNED: readonly (readonly number[])[] = SIDES.map((quarters) =>
  SQUARES.map((square) => turnedSquare(square, quarters)),
);

export interface Gearing {
  /** The square of the gear as the room is drawn, or NO_CELL. */
  readonly gear: number;
  /** At `edgeOf(square, side)` as the room is drawn: the steps from the gear out over that edge, or 0 for no way. */
  readonly stepsOut: readonly number[];
}

/** It depends on the room and its marks alone, not on where it lies or how it is turned. */
export function gearingOf({ board, dungeon }: Atlas, place: number, laid: LaidRoom, gait: Gait): Gearing {
  const cells = TURNED[laid.quarters].map((square) => board.places[place].cells[square]);
  const gear = cells.findIndex((cell) => dungeon.terrain[cell] === 'gear');
  const stepsOut = Array<number>(SQUARES.length * 4).fill(0);
  const steps = new Map(gear === NO_CELL ? [] : [[gear, 0]]);
  for (const [square, walked] of steps) {
    for (const side of SIDES) {
      const edge = edgeOf(cells[square], turnedSide(side, laid.quarters));
      if (dungeon.edges[edge] !== 'open') continue;
      const far = cells.indexOf(board.beyond[edge]);
      if (far < 0) stepsOut[edgeOf(square, side)] = walked + 1;
      else if (!steps.has(far)) {
        const tread = gait.treads[TERRAINS.indexOf(dungeon.terrain[cells[far]])];
        if (tread === GROUND || tread === PASSAGE) steps.set(far, walked + 1);
      }
    }
  }
  return { gear, stepsOut };
}
