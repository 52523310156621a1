import type { Action } from '../../../../engine/labyrinth/actions';
import { seatNamed } from '../../../../engine/labyrinth/table';
import { isPick } from '../setup/stages';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';

/** The part of the set-up that is played on the board: who starts on the line, and what lies in which room. */
export class Hiding {
  /** The viewer's, with the cards that are still to be put down. They stay in sight while a bot takes its turn. */
  readonly seat: number;
  readonly reserve: readonly number[];
  /** The rooms that can take a token now. */
  readonly places: readonly number[];
  /** The card that a click on a room hides. */
  readonly held: number | undefined;
  private chosen: number | undefined;

  constructor(
    private readonly director: Director,
    private readonly aiming: Aiming,
  ) {
    this.seat = $derived(seatNamed(director.table, director.controller.viewer));
    this.reserve = $derived(
      director.sight.stack.some(isPick) ? [] : (director.sight.hands[this.seat]?.reserve ?? []),
    );
    this.places = $derived(aiming.options.flatMap((option) => (option.type === 'room' ? option.place : [])));
    this.chosen = $derived((void aiming.options, undefined));
    this.held = $derived(
      this.places.length > 0 ? (this.chosen ?? this.reserve.find((card) => this.mayTake(card))) : undefined,
    );
  }

  /** The option that puts a card down, where its square or its room is settled. */
  optionFor(card: number): Action | undefined {
    return this.aiming.options.find((option) => 'card' in option && option.card === card);
  }

  mayTake(card: number): boolean {
    const { cards, board } = this.director.table;
    const fits = (place: number): boolean =>
      cards[card].kind === 'object' || !board.places[place].objectsOnly;
    return this.optionFor(card) !== undefined || this.places.some(fits);
  }

  take(card: number): void {
    const option = this.optionFor(card);
    if (option) void this.director.controller.choose(option);
    else this.chosen = card;
  }

  /** Hides what is held in the room that a cell is in, and says whether it could. */
  hideAt(cell: number): boolean {
    const place = this.director.table.board.placeAt[cell];
    if (this.held === undefined || !this.places.includes(place)) return false;
    void this.director.controller.chooseAll([
      { type: 'room', place },
      { type: 'hide', card: this.held },
    ]);
    return true;
  }
}
