import type { TokenKind } from '../../../../engine/generated/expedition';
import type { Director } from './director.svelte';

export type RefereeTab = 'pieces' | 'tokens' | 'rolls';

/** What the referee has in hand, and so what a click on the board does. */
export class Refereeing {
  tab: RefereeTab = $state('pieces');
  /** A unit's id, or the id of a card whose enemy is not on the map. */
  piece: string;
  token: TokenKind | 'none' = $state('hazard');

  constructor(private readonly director: Director) {
    this.piece = $state(director.view.champions[0].id);
  }

  /** A slip is most often about the piece whose move it is. */
  takeUpActive(): void {
    this.piece = this.director.view.active ?? this.piece;
  }

  /** A click takes up the piece on a tile, or puts down what is in hand. */
  pick(cell: number): void {
    const { controller, table, view } = this.director;
    const tile = table.board.names[cell];
    const occupant = [...view.champions, ...view.enemies].find(({ at }) => at === tile);
    if (this.tab === 'tokens') controller.referee(`token ${tile} ${this.token}`);
    else if (occupant) [this.tab, this.piece] = ['pieces', occupant.id];
    else if (this.tab === 'pieces') this.put(this.piece, tile);
  }

  put(piece: string, place: string): void {
    const { controller, view } = this.director;
    const isThere = [...view.champions, ...view.enemies].some(({ id }) => id === piece);
    [this.tab, this.piece] = ['pieces', piece];
    controller.referee(`${isThere ? 'move' : 'add'} ${piece} ${place}`);
  }
}
