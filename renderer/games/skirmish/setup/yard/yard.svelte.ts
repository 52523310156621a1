import { cellAt, columnOf, rowOf } from '../../../../../engine/core/grid';
import { clampIndex } from '../../../../../engine/core/numbers';
import { cellsOf } from '../../../../../engine/skirmish/building/dungeon/laying';
import { builtOn, chooseMove } from '../../../../../engine/skirmish/building/dungeon/mason';
import { centreOf, refusalOf } from '../../../../../engine/skirmish/building/dungeon/refusals';
import { after } from '../../../../../engine/skirmish/building/dungeon/turns';
import type { Move, Piece, Size, Works } from '../../../../../engine/skirmish/building/dungeon/works';
import { SEATS } from '../../../../../engine/skirmish/table';
import { seatName } from '../../../../../engine/skirmish/text/names';
import { freshLuck } from '../../builder/luck';
import { Undoable } from '../../builder/undoing.svelte';
import { deedText } from './words';

interface Moment {
  readonly works: Works;
  /** What led here: in words, and as the squares that were covered and the side that did it. */
  readonly last?: { text: string; cells: readonly number[]; side: number };
}

/** The works on screen, with what the person whose turn it is holds and points at. */
export class Yard {
  piece: Piece = $state('cover');
  /** A room lies on its side, and a hallway bends the other way. */
  isTurned = $state(false);

  private readonly history: Undoable<Moment>;
  private readonly random = freshLuck();
  /** A person's move and the bot's answers are undone together. */
  private gestures = 0;
  private wantedRoom: Size | undefined = $state.raw();
  private pointed: { x: number; y: number } | null = $state.raw(null);
  private anchor: { works: Works; cell: number } | null = $state.raw(null);

  readonly works: Works = $derived.by(() => this.history.value.works);
  /** What a click would do. */
  readonly move: Move | null = $derived.by(() => (this.isPersonsTurn ? this.moveAt(this.cursor) : null));
  readonly refusal: string | null = $derived(
    this.move && (this.move.type !== 'hallway' || this.start !== null)
      ? refusalOf(this.works, this.move)
      : null,
  );

  constructor(
    begun: Works,
    readonly isBot: readonly boolean[],
  ) {
    this.history = new Undoable<Moment>({ works: begun });
  }

  get last(): Moment['last'] {
    return this.history.value.last;
  }

  get isPersonsTurn(): boolean {
    return this.works.stage !== 'done' && !this.isBot[this.works.side];
  }

  /** The room in hand, not yet turned. */
  get room(): Size | undefined {
    const { rooms, board } = this.works;
    const wanted = board.floor.length > 0 ? this.wantedRoom : undefined;
    return rooms.find((size) => size === wanted) ?? rooms[0];
  }

  set room(size: Size) {
    this.wantedRoom = size;
  }

  get cursor(): number {
    const { board } = this.works;
    const { width, height } = board.grid;
    if (!this.pointed) return centreOf(board);
    return cellAt(board.grid, clampIndex(this.pointed.x, width), clampIndex(this.pointed.y, height));
  }

  /** Of the hallway that is being drawn. */
  get start(): number | null {
    return this.anchor?.works === this.works ? this.anchor.cell : null;
  }

  pointAt(x: number, y: number): void {
    if (x !== this.pointed?.x || y !== this.pointed.y) this.pointed = { x, y };
  }

  nudge(across: number, down: number): void {
    const { grid } = this.works.board;
    this.pointAt(columnOf(grid, this.cursor) + across, rowOf(grid, this.cursor) + down);
  }

  /** A hallway takes two presses, for its two ends. */
  press(): void {
    if (this.move?.type === 'hallway' && this.start === null)
      this.anchor = { works: this.works, cell: this.cursor };
    else if (this.move && !this.refusal) this.play(this.move);
  }

  cancel(): void {
    this.anchor = null;
  }

  play(move: Move): void {
    if (this.isPersonsTurn) this.gestures++;
    const { board, side } = this.works;
    const [works, text] = [after(this.works, move), `${seatName(SEATS[side])} ${deedText(board, move)}.`];
    // The board is cut down to size between two stages, which moves every square.
    const cells = works.board.names.length === board.names.length ? cellsOf(board, move) : [];
    this.history.record({ works, last: { text, cells, side } }, 'the last turn', String(this.gestures));
    this.cancel();
  }

  playBot(): void {
    this.play(chooseMove(this.works, this.random));
  }

  /** A bot takes both sides' turns, to the end of this stage or of all. */
  finish(extent: 'stage' | 'all'): void {
    const { stage } = this.works;
    const works = builtOn(this.works, this.random, (next) => extent === 'all' || next.stage === stage);
    this.history.record({ works }, 'the bot’s work', String(++this.gestures));
  }

  private moveAt(cell: number): Move {
    const { stage, board } = this.works;
    if (stage === 'terrain') return { type: 'piece', piece: this.piece, cell };
    if (stage === 'hallways')
      return { type: 'hallway', from: this.start ?? cell, to: cell, downFirst: this.isTurned };
    const size: Size = this.isTurned ? [this.room![1], this.room![0]] : this.room!;
    // A room is held by its middle, and slides along the outer wall.
    const [x, y] = [columnOf, rowOf].map((along, axis) => {
      const room = [board.grid.width, board.grid.height][axis] - size[axis] - 1;
      return 1 + clampIndex(along(board.grid, cell) - (size[axis] >> 1) - 1, room);
    });
    return { type: 'room', corner: cellAt(board.grid, x, y), size };
  }
}
