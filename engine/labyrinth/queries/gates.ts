import { edgeOf, SIDES } from '../rooms/plan';
import type { Play } from '../rules/play';
import { drawnEdge } from '../rules/rooms';

export interface Gate {
  /** The cells on its two sides. */
  readonly between: readonly [number, number];
  readonly state: 'closed' | 'open' | 'broken';
}

/** The portcullises of a room that lies face up. */
export function gatesIn(play: Play, place: number): Gate[] {
  const { board, rooms } = play.table;
  const { room, marks } = play.state.rooms[place]!;
  return board.places[place].cells.flatMap((cell) =>
    // They lie only on inner edges, so east and south find each once.
    SIDES.slice(0, 2).flatMap((towards): Gate[] => {
      const { square, side } = drawnEdge(play, cell, towards);
      if (rooms[room].plan.edges[edgeOf(square, side)] !== 'gate') return [];
      const mark = marks.find((each) => 'side' in each && each.square === square && each.side === side);
      const state = !mark ? 'closed' : mark.kind === 'open-gate' ? 'open' : 'broken';
      return [{ between: [cell, board.beyond[edgeOf(cell, towards)]], state }];
    }),
  );
}
