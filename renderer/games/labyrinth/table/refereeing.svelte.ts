import { NONE } from '../../../../engine/labyrinth/rooms/board';
import { isCarried, tokensAt } from '../../../../engine/labyrinth/rules/tokens';
import type { Token } from '../../../../engine/labyrinth/state';
import type { Director } from './director.svelte';

export const REFEREE_TABS = ['pieces', 'rooms', 'seats', 'draws'] as const;

/** What the referee has in hand, and so what a click on the board does. */
export class Refereeing {
  tab: (typeof REFEREE_TABS)[number] = $state('pieces');
  /** A token's id, or for one that is to be brought in, an owner and a card in the same form. */
  held: { id: string; isNew: boolean } | null = $state.raw(null);
  place = $state(0);

  constructor(private readonly director: Director) {}

  get token(): Token | undefined {
    const { held } = this;
    return held && !held.isNew ? this.director.sight.tokens.find(({ id }) => id === held.id) : undefined;
  }

  takeUp({ id }: Token): void {
    this.tab = 'pieces';
    this.held = { id, isNew: false };
  }

  /** A click chooses a room, takes up the piece on a square, or puts down what is in hand. */
  pick(cell: number): void {
    const { table, sight } = this.director;
    const occupant = tokensAt(sight, cell).find(
      (token) => token.id && !isCarried(token) && token !== this.token,
    );
    const place = table.board.placeAt[cell];
    if (this.tab === 'rooms' || sight.rooms[place] === null) {
      if (place !== NONE) [this.tab, this.place] = ['rooms', place];
    } else if (occupant) this.takeUp(occupant);
    else if (this.tab === 'pieces' && this.token?.at !== cell) this.put(cell);
  }

  put(cell: number): void {
    const { controller, table, sight } = this.director;
    const { held } = this;
    if (!held) return;
    controller.referee(`${held.isNew ? 'add' : 'move'} ${held.id} ${table.board.names[cell]}`);
    const added = this.director.sight.tokens[sight.tokens.length];
    if (added) this.takeUp(added);
  }
}
