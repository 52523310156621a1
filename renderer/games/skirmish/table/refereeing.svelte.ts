import { pieceAt } from '../../../../engine/skirmish/rules/pieces';
import { NONE } from '../../../../engine/skirmish/state';
import type { Director } from './director.svelte';

export const REFEREE_TABS = ['pieces', 'board', 'rolls'] as const;

/** What the referee has in hand, and so what a click on the board does. */
export class Refereeing {
  tab: (typeof REFEREE_TABS)[number] = $state('pieces');
  piece: number = $state(NONE);
  cell: number = $state(NONE);

  constructor(private readonly director: Director) {}

  /** A click chooses a square, takes up the piece on it, or puts down the one in hand. */
  pick(cell: number): void {
    const occupant = pieceAt(this.director.sight, cell);
    if (this.tab === 'board' || (!occupant && this.piece === NONE)) [this.tab, this.cell] = ['board', cell];
    else if (occupant) [this.tab, this.piece] = ['pieces', occupant.index];
    else if (this.tab === 'pieces') this.put(this.piece, cell);
  }

  put(piece: number, cell: number): void {
    const { controller, table } = this.director;
    [this.tab, this.piece] = ['pieces', piece];
    controller.referee(`move ${table.members[piece].id} ${table.board.names[cell]}`);
  }
}
