// Follows one game through its events, since most of them do not say where things are or who holds what.
import { cellNamed } from '../../core/grid';
import type { Card } from '../content/cards';
import type { RoomCard } from '../content/catalogue';
import type { LabyrinthEvent } from '../events';
import { turnedSquare } from '../rooms/plan';
import { readTokenId, type Table } from '../table';

/** A square of a room, as that is drawn. */
export interface Spot {
  room: RoomCard;
  square: number;
}

export class Whereabouts {
  /** By place. */
  private readonly laid: ({ room: RoomCard; quarters: number } | undefined)[] = [];
  /** The cell of each token that lies or stands by itself. */
  private readonly cells = new Map<string, number>();
  /** By what is carried. */
  private readonly holders = new Map<string, string>();

  constructor(private readonly table: Table) {}

  cardOf(token: string): Card {
    return readTokenId(this.table, token).card;
  }

  cellNamed(name: string): number {
    return cellNamed(this.table.board.grid, name);
  }

  cellOf(token: string): number | undefined {
    return this.cells.get(token);
  }

  roomIn(place: number): RoomCard | undefined {
    return this.laid[place]?.room;
  }

  /** Nothing on a starting line. */
  spotAt(cell: number): Spot | undefined {
    const { placeAt, squareAt } = this.table.board;
    const laid = this.laid[placeAt[cell]];
    return laid && { room: laid.room, square: turnedSquare(squareAt[cell], -laid.quarters) };
  }

  objectsOf(token: string): string[] {
    return [...this.holders].flatMap(([item, holder]) =>
      holder === token && this.cardOf(item).kind === 'object' ? item : [],
    );
  }

  follow(event: LabyrinthEvent): void {
    const { cells, holders } = this;
    switch (event.type) {
      case 'revealed': {
        const room = this.table.rooms.find(({ id }) => id === event.room)!;
        return void (this.laid[event.place - 1] = { room, quarters: event.quarters });
      }
      case 'rotated':
        return this.turn(event.place - 1, event.quarters);
      case 'lines-shown':
        return event.tokens.forEach(({ token, at }) => cells.set(token, this.cellNamed(at)));
      case 'placed':
      case 'appeared':
        holders.delete(event.token);
        return void cells.set(event.token, this.cellNamed(event.at));
      case 'moved':
        return void cells.set(event.token, this.cellNamed(event.to));
      case 'took':
        return void holders.set(event.item, event.token);
      case 'dropped':
        holders.delete(event.item);
        return void cells.set(event.item, this.cellNamed(event.at));
      case 'spent':
        return void holders.delete(event.item);
      case 'destroyed':
        return void holders.delete(event.token);
    }
  }

  private turn(place: number, quarters: number): void {
    const { placeAt, squareAt, places } = this.table.board;
    this.laid[place]!.quarters += quarters;
    for (const [token, cell] of this.cells)
      if (placeAt[cell] === place)
        this.cells.set(token, places[place].cells[turnedSquare(squareAt[cell], quarters)]);
  }
}
